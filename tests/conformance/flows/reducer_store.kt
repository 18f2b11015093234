// A store folds intents from a channel into states.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*

enum class Intent { UP, DOWN, RESET }
data class Counter(val value: Int = 0, val steps: Int = 0)

class Store(scope: CoroutineScope) {
    private val intents = Channel<Intent>(Channel.UNLIMITED)
    val state = intents.consumeAsFlow()
        .runningFold(Counter()) { state, intent ->
            when (intent) {
                Intent.UP -> state.copy(value = state.value + 1, steps = state.steps + 1)
                Intent.DOWN -> state.copy(value = state.value - 1, steps = state.steps + 1)
                Intent.RESET -> Counter()
            }
        }
        .stateIn(scope, SharingStarted.Lazily, Counter())

    fun dispatch(intent: Intent) = intents.trySend(intent).isSuccess
    fun close() = intents.close()
}

fun main() = runBlocking {
    val store = Store(this)
    val view = store.state.map { it.value }.distinctUntilChanged().onEach { println("shows $it") }.launchIn(this)
    for (intent in listOf(Intent.UP, Intent.UP, Intent.DOWN)) { store.dispatch(intent); delay(30) }
    repeat(3) { store.dispatch(Intent.UP) }
    delay(30)
    println(store.state.value)
    store.close()
    println(store.dispatch(Intent.RESET))
    view.cancel()
}
