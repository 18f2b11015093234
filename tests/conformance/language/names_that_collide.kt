// The author's names are those that a machine uses for itself.
package shop.orders

import kotlinx.coroutines.*
import kotlinx.coroutines.delay as pause

val label = "top label"
var context = 5
fun create(n: Int) = "made $n"
class Result(val result: Int)
class Continuation(val state: String)

class Order(var state: String, val frame: Int) {
    private val outcome = "mine"
    suspend fun advance(completion: String, resumed: Boolean): String {
        pause(1)
        val state = this.state + completion
        this.state = withContext(Dispatchers.Unconfined) { yield(); "$state $frame $outcome $label" }
        return "$resumed ${this.state}"
    }
}

suspend fun `back ticks`(`in`: Int, `fun`: String): Result { yield(); val `a b` = `in` + 1; yield(); return Result(`a b` + `fun`.length) }

fun main() = runBlocking {
    val result = Continuation("c")
    launch {
        val value = 1
        yield()
        context += value
        println("$label $context ${create(value)} ${result.state}")
    }.join()
    println(Order("new", 3).advance("!", true))
    println(`back ticks`(1, "xy").result)
    val thrown = try { yield(); error("x\$y \"q\" \\ \t") } catch (caught: IllegalStateException) { yield(); caught }
    println(thrown.message + '\'' + "${'$'}{1}" + 1e-5 + 1_000L + (-2).toByte() + - -3 + (1 - (2 - 3)) + 0xFF)
}
