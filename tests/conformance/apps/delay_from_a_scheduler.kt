// A home-made delay on a scheduled executor, resumed on the scheduler's thread.
import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit
import kotlin.coroutines.*

private val scheduler = Executors.newSingleThreadScheduledExecutor {
    Thread(it, "scheduler").apply { isDaemon = true }
}

suspend fun nap(millis: Long): Unit = suspendCoroutine { continuation ->
    scheduler.schedule({ continuation.resume(Unit) }, millis, TimeUnit.MILLISECONDS)
}

suspend fun main() {
    println("before on ${Thread.currentThread().name}")
    nap(100)
    println("after on ${Thread.currentThread().name}")
    var beats = 0
    val heart = scheduler.scheduleAtFixedRate({ println("beat ${++beats}") }, 0, 200, TimeUnit.MILLISECONDS)
    nap(500)
    heart.cancel(false)
    nap(300)
    println("$beats beats")
}
