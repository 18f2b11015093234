// Measured time tells sequential from concurrent calls.
import kotlinx.coroutines.*
import kotlin.system.*
import kotlin.time.*
import kotlin.time.Duration.Companion.milliseconds

suspend fun one(): Int { delay(300); return 13 }
suspend fun two(): Int { delay(300.milliseconds); return 29 }

fun main() = runBlocking {
    val sequential = measureTimeMillis { println(one() + two()) }
    val concurrent = measureTime {
        val a = async { one() }
        val b = async { two() }
        println(a.await() + b.await())
    }
    val (value, duration) = measureTimedValue { one() }
    val nanos = measureNanoTime { two() }
    println("${sequential / 300} ${concurrent.inWholeMilliseconds / 300} $value ${duration >= 300.milliseconds}")
    println(nanos / 300_000_000)
    val mark = TimeSource.Monotonic.markNow()
    val deadline = mark + 200.milliseconds
    println(deadline.hasPassedNow())
    delay(250)
    println("${deadline.hasPassedNow()} ${mark.elapsedNow() > 200.milliseconds} ${deadline - mark}")
}
