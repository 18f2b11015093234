// Reading, combining and comparing contexts.
import kotlinx.coroutines.*
import kotlin.coroutines.*

data class RequestId(val id: Int) : AbstractCoroutineContextElement(RequestId) {
    companion object Key : CoroutineContext.Key<RequestId>
}

class Mdc(private val tag: String) : ThreadContextElement<String?> {
    companion object Key : CoroutineContext.Key<Mdc> { val current = ThreadLocal<String?>() }
    override val key: CoroutineContext.Key<Mdc> get() = Key
    override fun updateThreadContext(context: CoroutineContext): String? = current.get().also { current.set(tag) }
    override fun restoreThreadContext(context: CoroutineContext, oldState: String?) = current.set(oldState)
}

class Logging : AbstractCoroutineContextElement(CoroutineExceptionHandler), CoroutineExceptionHandler {
    override fun handleException(context: CoroutineContext, exception: Throwable) = println("${context[RequestId]}: $exception")
}

class Counting(private val inner: CoroutineDispatcher) : CoroutineDispatcher() {
    var count = 0
    override fun dispatch(context: CoroutineContext, block: Runnable) = inner.dispatch(context, Runnable { count++; block.run() })
}

class Tagged(private val job: Job) : Job by job

fun main() = runBlocking<Unit> {
    val context = CoroutineName("a") + RequestId(1) + Dispatchers.IO
    println(context + RequestId(2))
    println(context.minusKey(CoroutineName.Key) == RequestId(1) + Dispatchers.IO)
    println(context[ContinuationInterceptor])
    val (name) = CoroutineName("x").copy(name = "y")
    println(name)
    println(context.fold("") { text, element -> text + (element.key == RequestId) })
    withContext(Mdc("m1")) { withContext(Dispatchers.Default) { println(Mdc.current.get()) } }
    CoroutineScope(context + Logging()).launch { throw UnsupportedOperationException("no") }.join()
    val counting = Counting(Dispatchers.Default)
    withContext(counting) { delay(10); yield() }
    println(counting.count)
    val tagged = Tagged(launch { delay(10); println("tagged ends") })
    tagged.join()
    println("${tagged.isCompleted} ${tagged.children.count()} ${coroutineContext[Job] === coroutineContext.job}")
    println(this.coroutineContext.job.key == Job)
}
