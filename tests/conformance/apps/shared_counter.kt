// Three safe ways to count from many coroutines.
import kotlinx.coroutines.*
import java.util.concurrent.atomic.AtomicLong
import java.util.concurrent.locks.ReentrantLock
import kotlin.concurrent.withLock

suspend fun hammer(action: suspend () -> Unit) = withContext(Dispatchers.Default) {
    repeat(20) { launch { repeat(200) { action() } } }
}

class Tally {
    var total = 0
        private set

    @Synchronized
    fun add() { total++ }
}

fun main() = runBlocking {
    val atomic = AtomicLong()
    hammer { atomic.addAndGet(2) }
    val guard = Any()
    var guarded = 0
    hammer { synchronized(guard) { guarded++ } }
    val lock = ReentrantLock()
    var locked = 0
    hammer { lock.withLock { locked++ } }
    val tally = Tally()
    hammer { tally.add() }
    println("$atomic $guarded $locked ${tally.total} ${lock.isLocked}")
}
