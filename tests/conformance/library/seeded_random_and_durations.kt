import java.util.UUID
import kotlin.random.Random
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.microseconds
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.nanoseconds
import kotlin.time.Duration.Companion.seconds
import kotlin.time.DurationUnit
import kotlin.time.toDuration

fun main() {
    for (random in listOf(Random(42), Random(-7), Random(1234567890123L))) {
        println(listOf(random.nextInt(), random.nextInt(100), random.nextInt(16), random.nextInt(-5, 5), random.nextInt(1), random.nextInt(Int.MIN_VALUE, 9)))
        println(listOf(random.nextLong(), random.nextLong(1000), random.nextLong(100, 356), random.nextLong(1L shl 32), random.nextLong(1L shl 40)))
        println(listOf(random.nextDouble(), random.nextDouble(1.0, 3.0), random.nextFloat(), random.nextBoolean()))
        println(listOf((1..6).random(random), ('a'..'z').random(random), listOf("x", "y", "z").random(random), (1..8).shuffled(random)))
    }
    val java = java.util.Random(42)
    println(listOf(java.nextInt(), java.nextInt(10), java.nextInt(64), java.nextInt(5, 13), java.nextInt(5, 12), java.nextLong(), java.nextDouble(), java.nextBoolean(), java.nextGaussian()))
    println(runCatching { Random.nextInt(0) })
    println(Random.nextInt(3, 9) in 3..8)
    val id = UUID.randomUUID()
    println("${id.toString().length} ${id.toString()[14]} ${UUID.fromString(id.toString()) == id}")

    println(listOf(0.seconds, 1.nanoseconds, 1500.nanoseconds, 250.microseconds, 100.milliseconds, 1500.milliseconds, 1234.milliseconds, 1.2345.seconds))
    println(listOf(90.seconds, 1.hours + 5.seconds, 1.days + 5.minutes, 60.5.seconds, 36.hours, (-90).seconds, (-5).milliseconds, Duration.INFINITE))
    val lap = 2.minutes + 30.seconds
    println(listOf(lap * 2, lap / 4, lap * 1.5, lap / 30.seconds, lap - 3.minutes, lap > 2.minutes, lap == 150.seconds, maxOf(lap, 1.hours), lap.coerceAtMost(1.minutes)))
    println(listOf(lap.inWholeMinutes, lap.inWholeSeconds, lap.inWholeMilliseconds, lap.toDouble(DurationUnit.MINUTES), lap.toString(DurationUnit.MINUTES, 2), lap.toIsoString()))
    println(lap.toComponents { minutes, seconds, _ -> "$minutes:$seconds" } + " " + 5.toDuration(DurationUnit.SECONDS) + " " + Duration.ZERO.isPositive())
}
