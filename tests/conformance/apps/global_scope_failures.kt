// Root coroutines report failures to a handler, or keep them for await.
import kotlinx.coroutines.*
import java.io.IOException

@OptIn(DelicateCoroutinesApi::class)
fun main() = runBlocking {
    val handler = CoroutineExceptionHandler { _, e -> println("handler: $e ${e.suppressed.contentToString()}") }
    GlobalScope.launch(handler) {
        launch { try { delay(Long.MAX_VALUE) } finally { throw ArithmeticException() } }
        launch { delay(100); throw IOException() }
        delay(Long.MAX_VALUE)
    }.join()
    GlobalScope.launch(handler) {
        val inner = launch { launch { launch { throw IOException("deep") } } }
        try { inner.join() } catch (e: CancellationException) { println("rethrowing"); throw e }
    }.join()
    Thread.setDefaultUncaughtExceptionHandler { _, e -> println("thread handler: ${e.message}") }
    GlobalScope.launch { throw IndexOutOfBoundsException("lost") }.join()
    val deferred = GlobalScope.async<Int> { throw ArithmeticException("kept") }
    try { deferred.await() } catch (e: ArithmeticException) { println("caught ${e.message}") }
    GlobalScope.launch { repeat(100) { println("daemon $it"); delay(300) } }
    delay(450)
}
