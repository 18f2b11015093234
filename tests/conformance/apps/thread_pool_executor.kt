// A ThreadPoolExecutor built by hand grows, queues and rejects.
import java.util.concurrent.*
import kotlinx.coroutines.*

fun main() {
    val pool = ThreadPoolExecutor(1, 2, 30L, TimeUnit.SECONDS, LinkedBlockingQueue(1))
    val gate = CountDownLatch(1)
    for (n in 1..4) {
        try {
            pool.execute { gate.await() }
            Thread.sleep(30)
            println("task $n: ${pool.poolSize} threads, ${pool.activeCount} active, ${pool.queue.size} queued")
        } catch (e: RejectedExecutionException) {
            println("task $n rejected")
        }
    }
    gate.countDown()
    Thread.sleep(50)
    pool.asCoroutineDispatcher().use { dispatcher ->
        runBlocking(dispatcher) { println(Thread.currentThread().name.substringBeforeLast('-')) }
    }
    pool.awaitTermination(1, TimeUnit.SECONDS)
    println("${pool.isTerminated} ${pool.completedTaskCount}")
}
