// Threads and futures written in the manner of Java.
import java.util.concurrent.*
import java.util.concurrent.atomic.*
import java.util.function.Supplier

class Ticker : Runnable {
    val ticks = AtomicIntegerArray(2)
    override fun run() {
        while (!Thread.currentThread().isInterrupted) {
            ticks.incrementAndGet(0)
            try { TimeUnit.MILLISECONDS.sleep(200) } catch (e: InterruptedException) { Thread.currentThread().interrupt() }
        }
    }
}

fun main() {
    val ticker = Ticker()
    val thread = Thread(ticker, "ticker").apply { priority = Thread.MAX_PRIORITY; start() }
    thread.join(500)
    thread.interrupt()
    thread.join()
    println("${ticker.ticks} ${thread.getState()}")
    val local = object : ThreadLocal<Int>() { override fun initialValue() = 7 }
    val inherited = InheritableThreadLocal<String>().apply { set("parent") }
    Thread { println("${local.get()} ${inherited.get()}") }.also { it.start() }.join()

    val pool: ExecutorService = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors().coerceAtLeast(2))
    val completion = ExecutorCompletionService<Int>(pool)
    for (n in listOf(200, 50)) completion.submit { Thread.sleep(n.toLong()); n }
    println(List(2) { completion.take().get() })
    println(pool.invokeAny(listOf(Callable { Thread.sleep(900); "slow" }, Callable { "fast" })))
    val supplied: CompletableFuture<String> = CompletableFuture.supplyAsync(Supplier { "supplied" }, pool)
    val done: CompletableFuture<Void> = supplied.thenAccept { println(it) }
    CompletableFuture.allOf(done).join()
    val task = FutureTask { 5 }
    Thread(task).start()
    println(task.get())
    pool.shutdownNow()
    val handoff = SynchronousQueue<String>()
    Thread { handoff.put("parcel") }.start()
    println(handoff.take())
    val ranked = PriorityBlockingQueue<Int>().apply { addAll(listOf(3, 1, 2)) }
    println(List(3) { ranked.take() })
}
