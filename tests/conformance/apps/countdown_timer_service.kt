// A service with a lifecycle runs a ticker that can be paused and resumed.
import kotlinx.coroutines.*
import kotlin.properties.Delegates

class Countdown(seconds: Int, parent: CoroutineScope) : CoroutineScope by CoroutineScope(parent.coroutineContext + Job()) {
    var left: Int by Delegates.observable(seconds) { _, old, new -> println("$old -> $new") }
    private var ticker: Job? = null
    val finished = CompletableDeferred<Unit>()

    fun resume() {
        if (ticker?.isActive == true) return
        ticker = launch {
            while (isActive && left > 0) {
                delay(200)
                left--
            }
            finished.complete(Unit)
        }.apply {
            invokeOnCompletion { cause -> println(if (cause is CancellationException) "paused at $left" else "rang") }
        }
    }

    suspend fun pause() = ticker?.cancelAndJoin()
}

fun main() = runBlocking {
    val countdown = Countdown(4, this)
    with(countdown) {
        resume()
        resume()
        delay(500)
        pause()
        delay(300)
        resume()
        finished.await()
        cancel()
    }
    println("active: ${countdown.isActive}, ${this.isActive}")
}
