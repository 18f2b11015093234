// A view model's flows on one shared, single-threaded dispatcher, with immediate collectors.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*
import kotlin.time.Duration.Companion.seconds

class Timer(scope: CoroutineScope) {
    private val running = MutableStateFlow(false)
    @OptIn(ExperimentalCoroutinesApi::class)
    val seconds: StateFlow<Int> = running
        .flatMapLatest { on -> if (on) generateSequence(1) { it + 1 }.asFlow().onEach { delay(100) } else flowOf(0) }
        .stateIn(scope, SharingStarted.WhileSubscribed(stopTimeout = 1.seconds), initialValue = 0)
    var isRunning: Boolean by running::value
}

@OptIn(DelicateCoroutinesApi::class, ExperimentalCoroutinesApi::class)
fun main() {
    newSingleThreadContext("ui").use { ui ->
        runBlocking(ui) {
            val scope = CoroutineScope(ui + Job())
            val timer = Timer(scope)
            val seen = mutableListOf<Int>()
            scope.launch(Dispatchers.Unconfined) { timer.seconds.toList(seen) }
            timer.isRunning = true
            delay(350)
            timer.isRunning = false
            delay(150)
            println("$seen on ${Thread.currentThread().name}")
            scope.cancel()
        }
    }
}
