import java.math.BigDecimal
import java.util.PriorityQueue
import java.util.TreeSet
import kotlin.concurrent.thread
import kotlin.random.Random

class Plain

fun kind(action: () -> Any?) = println(runCatching(action).fold({ it }, { it::class.simpleName }))

val shared: String by lazy {
    println("initialising once")
    Thread.sleep(50)
    "ready"
}

fun main() {
    kind { PriorityQueue<Plain>().apply { add(Plain()); add(Plain()) } }
    kind { TreeSet<Any>().apply { add(1); add("one") } }
    kind { TreeSet<String?>().apply { add("a"); add(null) } }
    kind { listOf<Any>(1, "a").sortedWith(compareBy { it as Comparable<*> }) }
    kind { Regex("(unclosed") }
    kind { Regex("a{99999999999}") }
    kind { Regex("^[\\w-.]+@([\\w-]+\\.)+[\\w-]{2,4}$").matches("first.last-1@mail.example.org") }
    kind { Regex("(?i)^(?=.*\\d)(?!.*\\s).{4,}$").matches("Pass1") }
    kind { "ab".replace(Regex("(a)"), "$2") }
    kind { "a.b".replace(Regex("\\."), "\\$") }
    kind { "abc".split(Regex("")) }
    kind { "camelCaseWords".split(Regex("(?=[A-Z])")) }
    kind { "%c%c".format(65, 0x1F600) }
    kind { "100%".format() }
    kind { "%5.1f%%|%-6b|%08.3e|%,10d".format(99.95, null, 1234.5, -1234567) }
    kind { Random(1).run { listOf(nextBits(0), nextBits(7), nextBits(32)) } }
    kind { "abc".substringAfterLast("") + "|" + "abc".substringBeforeLast("") + "|" + "abc".substringAfter("") + "abc".lastIndexOf("") }
    kind { listOf("".split(","), "".lines(), "".chunked(2), ",".split(",")) }
    kind { "  a\n\n b\n".trimIndent().replace(' ', '.') + "ß".uppercase() + "İ".lowercase().length }
    kind { listOf("+5".toIntOrNull(), "-".toIntOrNull(), "1_0".toIntOrNull(), " 1.5 ".toDoubleOrNull(), "1f".toFloatOrNull(), "nan".toDoubleOrNull(), "-2147483648".toInt()) }
    kind { listOf((Int.MAX_VALUE - 1..Int.MAX_VALUE).toList(), (0 until Int.MIN_VALUE).toList(), (5..1).reversed().toList(), (5..1).sum()) }
    kind { (1..0).first() }
    kind { (1..0).random() }
    kind { listOf(1.0, Double.NaN).let { listOf(it.max(), it.min(), it.contains(Double.NaN), it.maxOf { x -> x }) } }
    kind { mutableListOf<Any>(1).also { it.add(it) }.toString() }
    kind { mutableMapOf<String?, Int?>(null to null).let { listOf(it, it.containsKey(null), it.getOrDefault(null, 1), it.getOrElse(null) { 2 }, it.getOrPut(null) { 3 }) } }
    kind { listOf("1.10", "2.25").sumOf { BigDecimal(it) } }
    kind { StringBuilder("ab").insert(5, "x") }
    kind { ArrayDeque(listOf(1, 2, 3)).apply { add(1, 9); removeAt(2); this[0] = 7; removeAll { it == 3 }; sort() } }

    List(3) { thread { shared.length } }.forEach { it.join() }
    println(shared)
}
