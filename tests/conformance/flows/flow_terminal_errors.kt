// Terminal operators and builders refuse what they cannot do, each with its own message.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*

suspend fun attempt(block: suspend () -> Any?) {
    try { println(block()) } catch (e: Exception) { println(e) }
}

@OptIn(FlowPreview::class, ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    val none = emptyFlow<Int>()
    val some = flowOf(3, 1, 3)
    attempt { none.first() }
    attempt { none.last() }
    attempt { none.single() }
    attempt { some.single() }
    attempt { none.reduce { a, b -> a + b } }
    attempt { listOf(none.firstOrNull(), none.lastOrNull(), some.singleOrNull(), flowOf(7).singleOrNull()) }
    attempt { listOf(some.toSet(), some.count(), flowOf<Int?>(null).first(), some.toCollection(mutableListOf(0))) }
    attempt { some.take(0) }
    attempt { some.drop(-1) }
    attempt { some.retry(0) }
    attempt { some.buffer(-7) }
    attempt { some.buffer(Channel.CONFLATED, BufferOverflow.DROP_LATEST) }
    attempt { some.debounce(-1) }
    attempt { some.sample(0) }
    attempt { some.flatMapMerge(0) { flowOf(it) } }
    attempt { Channel<Int>(-5) }
    attempt { Channel<Int>(Channel.CONFLATED, BufferOverflow.DROP_LATEST) }
    attempt { Channel<Int>().iterator().next() }
    attempt { SharingStarted.WhileSubscribed(-1) }
    attempt { listOf(SharingStarted.Lazily, SharingStarted.WhileSubscribed(5, 6), SharingStarted.WhileSubscribed()) }
    attempt { MutableStateFlow(1).resetReplayCache() }
    val once = produce { send(1) }.consumeAsFlow()
    attempt { once.toList() }
    attempt { once.toList() }
}
