// A poller repeats a request until the job is done, while a second flow can stop it early.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

fun every(period: kotlin.time.Duration) = flow {
    while (currentCoroutineContext().isActive) { emit(Unit); delay(period) }
}

fun <T> Flow<T>.until(signal: Flow<*>): Flow<T> = channelFlow {
    val reader = launch { collect { send(it) }; close() }
    launch { signal.first(); reader.cancel(); close() }
    awaitClose()
}

fun main() = runBlocking {
    var progress = 0
    every(50.milliseconds).map { progress += 35; progress.coerceAtMost(100) }
        .transformWhile { emit(it); it < 100 }
        .onCompletion { cause -> println(if (cause == null) "finished" else "failed") }
        .collect { println("$it%") }
    val stop = MutableSharedFlow<Unit>()
    launch { delay(0.5.seconds); stop.emit(Unit) }
    println(every(200.milliseconds).withIndex().map { it.index }.until(stop).toList())
}
