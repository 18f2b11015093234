// Operators and flows written by the user combine with the library's.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

fun <T> Flow<T>.inGroupsOf(size: Int): Flow<List<T>> = flow {
    val group = mutableListOf<T>()
    collect { value ->
        group += value
        if (group.size == size) { emit(group.toList()); group.clear() }
    }
    if (group.isNotEmpty()) emit(group)
}

fun <T, R> Flow<T>.mapInParallel(transform: suspend (T) -> R): Flow<R> = channelFlow {
    collect { launch { send(transform(it)) } }
}

class Countdown(private val from: Int) : Flow<Int> {
    override suspend fun collect(collector: FlowCollector<Int>) {
        for (n in from downTo 1) collector.emit(n)
    }
}

@OptIn(ExperimentalCoroutinesApi::class)
class Twice(private val word: String) : AbstractFlow<String>() {
    override suspend fun collectSafely(collector: FlowCollector<String>) = repeat(2) { collector.emit(word) }
}

fun main() = runBlocking {
    println(Countdown(5).inGroupsOf(2).toList())
    println(Countdown(3).mapInParallel { delay(it * 100L); it * it }.toList())
    Twice("hey").collect(object : FlowCollector<String> {
        override suspend fun emit(value: String) = println(value)
    })
    Twice("ho").collect(::println)
    val latest = Countdown(3).onEach { delay(100) }.stateIn(this)
    println(latest.value)
    delay(400)
    println(latest.value)
}
