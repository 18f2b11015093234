// Debounce and throttle written with jobs alone.
import kotlinx.coroutines.*

fun <T> CoroutineScope.debounced(wait: Long, action: (T) -> Unit): (T) -> Unit {
    var pending: Job? = null
    return { value ->
        pending?.cancel()
        pending = launch { delay(wait); action(value) }
    }
}

fun <T> CoroutineScope.throttled(gap: Long, action: (T) -> Unit): (T) -> Unit {
    var busy: Job? = null
    return { value ->
        if (busy?.isCompleted != false) busy = launch { action(value); delay(gap) }
    }
}

fun main() = runBlocking {
    val search = debounced<String>(200) { println("search $it") }
    val track = throttled<String>(250) { println("track $it") }
    for ((text, pause) in listOf("k" to 50L, "ko" to 50L, "kot" to 400L, "kotl" to 50L, "kotlin" to 0L)) {
        search(text)
        track(text)
        delay(pause)
    }
}
