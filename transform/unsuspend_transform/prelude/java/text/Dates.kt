package java.text

import java.time.format.formatMillis
import java.util.Date
import java.util.Locale

class SimpleDateFormat(private val pattern: String, locale: Locale = Locale.US) {
    fun format(date: Date): String = formatMillis(date.time, pattern)
    fun format(millis: Long): String = formatMillis(millis, pattern)
}
