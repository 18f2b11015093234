// A listener called on its own thread feeds a callbackFlow.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*

interface Listener {
    fun onFix(metres: Int)
    fun onLost(error: Throwable)
}

class Gps {
    fun start(listener: Listener) = kotlin.concurrent.thread(name = "gps") {
        for (metres in listOf(5, 5, 12, 40)) {
            Thread.sleep(50)
            listener.onFix(metres)
        }
        Thread.sleep(100)
        listener.onLost(IllegalStateException("tunnel"))
    }
}

fun Gps.fixes(): Flow<Int> = callbackFlow {
    start(object : Listener {
        override fun onFix(metres: Int) {
            trySendBlocking(metres).onFailure { println("dropped $metres") }
        }
        override fun onLost(error: Throwable) { close(error) }
    })
    awaitClose { println("gps released") }
}

fun main() = runBlocking {
    Gps().fixes().distinctUntilChanged()
        .catch { e -> println("lost: ${e.message}") }
        .collect { println("$it m on ${Thread.currentThread().name}") }
}
