// Type arguments that come from the expected type, from later arguments or from a builder's body.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*
import kotlin.coroutines.*

sealed interface Event { data class Key(val code: Int) : Event; data object Quit : Event }
data class State(val keys: List<Int> = emptyList(), val seen: Map<String, Set<Long>> = mapOf(), val last: Event? = null)

suspend fun <T> later(value: T): T = suspendCoroutine { it.resume(value) }
suspend fun wait(millis: Long, factor: Double = 2.0): Long { delay(millis); return (millis * factor).toLong().coerceAtMost(1000) }
fun events() = flow { emit(Event.Key(1)); emit(Event.Quit) }
fun <T> pick(flag: Boolean, a: T, b: T) = if (flag) a else b

suspend fun main() = coroutineScope {
    val state = events().fold(State()) { s, e -> if (e is Event.Key) s.copy(keys = s.keys + e.code) else s.copy(last = e, seen = s.seen + ("q" to setOf(1))) }
    println(state)
    println(events().scan(emptyList<Event>()) { all, e -> all + e }.last())
    val byLength = mutableMapOf<Int, MutableList<String>>()
    for (word in listOf("a", "bb", "c")) byLength.getOrPut(later(word.length)) { mutableListOf() } += word
    println(byLength)
    val totals: Map<String, Long> = mapOf("a" to 1, "b" to later(2))
    println(totals.values.map { it is Long })
    var backoff = 10L
    repeat(2) { backoff = wait(if (it == 0) 5 else backoff) + (totals["z"] ?: 0) }
    println(backoff + wait(2 * 3) + pick(true, 1, 2L) + maxOf(backoff, 0))
    val handlers = listOf<Pair<String, suspend (Int) -> String>>("one" to { yield(); "1:$it" }, "two" to { "2:${later(it)}" })
    for ((name, handle) in handlers) println(name + handle(7))
    val table: Map<String, suspend () -> Int> = mapOf("k" to { later(3) })
    println(table["k"]?.invoke() ?: table.getValue("k")())
    val squares = produce(capacity = 2) { (1..3).forEach { send(it * it) } }
    println(buildMap { for (n in squares) put(n, later(n % 2 == 0)) }.filterValues { !it }.keys.sum())
    val results = List(2) { i -> async { runCatching { if (i == 0) later(listOf(i)) else throw Exception("no") } } }.awaitAll()
    println(results.map { it.getOrDefault(emptyList()).size } + results.mapNotNull { it.getOrNull()?.firstOrNull() })
    val either = if (later(true)) listOf(1) else emptySet()
    println(either.size + (later(null as Int?) ?: -1))
    val grid = Array(2) { r -> IntArray(2) { c -> r * 2 + c } }
    grid[1][later(0)] *= later(5)
    println(grid.joinToString(" | ") { it.joinToString() })
    val fallback: Deferred<String?> = async { null }
    val empty: Flow<List<String>> = flow { emit(emptyList()) }
    println("${fallback.await()?.length} ${empty.first().isEmpty()} ${sequence { yield(1); yield(2.5) }.map { it.toInt() }.sum()}")
    val (small, large) = generateSequence(1) { it * 3 }.take(4).partition { it < 5 }
    println(small.zip(large) { a, b -> later(a * b) }.associateWith { it > 9 }.entries.sortedByDescending { it.key })
}
