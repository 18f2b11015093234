import kotlinx.coroutines.*

val log = """
    10:00:01 INFO  user=ana action=login took=120ms
    10:00:02 WARN  user=bo action=upload took=2300ms

    10:00:05 ERROR user=ana action=upload took=?ms
    10:01:00 INFO  user=cy action=login took=80ms
""".trimIndent()

data class Entry(val second: Int, val level: String, val fields: Map<String, String>) {
    val took: Int? = fields["took"]?.removeSuffix("ms")?.toIntOrNull()
}

suspend fun parse(line: String): Entry = withContext(Dispatchers.Default) {
    val (time, level, rest) = line.split(Regex(" +"), limit = 3)
    val second = time.split(':').map(String::toInt).reduce { total, part -> total * 60 + part }
    Entry(second, level, rest.split(" ").associate { it.substringBefore('=') to it.substringAfter('=') })
}

fun String.isPalindrome() = lowercase().filter(Char::isLetterOrDigit).let { it == it.reversed() }
fun String.toSnakeCase() = fold(StringBuilder()) { out, c -> if (c.isUpperCase()) out.append('_').append(c.lowercaseChar()) else out.append(c) }.toString()
fun caesar(text: String, shift: Int) = text.map { if (it in 'a'..'z') 'a' + (it - 'a' + shift).mod(26) else it }.joinToString("")

fun main() = runBlocking {
    val entries = log.lineSequence().filter(String::isNotBlank).toList().map { parse(it) }
    println(entries.zipWithNext { a, b -> b.second - a.second })
    println(entries.mapNotNull(Entry::took).let { "${it.min()}..${it.max()} mean ${"%.1f".format(it.average())}" })
    val table = buildString {
        appendLine("level".padEnd(8, '.') + "count".padStart(6))
        for ((level, count) in entries.groupingBy { it.level }.eachCount().toSortedMap()) {
            append(level.padEnd(8)).append(count.toString().padStart(6)).appendLine()
        }
        append("=".repeat(14))
    }
    println(table)
    println(entries.asSequence().map { it.fields.getValue("user") }.distinct().sortedDescending().joinToString(" & ", transform = String::uppercase))
    println("A man, a plan, a canal: Panama".isPalindrome())
    println("parseHttpResponse".toSnakeCase() + " " + caesar("hello, zoo", -3))
    println("ada king lovelace".split(" ").joinToString("") { "${it.first().uppercaseChar()}." })
    println("mississippi".toList().groupingBy { it }.eachCount().entries.sortedWith(compareByDescending<Map.Entry<Char, Int>> { it.value }.thenBy { it.key }))
    println("listen".toCharArray().sorted() == "silent".toList().sorted())
    println("hi".encodeToByteArray().joinToString("") { "%02x".format(it) } + 1234567.toString().reversed().chunked(3).joinToString(",").reversed())
    for (index in "abc".indices.reversed()) print("abc"[index])
    for ((index, char) in "xy".withIndex()) print("$index$char")
    println()
}
