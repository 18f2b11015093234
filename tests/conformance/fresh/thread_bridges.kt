// Coroutines next to futures, executors and latches.
import kotlinx.coroutines.*
import kotlinx.coroutines.future.*
import java.util.concurrent.*
import java.util.concurrent.atomic.*
import java.util.function.*
import kotlin.concurrent.*
import kotlin.coroutines.*

class Blocking<T> : Continuation<T> {
    private val lock = java.util.concurrent.locks.ReentrantLock()
    private val done = lock.newCondition()
    @Volatile private var result: Result<T>? = null
    override val context = EmptyCoroutineContext
    override fun resumeWith(result: Result<T>) = lock.withLock { this.result = result; done.signalAll() }
    fun get(): T = lock.withLock { while (result == null) done.awaitUninterruptibly(); result!!.getOrThrow() }
}
val timer = Executors.newSingleThreadScheduledExecutor { Thread(it, "timer").apply { isDaemon = true } }
suspend fun nap(ms: Long): Unit = suspendCoroutine { timer.schedule({ it.resume(Unit) }, ms, TimeUnit.MILLISECONDS) }
suspend fun <T> CompletableFuture<T>.wait2(): T = suspendCoroutine { c -> whenComplete(BiConsumer { v, e -> if (e == null) c.resume(v) else c.resumeWithException(e.cause ?: e) }) }

fun main() {
    val out = Blocking<String>()
    suspend { nap(5); Thread.currentThread().name + CompletableFuture.supplyAsync(Supplier { 2 }, timer).thenCombine(CompletableFuture.completedFuture(3), Int::times).wait2() }.startCoroutine(out)
    println(out.get())
    val counts = AtomicIntegerArray(2)
    val queue = SynchronousQueue<Int>()
    val t = object : Thread("own") { override fun run() = runBlocking { counts.addAndGet(1, queue.take()); println(currentThread().name) } }.also(Thread::start)
    runBlocking { withContext(Dispatchers.IO) { queue.put(4) } }
    t.join(); println(counts)
    val f = CoroutineScope(Executor(Runnable::run).asCoroutineDispatcher()).future { nap(5); 5 }
    println(f.thenApply { it + 1 }.get(1, TimeUnit.SECONDS))
    println(AtomicInteger(3).accumulateAndGet(4, Math::max))
}
