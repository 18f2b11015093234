package kotlin.text

enum class RegexOption { IGNORE_CASE, MULTILINE, LITERAL, COMMENTS, DOT_MATCHES_ALL }

external class Regex(val pattern: String) {
    constructor(pattern: String, option: RegexOption)
    constructor(pattern: String, options: Set<RegexOption>)

    fun find(input: CharSequence, startIndex: Int = 0): MatchResult?
    fun matchAt(input: CharSequence, index: Int): MatchResult?
    fun matchEntire(input: CharSequence): MatchResult?
    fun replace(input: CharSequence, replacement: String): String
    fun replace(input: CharSequence, transform: (MatchResult) -> CharSequence): String
    fun replaceFirst(input: CharSequence, replacement: String): String
    fun split(input: CharSequence, limit: Int = 0): List<String>

    infix fun matches(input: CharSequence): Boolean = matchEntire(input) != null
    fun containsMatchIn(input: CharSequence): Boolean = find(input) != null
    fun findAll(input: CharSequence, startIndex: Int = 0): Sequence<MatchResult> =
        generateSequence(find(input, startIndex)) { it.next() }

    companion object {
        fun escape(literal: String): String = "\\Q" + literal.replace("\\E", "\\E\\\\E\\Q") + "\\E"
        fun fromLiteral(literal: String): Regex = Regex(literal, RegexOption.LITERAL)
    }
}

data class MatchGroup(val value: String, val range: IntRange)

external interface MatchResult {
    val value: String
    val range: IntRange
    val groupValues: List<String>
    fun next(): MatchResult?

    /** `group` is a number or a name. */
    internal fun groupRange(group: Any): IntRange?
    internal fun groupValue(group: Any): String

    val groups: MatchGroupCollection get() = MatchGroupCollection(this)
    val destructured: Destructured get() = Destructured(this)

    class Destructured internal constructor(val match: MatchResult) {
        operator fun component1(): String = match.groupValue(1)
        operator fun component2(): String = match.groupValue(2)
        operator fun component3(): String = match.groupValue(3)
        operator fun component4(): String = match.groupValue(4)
        operator fun component5(): String = match.groupValue(5)
        operator fun component6(): String = match.groupValue(6)
        fun toList(): List<String> = match.groupValues.drop(1)
    }
}

class MatchGroupCollection internal constructor(private val match: MatchResult) : AbstractList<MatchGroup?>() {
    override val size: Int get() = match.groupValues.size
    override operator fun get(index: Int): MatchGroup? = group(index)
    operator fun get(name: String): MatchGroup? = group(name)
    private fun group(key: Any): MatchGroup? = match.groupRange(key)?.let { MatchGroup(match.groupValue(key), it) }
}

fun String.toRegex(): Regex = Regex(this)
fun String.toRegex(option: RegexOption): Regex = Regex(this, option)
fun String.toRegex(options: Set<RegexOption>): Regex = Regex(this, options)
infix fun CharSequence.matches(regex: Regex): Boolean = regex.matches(this)
operator fun CharSequence.contains(regex: Regex): Boolean = regex.containsMatchIn(this)
fun CharSequence.split(regex: Regex, limit: Int = 0): List<String> = regex.split(this, limit)
fun CharSequence.replace(regex: Regex, replacement: String): String = regex.replace(this, replacement)
fun CharSequence.replace(regex: Regex, transform: (MatchResult) -> CharSequence): String = regex.replace(this, transform)
fun CharSequence.replaceFirst(regex: Regex, replacement: String): String = regex.replaceFirst(this, replacement)
