// merge and flatMapMerge interleave their sources, up to a limit of concurrency.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

fun steps(name: String) = flow {
    for (n in 1..2) { print("make-$name$n "); emit("$name$n"); yield() }
}

@OptIn(ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    println(merge(steps("a"), steps("b")).toList())
    println(listOf(steps("a"), steps("b")).merge().buffer(0).toList())
    println(flowOf("a", "b", "c").flatMapMerge { steps(it) }.toList())
    println(flowOf("a", "b", "c").flatMapMerge(concurrency = 2) { steps(it) }.toList())
    println(flowOf(steps("a"), steps("b")).flattenMerge(1).toList())
    val failing = flow<String> { yield(); error("line down") }
    merge(steps("a"), failing).catch { emit("caught ${it.message}") }.collect { print("[$it] ") }
    println()
    println(flowOf(300L, 100L, 200L).flatMapMerge { flow { delay(it); emit(it) } }.toList())
}
