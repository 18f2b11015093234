// Thread.sleep holds up the thread's other coroutines and a timeout; runInterruptible does not.
import kotlinx.coroutines.*

fun main() = runBlocking {
    launch { delay(50); println("timer was late") }
    yield()
    Thread.sleep(200)
    launch { println("launched after the sleep") }
    delay(50)
    println(withTimeoutOrNull(50) { Thread.sleep(200); "finished anyway, active $isActive" })
    println(withTimeoutOrNull(50) { Thread.sleep(200); yield(); "unreached" })
    println(withTimeoutOrNull(50) { runInterruptible(Dispatchers.IO) { Thread.sleep(10_000) } })
    val job = launch {
        try {
            withContext(Dispatchers.IO) { Thread.sleep(200); println("work done") }
            println("unreached")
        } catch (e: CancellationException) {
            println("result dropped")
        }
    }
    delay(50)
    job.cancelAndJoin()
}
