// Plain executors: futures, failures, shutdown and rejection.
import java.util.concurrent.*

fun main() {
    val pool = Executors.newFixedThreadPool(2)
    val squares = (1..4).map { n -> pool.submit(Callable { Thread.sleep(20L * n); n * n }) }
    println(squares.map { it.get() })
    val failing = pool.submit(Callable<Int> { error("no result") })
    try { failing.get() } catch (e: ExecutionException) { println(e.message) }
    val slow = pool.submit(Callable { Thread.sleep(5000); "slow" })
    try { slow.get(50, TimeUnit.MILLISECONDS) } catch (e: TimeoutException) { println("still busy") }
    println("${slow.cancel(true)} ${slow.isCancelled} ${slow.isDone}")
    println(pool.invokeAll(listOf(Callable { "a" }, Callable { "b" })).map { it.get() })
    pool.shutdown()
    println(pool.awaitTermination(2, TimeUnit.SECONDS))
    try { pool.execute { println("never") } } catch (e: RejectedExecutionException) { println("rejected") }

    val single = Executors.newSingleThreadExecutor()
    single.submit { println(Thread.currentThread().name) }.get()
    single.shutdown()
}
