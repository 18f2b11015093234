// Retries with a growing pause until the service answers or the attempts run out.
import kotlinx.coroutines.*
import java.io.IOException

class FlakyService(private var failures: Int) {
    suspend fun fetch(): String {
        delay(10)
        if (failures-- > 0) throw IOException("connection reset")
        return "payload"
    }
}

suspend fun <T> retry(times: Int = 3, firstPause: Long = 20, factor: Double = 2.0, block: suspend (Int) -> T): T {
    var pause = firstPause
    repeat(times - 1) { attempt ->
        try {
            return block(attempt)
        } catch (e: IOException) {
            println("attempt $attempt: ${e.message}, waiting $pause ms")
        }
        delay(pause)
        pause = (pause * factor).toLong().coerceAtMost(70)
    }
    return block(times - 1)
}

fun main() = runBlocking {
    val shaky = FlakyService(3)
    println(retry(times = 5) { shaky.fetch() })
    val broken = FlakyService(9)
    runCatching { retry { broken.fetch() } }.onFailure { println("gave up: $it") }
    Unit
}
