// The states of a job, and the messages and toString forms that the library uses.
import kotlinx.coroutines.*

fun show(value: Any?) = println(value.toString().replace(Regex("@[0-9a-f]+"), "@"))

fun main() = runBlocking<Unit> {
    show(coroutineContext)
    val job = launch(CoroutineName("n"), CoroutineStart.LAZY) {
        show(coroutineContext)
        launch { delay(100) }
    }
    show(job)
    job.start()
    show(job)
    yield()
    show(job)
    job.cancel()
    show(job)
    job.invokeOnCompletion { show(it) }
    job.join()
    show(job)
    show(async { 1 }.also { it.await() })
    show(listOf(Job(), SupervisorJob(), CompletableDeferred(1), NonCancellable))
    show(listOf(Dispatchers.Default, Dispatchers.IO, Dispatchers.Unconfined))
    coroutineScope { show(this) }
    supervisorScope { show(this) }
    withContext(Dispatchers.Default) { show(coroutineContext) }
    withContext(CoroutineName("x")) { show(coroutineContext) }
    withTimeout(1000) { show(this) }
    show(CoroutineScope(CoroutineName("s")))
    val plain = Job()
    val child = launch(plain) { try { awaitCancellation() } catch (e: CancellationException) { show(e); show(e.cause) } }
    yield()
    plain.completeExceptionally(IllegalStateException("stop"))
    child.join()
    try { withTimeout(10) { delay(500) } } catch (e: Exception) { show(e) }
    try { withTimeout(0) { } } catch (e: Exception) { show(e) }
    try { CompletableDeferred<Int>().getCompleted() } catch (e: Exception) { show(e) }
    try { async { delay(500) }.apply { cancel() }.await() } catch (e: Exception) { show(e) }
    try { Job().apply { complete() }.ensureActive() } catch (e: Exception) { show(e) }
    try { GlobalScope.cancel() } catch (e: IllegalStateException) { println("no job") }
    suspendCancellableCoroutine<Int> {
        it.resumeWith(Result.success(1))
        try { it.resumeWith(Result.success(2)) } catch (e: Exception) { show(e) }
    }
}
