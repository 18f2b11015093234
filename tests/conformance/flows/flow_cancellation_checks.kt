// The flow builder checks for cancellation at each emit, and asFlow does so only when asked.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

suspend fun stopAtTwo(name: String, source: Flow<Int>) = coroutineScope {
    launch {
        source.onCompletion { println("$name ended: ${it?.message}") }.collect {
            if (it == 2) cancel()
            print("$it ")
        }
    }.join()
}

fun main() = runBlocking {
    stopAtTwo("builder", flow { for (n in 1..4) emit(n) })
    stopAtTwo("range", (1..4).asFlow())
    stopAtTwo("cancellable", (1..4).asFlow().cancellable())
    stopAtTwo("transform", listOf(1, 2, 3, 4).asFlow().transform { emit(it) })
    stopAtTwo("caught", flow { for (n in 1..4) emit(n) }.catch { println("never") })
    stopAtTwo("buffered", sequenceOf(1, 2, 3, 4).asFlow().buffer())
    println(withTimeoutOrNull(250) { flow { while (true) { delay(100); emit(1) } }.collect { print("$it ") } })
    println(flowOf(1, 2, 3).onCompletion { println(it?.message) }.take(1).toList())
}
