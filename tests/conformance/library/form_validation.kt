import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

data class Form(val name: String = "", val email: String? = null, val age: String = "", val errors: Map<String, List<String>> = emptyMap())
fun interface Rule { suspend fun check(value: String): String? }

fun lengthIn(range: IntRange) = Rule { value -> "length must be in $range".takeUnless { value.length in range } }
val taken = Rule { delay(10); if (it.lowercase() in setOf("admin", "root")) "'$it' is taken" else null }
val rules = mapOf(
    Form::name to listOf(lengthIn(3..8), taken),
    Form::email to listOf(Rule { if (it.count { c -> c == '@' } == 1 && it.substringAfter('@').contains('.')) null else "not an address" }),
    Form::age to listOf(Rule { raw -> raw.runCatching { toInt() }.mapCatching { require(it in 1..120) { "out of range" } }.exceptionOrNull()?.message }),
)

suspend fun Form.validated() = copy(errors = rules.entries.associate { (field, checks) -> field.name to checks.mapNotNull { it.check(field.get(this).orEmpty()) } }.filterValues(List<String>::isNotEmpty))

fun String.masked() = mapIndexed { index, c -> if (index < 2 || index >= indexOf('@')) c else '*' }.toCharArray().concatToString()
fun String.titled() = split("\\s+".toRegex()).filter { it.isNotBlank() }.joinToString(" ") { word -> word[0].uppercase() + word.substring(1).lowercase() }
fun String.wrapped(width: Int) = split(' ').fold(listOf("")) { lines, word ->
    if (lines.last().length + word.length >= width) lines + word else lines.dropLast(1) + "${lines.last()} $word".trimStart()
}
fun Int.clock() = listOf(this / 3600, this / 60 % 60, this % 60).dropWhile { it == 0 }.joinToString(":") { "$it".padStart(2, '0') }
fun Int.roman() = buildString {
    var rest = this@roman
    for ((value, letters) in listOf(10 to "X", 9 to "IX", 5 to "V", 4 to "IV", 1 to "I")) { append(letters.repeat(rest / value)); rest %= value }
}

fun main() = runBlocking {
    val state = MutableStateFlow(Form())
    for (edit in listOf<Form.() -> Form>({ copy(name = "Root") }, { copy(name = "ada", age = "200") }, { copy(email = "ada.l@example.org", age = "36") })) {
        state.value = state.value.edit().validated()
        println(state.value.errors.ifEmpty { "valid" })
    }
    println(listOf(state.value.email!!.masked(), "  aDA   lovelace ".titled(), 3725.clock(), 65.clock(), 29.roman()))
    "the quick brown fox jumps over it".wrapped(12).forEachIndexed { n, line -> println("${n + 1}|${line.padEnd(12)}|") }
    println("aaabccdd".fold(mutableListOf<Pair<Char, Int>>()) { runs, c -> runs.apply { if (lastOrNull()?.first == c) this[lastIndex] = c to last().second + 1 else this += c to 1 } }.joinToString("") { (c, n) -> "$c$n" })
}
