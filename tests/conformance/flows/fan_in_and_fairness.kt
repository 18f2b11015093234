// Senders share one channel, and two players take turns because waiters are served in order.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*

data class Shuttle(var hits: Int)

suspend fun call(out: SendChannel<String>, word: String, pause: Long) {
    while (true) {
        delay(pause)
        out.send(word)
    }
}

suspend fun player(name: String, court: Channel<Shuttle>) {
    for (shuttle in court) {
        shuttle.hits++
        println("$name $shuttle")
        delay(200)
        court.send(shuttle)
    }
}

fun main() = runBlocking {
    val calls = Channel<String>()
    launch { call(calls, "tick", 200) }
    launch { call(calls, "TOCK", 500) }
    repeat(4) { println(calls.receive()) }
    coroutineContext.cancelChildren()
    val court = Channel<Shuttle>()
    launch { player("left", court) }
    launch { player("right", court) }
    court.send(Shuttle(0))
    delay(700)
    coroutineContext.cancelChildren()
}
