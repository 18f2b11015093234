// Parents, handlers and exceptions as Q&A answers show them.
import kotlinx.coroutines.*
import kotlin.coroutines.cancellation.CancellationException as Cancel

class Stop(val code: Int) : Cancel("stop $code")
fun Job.state() = toString().substringAfter('{').substringBefore('}')
fun Throwable?.brief() = this?.let { "${it::class.simpleName}(${it.message?.substringBefore(';')}) <- ${it.cause?.javaClass?.simpleName}" }

@OptIn(InternalCoroutinesApi::class, ExperimentalCoroutinesApi::class, DelicateCoroutinesApi::class)
fun main() = runBlocking {
    val parent = Job()
    val child = launch(parent) { try { awaitCancellation() } catch (e: Stop) { println(e.code); throw e } }
    child.invokeOnCompletion(onCancelling = true) { println("cancelling " + it.brief()) }
    yield(); parent.complete(); println(parent.state())
    child.cancel(Stop(4)); println(child.state()); parent.join(); println(parent.state())
    val atomic = launch(start = CoroutineStart.ATOMIC) { println("ran $isActive"); ensureActive() }.apply { cancel("why", Error()) }
    atomic.join(); println(atomic.getCancellationException().brief())
    supervisorScope {
        val d = async { launch { try { delay(500) } catch (e: Exception) { println(e.brief()) } }; yield(); TODO("later") }
        d.join(); println(d.getCompletionExceptionOrNull().brief())
    }
    println(runCatching { coroutineScope { cancel(); yield() } }.exceptionOrNull().brief())
    println(runCatching { withContext(Job().apply { cancel() }) { 1 } }.exceptionOrNull().brief())
    println(runCatching { withTimeout(-1) { } }.exceptionOrNull().brief())
    println(runCatching { suspendCancellableCoroutine<Int> { it.cancel() } }.exceptionOrNull()?.message?.substringAfterLast(' '))
    println(runCatching { Dispatchers.IO.limitedParallelism(0) }.exceptionOrNull().brief())
    println(listOf<Deferred<Int>>().awaitAll() + CompletableDeferred(3).await() + Dispatchers.Default { 4 })
    println(CoroutineScope(CoroutineName("n")).toString().substringBefore("JobImpl"))
    val local = ThreadLocal.withInitial { "none" }
    withContext(local.asContextElement("v")) { local.ensurePresent(); println(local.isPresent()) }
}
