// Baristas share a machine with two spouts, picking whichever is free with select.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.selects.*

class Request(val drink: String, val cup: CompletableDeferred<String> = CompletableDeferred())

class Machine(scope: CoroutineScope) : CoroutineScope by scope {
    private val spouts = listOf(spout("left", 200), spout("right", 330))

    private fun spout(name: String, millis: Long): SendChannel<Request> {
        val requests = Channel<Request>()
        launch {
            requests.consumeEach { delay(millis); it.cup.complete("${it.drink} from the $name") }
        }
        return requests
    }

    suspend fun pull(drink: String): String {
        val request = Request(drink)
        return select { for (spout in spouts) spout.onSend(request) { request.cup.await() } }
    }

    fun shutDown() = spouts.forEach { it.close() }
}

@OptIn(ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    val machine = Machine(this)
    val orders = produce(CoroutineName("till")) { listOf("latte", "mocha", "flat white", "cortado").forEach { send(it) } }
    coroutineScope {
        for (name in listOf("Ana", "Bo")) launch {
            for (order in orders) println("$name serves ${machine.pull(order)}")
        }
    }
    machine.shutDown()
}
