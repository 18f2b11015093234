import java.math.BigDecimal
import java.math.BigInteger
import java.math.RoundingMode
import java.time.Duration
import java.time.Instant
import java.util.Optional

val depth = DeepRecursiveFunction<Int, Int> { n -> if (n == 0) 0 else callRecursive(n - 1) + 1 }

fun main() {
    val factorial = (1..25).fold(BigInteger.ONE) { product, n -> product * n.toBigInteger() }
    println(listOf(factorial, factorial / BigInteger.TEN.pow(20), -factorial % BigInteger("29"), factorial.bitLength(), factorial.toInt(), factorial > BigInteger.TWO))
    println("%,d has ${BigInteger.TWO.pow(20000).toString().length} digits".format(factorial))

    val price = BigDecimal("19.99")
    val total = price * BigDecimal(3) + 0.5.toBigDecimal()
    println(listOf(total, total / BigDecimal(7), total.divide(BigDecimal(8)), total.toDouble(), total.toInt(), "%.1f".format(total), BigDecimal(0.1)))
    println(RoundingMode.values().take(7).map { BigDecimal("-2.345").setScale(2, it) })
    println(listOf(BigDecimal("2.0") == BigDecimal("2.00"), BigDecimal("2.0").compareTo(BigDecimal("2.00")), BigDecimal("1200").stripTrailingZeros(), BigDecimal("1E-9").toPlainString()))
    println(runCatching { BigDecimal.ONE.divide(BigDecimal(3)) })

    val start = Instant.ofEpochMilli(1_700_000_000_000)
    val end = start.plusSeconds(90).plusMillis(250)
    println("$start $end ${Duration.between(start, end)} ${Duration.between(start, end).toMillis()} ${Duration.ofMinutes(2)} ${end.isAfter(start)}")
    println(listOf(Optional.of(2).map { it * 2 }, Optional.empty<Int>(), Optional.ofNullable<String>(null).orElse("none")))
    println(depth(20_000))
}
