// Races between completion, failure and cancellation, all on one thread.
import kotlinx.coroutines.*
import kotlin.coroutines.resume

@OptIn(ExperimentalCoroutinesApi::class, InternalCoroutinesApi::class)
fun main() = runBlocking {
    var parked: CancellableContinuation<String>? = null
    val taker = launch {
        suspendCancellableCoroutine<String> { parked = it; it.invokeOnCancellation { println("unhooked") } }
    }
    yield()
    parked!!.resume("file") { println("closing the file") }
    taker.cancelAndJoin()

    val early = launch {
        cancel()
        try { suspendCancellableCoroutine<Int> { println("block runs, active ${it.isActive}"); it.resume(1) } }
        catch (e: CancellationException) { println(e.message) }
        println(runCatching { coroutineScope { println("scope body runs") } }.exceptionOrNull()?.message)
        println(runCatching { withContext(CoroutineName("x")) { println("never") } }.isFailure)
        println(CompletableDeferred(3).await())
        launch { println("never") }
        launch(start = CoroutineStart.UNDISPATCHED) { println("undispatched runs, active $isActive") }
        launch(NonCancellable) { delay(50); println("orphan") }
    }
    early.invokeOnCompletion(onCancelling = true) { println("cancelling, completed ${early.isCompleted}") }
    early.join()
    delay(150)

    try {
        coroutineScope {
            val failing = async<Int> { yield(); throw ArithmeticException("child") }
            try { failing.await() } catch (e: Exception) { println("await: ${e::class.simpleName}, active $isActive") }
            try { yield() } catch (e: CancellationException) { println("${e.message} <- ${e.cause?.message}") }
        }
    } catch (e: ArithmeticException) {
        println("scope: ${e.message}")
    }

    println(runCatching { withTimeout(50) { try { delay(500) } finally { error("cleanup") } } })
    println(withTimeoutOrNull(50) { try { delay(500); "slept" } catch (e: CancellationException) { "swallowed" } })
    println(withTimeoutOrNull(50) { launch { delay(500) }; "body done" })
    launch { withTimeout(10) { delay(500) } }.apply { join(); println("quiet timeout: $isCancelled") }

    val lazyParent = launch(start = CoroutineStart.LAZY) { println("parent woken by its child") }
    launch(lazyParent) { println("child of a lazy job") }.join()
    val sibling = async(start = CoroutineStart.LAZY) { 1 }
    sibling.cancel()
    println(sibling.getCompletionExceptionOrNull()?.message)

    val parent = launch { launch { delay(50) } }
    yield()
    val child = parent.children.single()
    launch { child.join(); println("child joined") }
    launch { parent.join(); println("parent joined") }
    Unit
}
