// Inside produce and actor, the scope is a channel and a coroutine scope at once.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*
import kotlinx.coroutines.selects.*

@OptIn(ExperimentalCoroutinesApi::class, ObsoleteCoroutinesApi::class, DelicateCoroutinesApi::class)
fun main() = runBlocking {
    val quitter = produce(capacity = 4) {
        channel.send(1)
        println("${isActive} ${isClosedForSend} ${trySend(2).isSuccess}")
        cancel("had enough")
        println(isActive)
    }
    yield()
    println(quitter.receiveCatching().exceptionOrNull()?.message)
    val handler = CoroutineExceptionHandler { _, e -> println("handled ${e.message}") }
    val late = GlobalScope.produce<Int>(Dispatchers.Unconfined + handler) { close(); error("after close") }
    println(late.receiveCatching())
    supervisorScope {
        val fragile = actor<String>(handler, capacity = Channel.UNLIMITED, onCompletion = { println("ended by ${it?.message}") }) {
            consumeEach { check(it != "bad") { "choked" }; println("ate $it") }
        }
        listOf("good", "bad", "never").forEach { fragile.send(it) }
        yield()
        println(fragile.trySend("more").exceptionOrNull()?.message)
    }
    val lazyJob = launch(start = CoroutineStart.LAZY) { println("started by select") }
    select<Unit> { lazyJob.onJoin { println("joined") } }
    val failed = CompletableDeferred<Int>().apply { completeExceptionally(IllegalStateException("no luck")) }
    println(runCatching { select<Int> { failed.onAwait { it } } })
    val quiet = Channel<Int>()
    println(withTimeoutOrNull(50) { select<Int> { quiet.onReceive { it } } })
    println(quiet.trySend(1).isSuccess)
    val iterator = produce { send("a"); send("b") }.iterator()
    while (iterator.hasNext()) print(iterator.next())
    println()
    val result = channelFlow { invokeOnClose { println("closed") }; withContext(Dispatchers.Default) { send(1) } }.toList()
    println(result)
}
