// A lock as a clause of select, and Java's durations as delays.
import java.time.Duration
import kotlinx.coroutines.*
import kotlinx.coroutines.selects.*
import kotlinx.coroutines.sync.*
import kotlinx.coroutines.time.delay
import kotlinx.coroutines.time.withTimeoutOrNull

@Suppress("DEPRECATION")
@OptIn(ExperimentalCoroutinesApi::class)
suspend fun Mutex.lockWithin(millis: Long) = select {
    onLock { "locked" }
    onTimeout(millis) { "gave up" }
}

fun main() = runBlocking {
    val mutex = Mutex()
    println(mutex.lockWithin(50))
    println(mutex.lockWithin(50))
    launch { delay(Duration.ofMillis(50)); mutex.unlock() }
    println(mutex.lockWithin(2000))
    mutex.unlock()
    println(mutex.isLocked)
    println(withTimeoutOrNull(Duration.ofMillis(20)) { awaitCancellation() } ?: "timed out")
}
