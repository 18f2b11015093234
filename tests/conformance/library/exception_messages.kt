import java.io.Closeable
import java.io.IOException

class ApiException(val code: Int, override val message: String) : IOException()
enum class Colour { RED, GREEN }

class Resource(private val name: String, private val breaks: Boolean) : Closeable {
    override fun close() {
        println("close $name")
        if (breaks) throw IOException("close $name failed")
    }
}

fun show(action: () -> Any?) {
    try {
        println(action())
    } catch (thrown: Throwable) {
        println(thrown)
    }
}

fun main() {
    show { listOf(1, 2)[2] }
    show { listOf(1)[2] }
    show { emptyList<Int>()[0] }
    show { mutableListOf(1, 2)[-1] }
    show { mutableListOf(1, 2).add(5, 0) }
    show { mutableListOf(1, 2).removeAt(2) }
    show { mutableListOf<Int>().removeLast() }
    show { mutableListOf(1, 2).subList(1, 3) }
    show { intArrayOf(1)[1] }
    show { IntArray(-1) }
    show { "abc"[3] }
    show { "abc".substring(2, 9) }
    show { "abc".substring(4) }
    show { "".first() }
    show { emptyList<Int>().first() }
    show { emptySet<Int>().last() }
    show { emptySequence<Int>().first() }
    show { listOf(1).first { it > 1 } }
    show { listOf(1).last { it > 1 } }
    show { listOf(1, 2).single() }
    show { emptyList<Int>().max() }
    show { emptyList<Int>().reduce { a, b -> a + b } }
    show { listOf(1).take(-1) }
    show { listOf(1).chunked(0) }
    show { mutableListOf(1).iterator().apply { next() }.next() }
    show { ArrayDeque<Int>().removeFirst() }
    show { mapOf(1 to 2).getValue(3) }
    show { (listOf(1, 2) as MutableList<Int>).add(3) }
    show { mutableListOf(1, 2, 3).also { list -> for (n in list) if (n == 1) list.remove(n) } }
    show { mutableListOf(1, 2, 3).also { list -> for (n in list) if (n == 2) list.remove(n) } }
    show { mutableMapOf(1 to 1, 2 to 2).also { map -> for (key in map.keys) map.remove(key) } }
    show { "12a".toInt() }
    show { "".toInt() }
    show { "".toDouble() }
    show { "1,5".toDouble() }
    show { 'x'.digitToInt() }
    show { 1 / "0".toInt() }
    show { 1L % "0".toLong() }
    show { 1..5 step 0 }
    show { 5.coerceIn(3, 1) }
    show { Double.NaN.roundToIntOrThrow() }
    show { require(false) }
    show { check(false) { "state ${1 + 1}" } }
    show { requireNotNull(null as String?) }
    show { error("broken") }
    show { TODO("later") }
    show { TODO() }
    show { Colour.valueOf("BLUE") }
    show { enumValueOf<Colour>("GREEN").ordinal + enumValues<Colour>().size }
    show { throw ApiException(404, "not found") }
    show { throw RuntimeException(IllegalStateException("inner")) }
    show { throw AssertionError("no") }
    show { IllegalStateException("outer", IOException("disk")).cause?.javaClass?.name }
    show { ApiException(1, "m").let { "${it::class.simpleName} ${it.localizedMessage} ${it is Exception} ${it::class == ApiException::class}" } }
    show { Resource("a", false).use { "used" } }
    show { Resource("b", true).use { "used" } }
    show { runCatching { Resource("c", true).use { error("body") } }.exceptionOrNull()?.suppressed?.toList() }
    show { RuntimeException("top", IOException("root")).stackTraceToString().lines().filter { !it.startsWith("\t") } }
}

fun Double.roundToIntOrThrow(): Int = kotlin.math.round(this).let { if (it.isNaN()) throw ArithmeticException() else it.toInt() }
