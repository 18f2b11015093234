package java.util.regex

external open class PatternSyntaxException(message: String? = null) : IllegalArgumentException
