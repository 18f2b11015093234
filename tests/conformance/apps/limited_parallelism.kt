// A limited dispatcher caps how many blocking tasks run at once.
import kotlinx.coroutines.*
import java.util.concurrent.atomic.AtomicInteger
import kotlin.system.measureTimeMillis

@OptIn(ExperimentalCoroutinesApi::class)
suspend fun peak(limit: Int, tasks: Int): Int {
    val dispatcher = Dispatchers.IO.limitedParallelism(limit)
    val running = AtomicInteger(0)
    val highest = AtomicInteger(0)
    coroutineScope {
        repeat(tasks) {
            launch(dispatcher) {
                val now = running.incrementAndGet()
                highest.updateAndGet { maxOf(it, now) }
                Thread.sleep(200)
                running.decrementAndGet()
            }
        }
    }
    return highest.get()
}

suspend fun main() {
    for (limit in listOf(1, 2, 4)) {
        var seen = 0
        val time = measureTimeMillis { seen = peak(limit, 4) }
        println("limit $limit: peak $seen, rounds ${time / 200}")
    }
}
