// A view model exposes its state as a StateFlow and one-off messages through a channel.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*

data class Basket(val items: List<String> = emptyList(), val busy: Boolean = false)

class BasketModel(private val scope: CoroutineScope) {
    private val _state = MutableStateFlow(Basket())
    val state: StateFlow<Basket> = _state.asStateFlow()
    private val _toasts = Channel<String>(Channel.BUFFERED)
    val toasts = _toasts.receiveAsFlow()
    val size: StateFlow<Int> = state.map { it.items.size }.stateIn(scope, SharingStarted.Eagerly, -1)

    fun add(item: String) = scope.launch {
        _state.update { it.copy(busy = true) }
        delay(100)
        if (item in _state.value.items) _toasts.send("$item is there already")
        _state.update { it.copy(items = (it.items + item).distinct(), busy = false) }
    }
}

fun main() = runBlocking {
    val scope = CoroutineScope(coroutineContext + SupervisorJob())
    val model = BasketModel(scope)
    println("size ${model.size.value}")
    scope.launch { model.state.collect { println(it) } }
    model.toasts.onEach { println("toast: $it") }.launchIn(scope)
    model.size.onEach { println("badge $it") }.launchIn(scope)
    for (item in listOf("tea", "jam", "tea")) model.add(item).join()
    delay(100)
    scope.cancel()
    println("last ${model.state.value}")
}
