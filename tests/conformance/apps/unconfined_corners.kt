// The queue behind Unconfined, with yield, withContext and a nested runBlocking.
import kotlinx.coroutines.*

@OptIn(ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    withContext(Dispatchers.Unconfined) {
        launch { println("a1"); yield(); println("a2") }
        launch { println("b1"); yield(); println("b2") }
        println("outer 1")
        yield()
        println("outer 2")
        launch { println("run by the nested loop") }
        runBlocking { println("nested") }
    }
    println("back")
    launch { println("queued") }
    println(withContext(Dispatchers.Unconfined) { "no suspension" })

    val gate = CompletableDeferred<Unit>()
    val waiter = launch(Dispatchers.Unconfined) { try { gate.await() } finally { println("cancelled in place") } }
    waiter.cancel()
    println("after cancel ${waiter.isCompleted}")

    val one = coroutineContext[kotlin.coroutines.ContinuationInterceptor] as CoroutineDispatcher
    val limited = one.limitedParallelism(1)
    launch(limited) { println("limited 1") }
    launch { println("plain") }
    launch(limited) { println("limited 2") }
    Unit
}
