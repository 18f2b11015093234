// Elements that reach no receiver are handed to onUndeliveredElement, however they are lost.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*

fun tube(capacity: Int, overflow: BufferOverflow = BufferOverflow.SUSPEND) =
    Channel<String>(capacity, overflow) { println("lost $it") }

fun main() = runBlocking {
    val full = tube(2)
    val senders = listOf("a", "b", "c", "d", "e").map {
        launch { try { full.send(it) } catch (e: CancellationException) { println("$it: ${e.message}") } }
    }
    yield()
    senders[3].cancelAndJoin()
    full.invokeOnClose { println("closed by $it") }
    full.cancel()
    senders.joinAll()
    println(full.trySend("f"))
    println(runCatching { full.send("g") })

    val direct = tube(0)
    val receiver = launch { println(direct.receive()) }
    yield()
    direct.send("h")
    receiver.cancelAndJoin()
    println("${direct.tryReceive()} ${direct.trySend("i")}")

    val newest = tube(Channel.CONFLATED)
    newest.send("j"); newest.trySend("k")
    println(newest.tryReceive())
    val oldest = tube(1, BufferOverflow.DROP_LATEST)
    oldest.send("l"); oldest.send("m"); println(oldest.trySend("n"))
    oldest.close()
    println("${oldest.receiveCatching()} ${oldest.receiveCatching()}")
}
