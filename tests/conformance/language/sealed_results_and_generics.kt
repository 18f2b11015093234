// Sealed hierarchies, variance, aliases and value classes as app code uses them.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

sealed class Outcome<out T> {
    data class Ok<T>(val value: T) : Outcome<T>()
    data class Failed(val error: Throwable) : Outcome<Nothing>()
    object Loading : Outcome<Nothing>() { override fun toString() = "Loading" }

    inline fun <R> map(change: (T) -> R): Outcome<R> = when (this) {
        is Ok -> Ok(change(value))
        is Failed -> this
        Loading -> Loading
    }
}

@JvmInline value class UserId(val raw: Long) { suspend fun label(): String { yield(); return "user$raw" } }
@JvmInline value class Email(val text: String)
typealias Loader<T> = suspend (UserId) -> T
typealias Cache = MutableMap<UserId, Email>

suspend fun <T> attempt(block: suspend () -> T): Outcome<T> =
    try { Outcome.Ok(block()) } catch (e: CancellationException) { throw e } catch (e: Exception) { Outcome.Failed(e) }

abstract class UseCase<in P, R> {
    suspend operator fun invoke(input: P): Outcome<R> = attempt { execute(input) }
    protected abstract suspend fun execute(input: P): R
}

class FindEmail(private val cache: Cache, private val load: Loader<Email>) : UseCase<UserId, Email>() {
    override suspend fun execute(input: UserId) = cache.getOrPut(input) { load(input) }
}

suspend fun <T, C> best(items: C): T where T : Comparable<T>, C : Iterable<T> { yield(); return items.max() }

suspend fun show(outcome: Outcome<Email>): String {
    val sized = outcome.map { yield(); it.text.length }
    if (sized is Outcome.Ok && sized.value > 3) { yield(); return "long ${sized.value}" }
    return when (val failed = sized as? Outcome.Failed) { null -> "$sized" else -> failed.error.message ?: "?" }
}

fun main() = runBlocking {
    val find = FindEmail(mutableMapOf()) { id -> require(id.raw > 0) { "bad id" }; Email(id.label() + "@x") }
    val state = MutableStateFlow<Outcome<Email>>(Outcome.Loading)
    println(show(state.value))
    for (id in listOf(UserId(7), UserId(-1))) {
        state.value = find(id)
        println("$id ${show(state.value)}")
    }
    println(best(setOf(3L, 9, 4)) + best<Int, List<Int>>(listOf(1)))
    val anything: List<Any?> = listOf(1, 2L, 'c', "s", 1.5f, null, Unit, UserId(1), Outcome.Ok(listOf(1)))
    println(anything.map { when (it) { is Int, is Long -> "n$it"; is Char -> it + 1; is String -> it.length; else -> it } })
    println(runCatching { anything[3] as Int }.exceptionOrNull() is ClassCastException)
}
