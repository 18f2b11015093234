// A repository shows what is stored, refreshes it, and keeps its upstream alive across a short absence.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

sealed interface Load<out T> {
    object Waiting : Load<Nothing> { override fun toString() = "Waiting" }
    data class Ready<T>(val data: T) : Load<T>
    data class Failed(val reason: String) : Load<Nothing>
}

class Notes {
    private val stored = MutableStateFlow(listOf("old"))
    fun observe(): Flow<List<String>> = stored.onStart { println("query opened") }.onCompletion { println("query closed") }
    suspend fun refresh() {
        val fetched = withContext(Dispatchers.IO) { delay(100); listOf("new", "newer") }
        stored.value += fetched
    }
}

class NotesModel(notes: Notes, scope: CoroutineScope) {
    val state: StateFlow<Load<Int>> = notes.observe()
        .map<List<String>, Load<Int>> { Load.Ready(it.size) }
        .catch { emit(Load.Failed(it.message ?: "unknown")) }
        .stateIn(scope, SharingStarted.WhileSubscribed(300), Load.Waiting)
}

fun main() = runBlocking {
    val notes = Notes()
    val model = NotesModel(notes, this)
    var screen = launch { model.state.collect { println("portrait $it") } }
    notes.refresh()
    delay(100)
    screen.cancelAndJoin()
    delay(100)
    screen = launch { model.state.collect { println("landscape $it") } }
    delay(100)
    screen.cancel()
    delay(600)
    println("kept ${model.state.value}")
    coroutineContext.cancelChildren()
}
