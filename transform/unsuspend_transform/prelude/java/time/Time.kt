package java.time

import java.time.format.DateTimeFormatter
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.nanoseconds
import kotlin.time.Duration.Companion.seconds

// Enough to put a time in a log line. Times are those of the run's clock, in UTC, to the millisecond.

data class Duration internal constructor(internal val length: kotlin.time.Duration) : Comparable<Duration> {
    val seconds: Long get() = length.inWholeSeconds
    fun toNanos(): Long = length.inWholeNanoseconds
    fun toMillis(): Long = length.inWholeMilliseconds
    fun toSeconds(): Long = length.inWholeSeconds
    fun toMinutes(): Long = length.inWholeMinutes
    fun toHours(): Long = length.inWholeHours
    val isZero: Boolean get() = length == kotlin.time.Duration.ZERO
    val isNegative: Boolean get() = length.isNegative()
    fun plusMillis(count: Long): Duration = this + ofMillis(count)
    fun plusSeconds(count: Long): Duration = this + ofSeconds(count)
    fun minusMillis(count: Long): Duration = this - ofMillis(count)
    fun multipliedBy(factor: Long): Duration = ofNanos(toNanos() * factor)
    fun dividedBy(divisor: Long): Duration = ofNanos(toNanos() / divisor)
    operator fun plus(duration: Duration): Duration = Duration(length + duration.length)
    operator fun minus(duration: Duration): Duration = Duration(length - duration.length)
    override fun compareTo(other: Duration): Int = length.compareTo(other.length)
    override fun toString(): String = length.toIsoString().replace(Regex("(\\.\\d*?)0+S"), "$1S")

    companion object {
        val ZERO: Duration = ofMillis(0)
        fun ofNanos(count: Long): Duration = Duration(count.nanoseconds)
        fun ofMillis(millis: Long): Duration = Duration(millis.milliseconds)
        fun ofSeconds(count: Long): Duration = Duration(count.seconds)
        fun ofMinutes(count: Long): Duration = Duration(count.minutes)
        fun ofHours(count: Long): Duration = Duration(count.hours)
        fun ofDays(count: Long): Duration = ofHours(count * 24)
        fun between(start: Moment, end: Moment): Duration = ofMillis(end.millis - start.millis)
    }
}

/** What the JDK calls a Temporal. */
abstract class Moment internal constructor(internal val millis: Long, private val pattern: String) : Comparable<Moment> {
    fun isBefore(other: Moment): Boolean = millis < other.millis
    fun isAfter(other: Moment): Boolean = millis > other.millis
    fun format(formatter: DateTimeFormatter): String = formatter.format(this)
    override fun compareTo(other: Moment): Int = millis.compareTo(other.millis)
    override fun equals(other: Any?): Boolean = other is Moment && millis == other.millis && pattern == other.pattern
    override fun hashCode(): Int = millis.hashCode()
    override fun toString(): String = format(DateTimeFormatter.ofPattern(pattern)).replace(".000", "")
}

class Instant private constructor(millis: Long) : Moment(millis, "yyyy-MM-dd'T'HH:mm:ss.SSS'Z'") {
    val epochSecond: Long get() = millis.floorDiv(1000)
    fun toEpochMilli(): Long = millis
    fun plusMillis(count: Long): Instant = Instant(millis + count)
    fun plusSeconds(count: Long): Instant = Instant(millis + count * 1000)
    fun minusMillis(count: Long): Instant = plusMillis(-count)
    fun minusSeconds(count: Long): Instant = plusSeconds(-count)
    operator fun plus(duration: Duration): Instant = plusMillis(duration.toMillis())
    operator fun minus(duration: Duration): Instant = plusMillis(-duration.toMillis())

    companion object {
        val EPOCH: Instant = Instant(0)
        fun now(): Instant = Instant(System.currentTimeMillis())
        fun ofEpochMilli(millis: Long): Instant = Instant(millis)
        fun ofEpochSecond(seconds: Long): Instant = Instant(seconds * 1000)
    }
}

class LocalTime private constructor(millis: Long) : Moment(millis.mod(86_400_000L), "HH:mm:ss.SSS") {
    val hour: Int get() = (millis / 3_600_000).toInt()
    val minute: Int get() = (millis / 60_000 % 60).toInt()
    val second: Int get() = (millis / 1000 % 60).toInt()
    fun plusSeconds(count: Long): LocalTime = LocalTime(millis + count * 1000)
    fun plusMinutes(count: Long): LocalTime = plusSeconds(count * 60)
    fun plusHours(count: Long): LocalTime = plusSeconds(count * 3600)
    override fun toString(): String = super.toString().removeSuffix(":00")

    companion object {
        fun of(hour: Int, minute: Int, second: Int = 0): LocalTime = LocalTime(((hour * 60 + minute) * 60 + second) * 1000L)
        fun now(): LocalTime = LocalTime(System.currentTimeMillis())
    }
}

class LocalDateTime private constructor(millis: Long) : Moment(millis, "yyyy-MM-dd'T'HH:mm:ss.SSS") {
    companion object {
        fun now(): LocalDateTime = LocalDateTime(System.currentTimeMillis())
    }
}
