// retryWhen waits longer after each failure, and leaves alone what the collector throws.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

class Offline(message: String) : RuntimeException(message)

class Api(private var failures: Int) {
    fun prices(): Flow<Int> = flow {
        emit(0)
        if (failures-- > 0) throw Offline("attempt left $failures")
        emit(99)
    }
}

fun <T> Flow<T>.withBackoff(limit: Int): Flow<T> = retryWhen { cause, attempt ->
    val again = cause is Offline && attempt < limit
    if (again) delay(20L shl attempt.toInt())
    println("attempt $attempt: ${cause.message}, again $again")
    again
}

fun main() = runBlocking {
    println(Api(2).prices().withBackoff(3).toList())
    println(Api(5).prices().withBackoff(1).catch { emit(-1) }.toList())
    println(runCatching { Api(0).prices().withBackoff(3).collect { throw Offline("screen") } })
    val messy = flow { try { emit(1) } finally { throw Offline("cleanup") } }
    val failure = runCatching { messy.catch { println("never") }.collect { error("first") } }.exceptionOrNull()
    println("$failure ${failure?.suppressed?.toList()}")
}
