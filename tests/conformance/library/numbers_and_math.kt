import kotlin.math.*

fun main() {
    val big = Int.MAX_VALUE
    println(listOf(big + 1, big * 2, -big - 2, Long.MAX_VALUE + big, abs(Int.MIN_VALUE), Int.MIN_VALUE / -1))
    println(listOf(-7 / 2, -7 % 2, (-7).mod(2), (-7).floorDiv(2), 7L / -2, 7.5 % 2, 1 / 0.0, -1 / 0.0, 0 / 0.0))
    println(listOf(1 shl 33, -8 shr 1, -8 ushr 28, 1L shl 40, -1L ushr 60, 6 and 3, 6 or 3, 6 xor 3, 6.inv(), 255.countOneBits()))
    println(listOf(3.99.toInt(), (-3.99).toInt(), 1e20.toInt(), Double.NaN.toLong(), 300.toByte(), 70000.toShort(), 5_000_000_000L.toInt()))
    println(listOf(1.0, 100.0, 1e7, 9999999.0, 0.001, 0.0001, 1.0 / 3, 0.1 + 0.2, 1.5e300, -0.0, 123456789.0, Double.MIN_VALUE, Double.MAX_VALUE))
    println(listOf(1.1f, 0.1f + 0.2f, 1f / 3, 1e10f, 16777217.toFloat(), 1.1f.toDouble(), Float.MAX_VALUE, Float.MIN_VALUE, 2.5f * 2))
    println(listOf(sqrt(2.0), sqrt(-1.0), 2.0.pow(10), 2.0.pow(0.5), ln(E), ln(0.0), log10(1000.0), log2(8.0), exp(0.0), hypot(3.0, 4.0), sin(PI / 2)))
    println(listOf(floor(-1.5), ceil(-0.5), round(2.5), round(3.5), 2.5.roundToInt(), (-2.5).roundToInt(), 1e15.roundToLong(), truncate(1.9), Math.round(2.5)))
    println(listOf(max(1, 2), min(1L, 2L), maxOf(1.5, 0.5), minOf(3, 1, 2), maxOf("a", "b"), (-3).absoluteValue, (-3).sign, (-3.0).sign, Math.abs(-2)))
    println(listOf(15.coerceIn(1, 10), 0.coerceIn(1..10), 5L.coerceAtMost(3), 0.5.coerceAtLeast(1.0)))
    println(listOf(1.hashCode(), (-1L).hashCode(), 1.5.hashCode(), 1.5f.hashCode(), true.hashCode(), 'a'.hashCode(), (1 to "a").hashCode()))
    val boxed: List<Any> = listOf(1, 1L, 1.0, Double.NaN, 0.0, 'a')
    println(boxed.map { it == boxed[0] || it == Double.NaN || it == -0.0 || it == "a" })
    println(boxed.map { "${it::class.simpleName}/${it.javaClass.simpleName}/${it is Number}" })
    println(listOf(2.0, Double.NaN, -0.0, 0.0, -1.0).sorted())
    val number: Number = 7.9
    println("${number.toInt()} ${number.toLong()} ${Integer.toBinaryString(-2)} ${Integer.parseInt("12")}")

    println(listOf(1..5, 1 until 5, 1..<1, 10 downTo 1 step 4, (1..10 step 4).reversed(), 'a'..'c', 1L..3L, 0.5..1.5))
    println(listOf((1..10 step 4).toList(), (5 downTo 1).toList(), ('a'..'g' step 3).toList(), (1L..3L).map { it * it }))
    println(listOf(5 in 1..5, 5 in 1..<5, 0.7 in 0.5..1.5, "b" in "a".."c", 3L in 1..5, (1..0).isEmpty(), (1..3) == (1..3)))
    println("${(1..100).sum()} ${(1..4).average()} ${(1..10 step 4).last} ${(3..7).first} ${(3..7).count()}")
}
