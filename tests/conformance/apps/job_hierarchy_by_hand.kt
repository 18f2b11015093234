// Completable jobs as parents, cancelChildren and completion handlers.
import kotlinx.coroutines.*

@OptIn(ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    val batch = Job(coroutineContext.job)
    repeat(2) { n -> launch(batch) { delay(50L * (n + 1)); println("task $n") } }
    batch.invokeOnCompletion { println("batch over: $it") }
    println("${batch.complete()} ${batch.complete()} ${batch.isActive} ${batch.parent === coroutineContext.job}")
    batch.join()
    launch(batch) { println("too late") }.join()

    val scope = CoroutineScope(coroutineContext + Job())
    val jobs = List(2) { n -> scope.launch { try { delay(1000) } finally { println("stop $n") } } }
    jobs[0].invokeOnCompletion { println("removed") }.dispose()
    jobs[1].invokeOnCompletion { println("second: ${it?.message}") }
    yield()
    scope.coroutineContext.cancelChildren()
    jobs.joinAll()
    scope.launch { println("scope lives on") }.join()
    scope.cancel("closing", IllegalStateException("why"))
    scope.launch { }.invokeOnCompletion { println("${it?.message} / ${it?.cause?.message}") }
    yield()
}
