// sample takes the latest value of each period, debounce can vary its wait, and timeout ends a stalled flow.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*
import kotlin.time.Duration.Companion.milliseconds

fun paced(vararg pauses: Long) = flow { pauses.forEachIndexed { n, pause -> delay(pause); emit(n) } }

@OptIn(FlowPreview::class)
fun main() = runBlocking {
    println(paced(100, 100, 400, 800, 50).sample(400).toList())
    println(paced(0, 50, 50, 400, 50).debounce { if (it == 1) 0L else 200L }.toList())
    println(paced(0, 50, 400).debounce(200.milliseconds).toList())
    paced(50, 50, 900).timeout(300.milliseconds)
        .catch { if (it is TimeoutCancellationException) println(it.message) else throw it }
        .collect { println(it) }
    println(runCatching { flow { emit(1); error("cut") }.debounce(100).toList() })
}
