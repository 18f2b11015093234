// A circuit breaker over atomics, with a timeout around each call.
import kotlinx.coroutines.*
import java.util.concurrent.atomic.*

enum class Circuit { CLOSED, OPEN, HALF_OPEN }

class Breaker(private val scope: CoroutineScope, private val threshold: Int) {
    val state = AtomicReference(Circuit.CLOSED)
    private val failures = AtomicInteger()
    private val warned = AtomicBoolean(false)

    suspend fun <T> call(block: suspend () -> T): Result<T> {
        if (state.get() == Circuit.OPEN) {
            if (warned.compareAndSet(false, true)) println("circuit is open")
            return Result.failure(IllegalStateException("open"))
        }
        return try {
            Result.success(withTimeout(100) { block() }).also { failures.set(0); state.set(Circuit.CLOSED) }
        } catch (e: TimeoutCancellationException) {
            if (failures.incrementAndGet() >= threshold && state.getAndSet(Circuit.OPEN) != Circuit.OPEN) {
                scope.launch { delay(200); state.compareAndSet(Circuit.OPEN, Circuit.HALF_OPEN) }
            }
            Result.failure(e)
        }
    }
}

fun main() = runBlocking {
    val breaker = Breaker(this, threshold = 2)
    for (millis in listOf(10L, 500L, 500L, 10L, 10L)) {
        val result = breaker.call { delay(millis); "ok" }
        println("${result.getOrElse { it.message }} -> ${breaker.state}")
    }
    delay(400)
    println(breaker.state.get())
    println("${breaker.call { "ok" }} -> ${breaker.state}")
}
