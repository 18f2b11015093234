// combine batches values that arrive together, and zip stops the longer side.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

fun main() = runBlocking {
    println(flowOf(1, 2, 3).combine(flowOf("a", "b")) { n, s -> "$n$s" }.toList())
    println(combine(flowOf(1, 2), flowOf("a"), flowOf(true, false, true)) { n, s, b -> "$n$s$b" }.toList())
    println(combine(listOf(flowOf(1, 2), flowOf(10, 20), flowOf(100))) { it.sum() }.toList())
    println(flowOf(1, 2).combineTransform(flowOf<String?>(null)) { n, s -> emit("$n"); emit("$s") }.toList())
    val name = MutableStateFlow("")
    val agreed = MutableStateFlow(false)
    val form = combine(name, agreed) { n, a -> n.isNotBlank() && a }.onEach { println("valid $it") }.launchIn(this)
    delay(50)
    name.value = "Io"
    delay(50)
    agreed.value = true
    name.value = "Iona"
    delay(50)
    form.cancel()
    val long = flow { for (n in 1..5) { print("n$n "); emit(n) } }.onCompletion { print("long: ${it?.message} ") }
    println(long.zip(flowOf("x", "y")) { n, s -> "$n$s" }.toList())
    println(flowOf("x", "y").zip(long) { s, n -> "$n$s" }.toList())
    println(runCatching { flowOf(1).zip(flow<Int> { error("torn") }) { a, b -> a + b }.toList() })
    val timed = flow { emit(withTimeout(50) { delay(500); 1 }) }
    println(runCatching { combine(timed, name) { a, b -> "$a$b" }.toList() })
}
