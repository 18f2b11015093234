import kotlinx.coroutines.*

suspend fun number(n: Int): Int { yield(); return n }
suspend fun even(n: Int): Boolean { yield(); return n % 2 == 0 }
suspend fun text(n: Int): String { yield(); return "n$n" }
suspend fun show(value: Any?) { yield(); println(value) }

class Door : AutoCloseable {
    override fun close() = println("closed")
}

suspend fun scopes(word: String) {
    println(word.let { text(it.length) })
    println(word.run { text(length) })
    println(with(word) { text(length) })
    println(word.also { show(it) })
    println(word.apply { show(this) })
    println(word.takeIf { even(it.length) })
    println(word.uppercase().takeUnless { even(it.length) })
    println(Door().use { text(1) })
}

suspend fun preconditions(word: String?, other: String?) {
    require(even(2)) { text(1) }
    check(even(2)) { text(2) }
    check(even(2))
    println(requireNotNull(word) { text(3) })
    println(checkNotNull(other) { text(4) })
    if (word == "") error(text(5))
}

suspend fun results(good: Result<Int>, bad: Result<Int>) {
    println(runCatching { text(1) })
    println("x".runCatching { text(length) })
    println(Result.success(text(1)))
    println(Result.failure<Int>(Exception(text(1))))
    println(good.map { text(it) })
    println(good.mapCatching { text(it) })
    println(bad.recover { number(1) })
    println(bad.recoverCatching { number(1) })
    println(bad.getOrElse { number(2) })
    println(good.fold({ text(it) }, { text(0) }))
    good.onSuccess { show(it) }
    bad.onFailure { show(it) }
    runCatching { text(2) }.onSuccess { show(it) }.onFailure { show(it) }
    println(runCatching { text(3) }.getOrElse { text(4) })
    println(runCatching { text(3) }.map { text(4) }.getOrDefault(text(5)))
    println("done")
}

suspend fun operands(word: String, list: List<Int>) {
    println(word to text(1))
    println(maxOf(number(1), number(2)))
    println("%s %s".format(word, text(1)))
    println(word.substring(number(1)))
    println(word.contains(text(1)))
    println(list.contains(number(1)))
    println(list + number(4))
    println(listOf(text(1)))
    println(mapOf(1 to text(1)))
    println(text(1).isNotEmpty() && even(1))
}

fun main() = runBlocking {
    scopes("word")
    preconditions("word", "other")
    results(Result.success(1), Result.failure(IllegalStateException("bad")))
    operands("word", listOf(1))
}
