// A ticker keeps its period after a slow consumer, unless its mode is a fixed delay.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*

@OptIn(ObsoleteCoroutinesApi::class)
suspend fun watch(mode: TickerMode) {
    val ticks = ticker(delayMillis = 400, initialDelayMillis = 0, mode = mode)
    println("$mode at once: ${withTimeoutOrNull(100) { ticks.receive() }}")
    println("too soon: ${withTimeoutOrNull(200) { ticks.receive() }}")
    println("on time: ${withTimeoutOrNull(300) { ticks.receive() }}")
    delay(600)
    println("waiting for us: ${withTimeoutOrNull(50) { ticks.receive() }}")
    println("next: ${withTimeoutOrNull(300) { ticks.receive() }}")
    ticks.cancel()
}

@OptIn(ObsoleteCoroutinesApi::class)
fun main() = runBlocking {
    watch(TickerMode.FIXED_PERIOD)
    watch(TickerMode.FIXED_DELAY)
}
