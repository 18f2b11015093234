import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*
import kotlin.math.*
import kotlin.random.Random

data class Reading(val sensor: String, val value: Float, val at: Long)

class Window(private val capacity: Int) {
    private val slots = DoubleArray(capacity)
    private var count = 0
    fun add(value: Number) { slots[count++ % capacity] = value.toDouble() }
    val mean get() = slots.take(min(count, capacity)).average()
}

fun Double.rounded(places: Int): Double = (this * 10.0.pow(places)).roundToLong() / 10.0.pow(places)
fun List<Double>.deviation() = average().let { mean -> sqrt(map { (it - mean).pow(2) }.sum() / size) }
fun Long.asBytes(): String {
    val unit = (ln(toDouble()) / ln(1024.0)).toInt()
    return String.format("%.1f %sB", this / 1024.0.pow(unit), " KMG"[unit]).replace("  ", " ")
}

fun main() = runBlocking {
    val random = Random(2024)
    val readings = flow {
        repeat(9) { tick ->
            delay(random.nextLong(10, 50))
            emit(Reading(listOf("hall", "roof").random(random), 15 + random.nextFloat() * 10, tick * 250L))
        }
    }.toList()
    val window = Window(3)
    println(readings.map { window.add(it.value); window.mean.rounded(1) })
    for ((sensor, own) in readings.groupBy { it.sensor }.toSortedMap(compareByDescending { it })) {
        val values = own.map { it.value.toDouble() }
        println("${sensor.uppercase().padEnd(6)}n=${own.size} max=${own.maxOf { it.value }} sd=${values.deviation().rounded(3)} sum=${own.map(Reading::value).sum()}")
    }
    println(readings.groupingBy { floor(it.value / 2.5f).toInt() }.eachCount().toSortedMap().mapValues { "*".repeat(it.value) })
    println(readings.sortedByDescending(Reading::value).take(2).map { "%s@".format(it.sensor) + it.at / 1000.0 })
    println(readings.windowed(2).count { (a, b) -> b.value > a.value } to readings.indexOf(readings.minWith(compareBy { it.value })))
    println(listOf(900L, 2048L, 5_500_000L).map { it.asBytes() } + (7 * 100 / 9).toString() + (7f / 9 * 100).roundToInt() + 3.toFloat() / 2)
    val checksum = "payload".toByteArray().fold(0) { sum, byte -> (sum * 31 + (byte.toInt() and 0xFF)) xor (sum ushr 7) }
    println(checksum.toString(16) + " " + checksum.toLong().absoluteValue % 97 + " " + floatArrayOf(1.5f, 2f).average() + " " + longArrayOf(1, 2).map { it * it }.sum())
}
