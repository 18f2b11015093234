// The user's own inline operators paste a crossinline lambda into a flow or a collector object.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

inline fun <T> Flow<T>.logged(crossinline log: suspend (T) -> Unit): Flow<T> = flow {
    collect { log(it); emit(it) }
}

suspend inline fun <T> Flow<T>.eachWithPrevious(crossinline action: suspend (T?, T) -> Unit) =
    collect(object : FlowCollector<T> {
        private var previous: T? = null
        override suspend fun emit(value: T) { action(previous, value); previous = value }
    })

inline fun <T, R> resource(crossinline query: () -> Flow<T>, crossinline fetch: suspend () -> R, crossinline save: suspend (R) -> Unit) = flow {
    emit(query().first())
    val rest = try { save(fetch()); query() } catch (e: IllegalStateException) { emptyFlow() }
    emitAll(rest.take(1))
}

fun main() = runBlocking {
    flowOf(1, 4, 9).logged { yield(); println("saw $it") }.eachWithPrevious { old, new -> yield(); println("$old -> $new") }
    val store = MutableStateFlow("stale")
    println(resource({ store }, { delay(10); "fresh" }, { store.emit(it) }).toList())
}
