import kotlinx.coroutines.*
import kotlinx.coroutines.sync.*

suspend fun text(value: Any?): String { yield(); return "<$value>" }
inline fun <T> wrap(tag: String, body: (String) -> T): Pair<String, T> = Pair(tag, body(tag))

suspend fun nested(words: List<String>, word: String, log: MutableList<String>) {
    run { println(words.map { each -> text(each) }) }
    words.forEach { outer -> println(words.map { inner -> text(outer + inner) }) }
    println(words.map { outer -> words.map { inner -> text(outer + inner) } })
    println(words.flatMap { outer -> words.mapIndexed { index, inner -> text(outer + index + inner) } })
    word.let { println(words.associateWith { key -> text(key) }) }
    words.forEach { log += wrap(it) { tag -> text(tag) }.second }
    println(words.map { runCatching { text(it) }.getOrElse { failure -> text(failure) } })
    println(runCatching { words.map { each -> text(each) } })
    Mutex().withLock { println(words.associate { key -> key to text(key) }) }
    println(word.let { mapOf(1 to it).mapValues { (_, value) -> text(value) } })
    println(words.map { each -> each.also { same -> text(same) } })
    println(words.filter { each -> words.any { other -> text(other) > each } })
    println(words.sumOf { each -> words.count { other -> text(other) > each } })
    println(log)
}

fun main() = runBlocking { nested(listOf("a", "b"), "w", mutableListOf()) }
