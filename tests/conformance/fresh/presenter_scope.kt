// A class that is its own scope, as older Android code has it.
import kotlinx.coroutines.*
import kotlin.coroutines.*
import java.util.concurrent.*
import java.util.concurrent.atomic.*
import java.io.IOException
import java.net.SocketTimeoutException
import java.net.UnknownHostException

class Presenter : CoroutineScope by CoroutineScope(SupervisorJob() + Dispatchers.Unconfined), java.io.Closeable {
    private val handler = object : AbstractCoroutineContextElement(CoroutineExceptionHandler), CoroutineExceptionHandler {
        override fun handleException(context: CoroutineContext, exception: Throwable) = println("${context[CoroutineName]?.name}: $exception")
    }
    private val current = AtomicReference<Job?>()
    val hits = LongAdder()
    val seen = ConcurrentHashMap.newKeySet<String>()
    fun load(name: String, fail: (() -> IOException)? = null) = launch(handler + CoroutineName(name)) {
        current.getAndSet(coroutineContext.job)?.takeIf(Job::isActive)?.cancel(CancellationException("replaced", null))
        hits.increment(); seen += name
        fail?.let { throw it() }
        awaitCancellation()
    }.apply { invokeOnCompletion { println("$name ended: ${it?.message}") } }
    override fun close() = coroutineContext.cancelChildren()
}

fun main() {
    Presenter().use { p ->
        p.load("a"); p.load("b") { SocketTimeoutException("slow") }; p.load("c", ::UnknownHostException); p.load("d")
        println("${p.hits.sum()} ${p.seen.sorted()} ${p.coroutineContext.job.children.count()}")
    }
    val pool = ForkJoinPool(2).asCoroutineDispatcher()
    pool.use { runBlocking(it) { println(Runtime.getRuntime().availableProcessors() > 0) } }
}
