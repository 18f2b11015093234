// select moves values to whichever side is ready, and whileSelect batches them until a pause.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.selects.*
import kotlin.time.Duration.Companion.milliseconds

@OptIn(ExperimentalCoroutinesApi::class)
fun CoroutineScope.numbers(side: SendChannel<Int>) = produce<Int> {
    for (n in 1..6) {
        select<Unit> {
            onSend(n) { println("main took $n") }
            side.onSend(n) { println("side took $n") }
        }
    }
}

@OptIn(ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    val side = Channel<Int>()
    val listener = launch { side.consumeEach { println("side has $it") } }
    numbers(side).consumeEach { println("main has $it"); yield(); yield() }
    listener.cancel()

    val clicks = produce { repeat(5) { send(it); delay(if (it == 2) 500 else 20) } }
    val batch = mutableListOf<Int>()
    whileSelect {
        clicks.onReceiveCatching { result -> result.onSuccess { batch += it }.isSuccess }
        if (batch.isNotEmpty()) onTimeout(200.milliseconds) { println("batch $batch"); batch.clear(); true }
    }
    println("rest $batch")
    val mirrors = listOf(300L, 100L, 500L).map { async { delay(it); "mirror $it" } }
    println(select<String> { mirrors.forEachIndexed { n, mirror -> mirror.onAwait { "$n: $it" } } })
    println("${mirrors.count { it.isActive }} still running")
    println(runCatching { select<Int> { clicks.onReceive { it } } }.exceptionOrNull())
    println(select<String> { Channel<Int>().onReceive { "value" }; onTimeout(0) { "default" } })
}
