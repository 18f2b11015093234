// Less common text, number and collection calls.
import java.util.*
import kotlinx.coroutines.*

suspend fun <T> s(v: T): T { yield(); return v }

fun main() = runBlocking {
    val text = s("Row 1: alpha-Beta_gamma")
    println(text.replaceAfterLast('_', "x") + text.replaceBeforeLast("-", "y") + text.findAnyOf(listOf("gamma", "Beta")))
    println(StringJoiner(",", "[", "]").add(s("a")).add("z"))
    println(StringTokenizer(text, " -").run { "${countTokens()} ${nextToken()}" })
    println(listOf(3, 1, 2).runningReduceIndexed { i, a, b -> a + b * i } + listOf(1, 2).scanIndexed(0) { i, a, b -> a + b * i })
    println(listOf(1, 2).reduceRightOrNull(Int::minus).toString() + listOf("x", "yy").maxOfWith(reverseOrder()) { it.length })
    println(listOf("a", "b", "cc").groupingBy { it.length }.aggregate { _, acc: String?, e, first -> "$acc$e$first" })
    println(mapOf(1 to 2).firstNotNullOf { it.value } + Stack<Int>().apply { push(1); push(2) }.search(1))
    println("${1.rotateLeft(33)} ${1.rotateRight(1)} ${12.takeHighestOneBit()} ${0L.takeHighestOneBit()} ${12L.takeLowestOneBit()} ${(-2).toHexString()}")
    println((sequenceOf(1, 2, 1) - 1).flatMapIndexed { i, v -> listOf(i, v) }.toList())
    println(mutableListOf(1).onEach { s(it) }.add(2))
    println("${1uL shl 63} ${ULong.MAX_VALUE % 10u} ${ULong.MAX_VALUE / (1uL shl 63)} ${ULong.MAX_VALUE.toString(16)} ${7u / 2u} ${(-1).toUShort()}")
    for (p in listOf("#", ".00", "#.00", "$#,##0.00 each")) println(listOf(0, -0.004, 2.5, 1234567L).map(java.text.DecimalFormat(p)::format))
}
