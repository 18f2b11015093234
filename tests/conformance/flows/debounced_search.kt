// A search box waits for a pause in typing and drops requests that a newer query overtakes.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

sealed interface Screen {
    data object Searching : Screen
    data class Hits(val titles: List<String>) : Screen
    data class Broken(val why: String?) : Screen
}

val shelf = listOf("kotlin", "koan", "kiwi", "coroutine")

suspend fun search(query: String): List<String> {
    try {
        delay(if (query == "ko") 900 else 100)
    } catch (e: CancellationException) {
        println("gave up on $query: ${e.message}")
        throw e
    }
    require(query != "?") { "bad query" }
    return shelf.filter { it.startsWith(query) }
}

fun typing() = flow {
    for ((text, pause) in listOf("k" to 20L, "ko" to 600L, "kot" to 600L, "kot " to 400L, "" to 400L, "?" to 0L)) {
        emit(text)
        delay(pause)
    }
}

@OptIn(FlowPreview::class, ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    typing().debounce(250).map { it.trim() }.filter { it.isNotEmpty() }.distinctUntilChanged()
        .flatMapLatest { query ->
            flow<Screen> { emit(Screen.Hits(search(query))) }
                .onStart { emit(Screen.Searching) }
                .catch { emit(Screen.Broken(it.message)) }
        }
        .collect { println(it) }
}
