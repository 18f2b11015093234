// Steps of an order are undone in reverse when a later one fails.
import kotlinx.coroutines.*

class Step(val name: String, val action: suspend () -> Unit, val undo: suspend () -> Unit)

class Saga {
    private val steps = mutableListOf<Step>()

    fun step(name: String, undo: suspend () -> Unit = {}, action: suspend () -> Unit) {
        steps += Step(name, action, undo)
    }

    suspend fun run(): Result<Int> {
        val done = mutableListOf<Step>()
        return runCatching {
            for ((index, step) in steps.withIndex()) {
                withTimeout(200) { step.action() }
                println("${index + 1}. ${step.name}")
                done.add(step)
            }
            done.size
        }.onFailure { error ->
            println("failed with ${error::class.simpleName}")
            done.asReversed().forEach { it.undo() }
        }
    }
}

fun saga(build: Saga.() -> Unit) = Saga().apply(build)

fun main() = runBlocking {
    var stock = 3
    var balance = 100.0
    fun order(shippingTime: Long) = saga {
        step("reserve", undo = { delay(10); stock++ }) { delay(10); stock-- }
        step("charge", undo = { balance += 19.5 }) { balance -= 19.5 }
        step("ship") { delay(shippingTime) }
    }
    println(order(20).run().getOrNull())
    println(order(900).run().fold({ "ok" }, { it.message }))
    println("stock $stock, balance $balance")
}
