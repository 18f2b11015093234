package java.util

class StringJoiner(private val delimiter: CharSequence, private val prefix: CharSequence = "", private val suffix: CharSequence = "") {
    private val parts: ArrayList<String> = ArrayList()

    fun add(element: CharSequence?): StringJoiner = apply { parts.add(element.toString()) }
    fun length(): Int = toString().length
    override fun toString(): String = parts.joinToString(delimiter, prefix, suffix)
}

class StringTokenizer(text: String, delimiters: String = " \t\n\r\u000C") {
    private val tokens: List<String> = text.split(*delimiters.toCharArray()).filter { it.isNotEmpty() }
    private var position: Int = 0

    fun countTokens(): Int = tokens.size - position
    fun hasMoreTokens(): Boolean = position < tokens.size
    fun nextToken(): String = if (hasMoreTokens()) tokens[position++] else throw NoSuchElementException()
}
