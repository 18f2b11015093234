// A producer's failure reaches its consumer and its parent, and a consumer's failure stops the producer.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*

@OptIn(ExperimentalCoroutinesApi::class, DelicateCoroutinesApi::class)
fun main() = runBlocking {
    supervisorScope {
        val broken = produce(capacity = 5) { send(1); send(2); error("belt snapped") }
        try { for (n in broken) println(n) } catch (e: IllegalStateException) { println("consumer: ${e.message}") }
    }
    println(runCatching { coroutineScope { produce<Int> { error("no belt") }; delay(1000) } })
    val endless = produce {
        try { while (true) send(0) } catch (e: CancellationException) { println("${e.message} / ${e.cause}") }
    }
    runCatching { endless.consumeEach { error("jam") } }
    yield()
    val idle = produce<Int> { try { awaitCancellation() } catch (e: CancellationException) { println(e.message) } }
    yield()
    idle.cancel()
    println("${idle.isClosedForReceive} ${idle.receiveCatching().exceptionOrNull()?.message}")
    val late = Channel<Int>()
    launch { late.send(5); println("sent after close") }
    yield()
    late.close()
    println("${late.isClosedForSend} ${late.isClosedForReceive} ${late.isEmpty} ${late.receive()} ${late.isClosedForReceive}")
    println(produce { send(1); send(2) }.consume { receive() })
}
