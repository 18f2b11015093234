fun main() {
    val text = "  Hello, Kotlin World!  "
    val trimmed = text.trim()
    println("[$trimmed] [${text.trimStart()}] [${text.trimEnd()}] ${trimmed.trim('H', '!')} ${trimmed.trimEnd { !it.isLetter() }}")
    println("${trimmed.length} ${trimmed[1]} ${trimmed.first()} ${trimmed.last()} ${trimmed.lastIndex} ${trimmed.getOrNull(99)} ${trimmed.hashCode()}")
    println(listOf(trimmed.uppercase(), trimmed.lowercase(), trimmed.reversed(), "word".replaceFirstChar { it.uppercase() }))
    println(listOf(trimmed.substring(7), trimmed.substring(0, 5), trimmed.substring(1..3), trimmed.take(2), trimmed.takeLast(2), trimmed.drop(14), trimmed.dropLast(14)))
    println(listOf(trimmed.substringBefore(","), trimmed.substringAfter(' '), trimmed.substringAfterLast(" "), trimmed.substringBeforeLast("?", "none")))
    println(listOf(trimmed.indexOf("o"), trimmed.indexOf('o', 5), trimmed.lastIndexOf("o"), trimmed.indexOf("WORLD", ignoreCase = true), trimmed.indexOf("z")))
    println(listOf("Kot" in trimmed, trimmed.contains("kot", true), trimmed.startsWith("Hell"), trimmed.endsWith('!'), "a".equals("A", ignoreCase = true)))
    println(listOf(trimmed.replace("l", "L"), trimmed.replaceFirst('o', '0'), "abc".replace("", "-"), "[x]".removeSurrounding("[", "]"), "a.kt".removeSuffix(".kt")))
    println(listOf("a,b,,c".split(","), "a, b;c".split(", ", ";"), "a=b=c".split('=', limit = 2), "abc".split(""), "a\nb\r\nc".lines()))
    println("7".padStart(3, '0') + "ab".padEnd(4) + "|" + "-".repeat(5))
    println(listOf("".isEmpty(), " ".isBlank(), "x".isNotBlank(), (null as String?).isNullOrEmpty(), "".ifEmpty { "empty" }, " ".ifBlank { "blank" }))
    println(listOf(trimmed.filter { it.isUpperCase() }, trimmed.count { it == 'l' }, trimmed.takeWhile { it != ',' }, trimmed.any { it.isDigit() }))
    println(listOf("abc".map { it + 1 }, "abc".toList(), "abcde".chunked(2), "abc".zip("xyz"), "hello".toSet(), "hello".groupingBy { it }.eachCount()))
    println("123".sumOf { it.digitToInt() }.toString() + 'a'.code + ('z' - 'a') + 98.toChar() + 'x'.uppercaseChar() + ('a'..'e').joinToString(""))
    println(listOf("apple".compareTo("apricot"), "a".compareTo("abc"), 'a'.compareTo('d'), "b" > "a"))
    println(String("cab".toCharArray().also { it.sort() }) + "é😀".length + "é😀".toByteArray().size + "a😀".reversed())
    for (unit in "😀") print(unit)
    println()
    println(listOf("42".toInt(), "-7".toLong(), "ff".toInt(16), "4x".toIntOrNull(), "99999999999".toIntOrNull(), " 1".toIntOrNull(), "1e3".toDouble(), "x".toDoubleOrNull(), "TRUE".toBoolean(), 255.toString(2)))
    println(
        """
        first
          second

        third
        """.trimIndent().prependIndent("> ")
    )
    println("""
        |one
        |  two""".trimMargin())

    val builder = StringBuilder("abc")
    builder.append(1).append('d').append(2.5).append(null as String?).insert(0, "<").appendLine()
    builder.setLength(builder.length - 1)
    builder[1] = 'A'
    println("$builder ${builder.length} ${builder.indexOf("d")} ${builder.deleteCharAt(0).reverse()} ${builder.clear().isEmpty()}")
    println(buildString { repeat(3) { append(it) }; appendLine("!"); append("end") })
}
