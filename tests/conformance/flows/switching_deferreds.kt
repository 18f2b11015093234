// select waits on the latest deferred of a channel, and on a newer one at the same time.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.selects.*

@OptIn(ExperimentalCoroutinesApi::class)
fun CoroutineScope.latestOnly(input: ReceiveChannel<Deferred<String>>) = produce<String> {
    var pending = input.receive()
    while (isActive) {
        val newer = select<Deferred<String>?> {
            input.onReceiveCatching { it.getOrNull() }
            pending.onAwait { text ->
                send(text)
                input.receiveCatching().getOrNull()
            }
        }
        if (newer == null) { println("input ended"); break } else pending = newer
    }
}

fun CoroutineScope.later(text: String, millis: Long) = async { delay(millis); text }

fun main() = runBlocking<Unit> {
    val input = Channel<Deferred<String>>()
    launch { for (text in latestOnly(input)) println(text) }
    input.send(later("first", 50))
    delay(200)
    input.send(later("overtaken", 600))
    delay(100)
    input.send(later("second", 50))
    delay(300)
    input.close()
}
