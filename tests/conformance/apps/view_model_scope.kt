// A view model owns a scope, replaces its running search and is cleared.
import kotlinx.coroutines.*
import kotlin.coroutines.CoroutineContext

sealed interface UiState {
    data object Loading : UiState
    data class Ready(val items: List<String>) : UiState
    data class Failed(val reason: String) : UiState
}

class SearchModel(private val ui: CoroutineContext) : CoroutineScope {
    private val job = SupervisorJob()
    private val handler = CoroutineExceptionHandler { _, e -> state = UiState.Failed(e.message ?: "?") }
    override val coroutineContext: CoroutineContext get() = ui + job + handler
    private var running: Job? = null
    var state: UiState = UiState.Loading
        private set(value) {
            println("state: $value")
            field = value
        }

    fun search(query: String) {
        running?.cancel()
        running = launch {
            state = UiState.Loading
            state = UiState.Ready(lookUp(query))
        }
    }

    private suspend fun lookUp(query: String): List<String> = withContext(Dispatchers.IO) {
        delay(150)
        check(query.isNotBlank()) { "empty query" }
        listOf("apple", "apricot", "fig").filter { it.startsWith(query) }
    }

    fun clear() = job.cancel()
}

fun main() = runBlocking {
    val model = SearchModel(coroutineContext)
    model.search("f")
    delay(50)
    model.search("ap")
    delay(400)
    model.search(" ")
    delay(400)
    model.search("fig")
    delay(50)
    model.clear()
    model.search("late")
    delay(300)
    println("last: ${model.state}")
}
