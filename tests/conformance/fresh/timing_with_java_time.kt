// The JDK's clocks and formats as timing helpers.
import java.text.DecimalFormat
import java.time.*
import java.time.temporal.ChronoUnit
import kotlin.time.toKotlinDuration
import kotlinx.coroutines.*

suspend fun work(pause: Duration) = delay(pause.toMillis())

fun main() = runBlocking {
    val start = Instant.now()
    work(Duration.ofMillis(100))
    val took = Duration.between(start, Instant.now())
    println(took.toMillis() >= 100)
    println(took > Duration.ZERO && took.seconds == 0L)
    println(ChronoUnit.MILLIS.between(start, start.plusSeconds(2)))
    println(Duration.ofSeconds(3725).plusMillis(500))
    println(Duration.ofMinutes(2).multipliedBy(3).toKotlinDuration())
    println(Instant.ofEpochMilli(1500).toString() + " " + Instant.EPOCH.isBefore(start))
    println(LocalTime.of(9, 30).plusMinutes(45))
    for (p in listOf("#.##", "0.00", "#,##0.0", "000", "0.0%")) println(DecimalFormat(p).format(1234.565) + " " + DecimalFormat(p).format(0.5))
}
