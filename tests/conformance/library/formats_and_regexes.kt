import java.util.Locale

fun main() {
    println("%d|%5d|%-5d|%05d|%,d|%+d|%(d".format(1, 42, 42, -42, 1234567890123L, 5, -5))
    println("%.2f|%8.3f|%-8.1f|%08.2f|%,.2f|%.0f|%f".format(2.675, 3.14159, 0.25, -1.5, 1234567.891, 0.5, 1.1f))
    println("%e|%.2E|%.1e|%.2f|%.3f".format(12345.678, 0.00012, 0.0, Double.NaN, 1e20))
    println("%s|%10s|%-10s|%.2s|%S|%b|%c|%%|%s".format("a", "right", "left", "cut", "up", true, 'x', null))
    println(String.format("%x|%X|%08x|%o|%02x|%2\$d", 255, 255, -1, 8, (-1).toByte()))
    println(String.format(Locale.US, "%02d:%02d%n%s", 5, 7, listOf(1.0, 2.5)))
    System.out.printf("%3d%%%n", 7)
    for (template in listOf("%d", "%s %s", "%q")) println(runCatching { template.format(1.5) }.exceptionOrNull())

    val date = Regex("""(\d{4})-(?<month>\d{2})-(\d{2})(T)?""")
    val text = "from 2024-01-15 to 2025-12-31"
    val match = date.find(text)!!
    val (year, month, day) = match.destructured
    println("${match.value} ${match.range} ${match.groupValues} $day/$month/$year ${match.groups["month"]} ${match.groups[4]} ${match.next()?.value}")
    println(date.findAll(text).map { it.groupValues[1] }.toList())
    println(date.replace(text, "$3.\${month}.$1"))
    println(text.replace(Regex("\\d+")) { (it.value.toInt() + 1).toString() })
    println(listOf(date.matches(text), date.containsMatchIn(text), date in text, "2020-02-02" matches date, date.matchEntire("x")))
    println("a  b\tc ".split("\\s+".toRegex()) + "1a2b3".split(Regex("([a-z])"), 2))
    println(Regex("hello", RegexOption.IGNORE_CASE).replaceFirst("HELLO hello", "bye") + " " + date)
    println("Ünï-code, ok!".replace(Regex("[^\\p{L} ]"), "") + Regex(Regex.escape("a.b")).matches("axb"))
    println(Regex("^[\\w.+-]+@[\\w-]+\\.[a-z]{2,}$").matches("me+x@example.org"))
}
