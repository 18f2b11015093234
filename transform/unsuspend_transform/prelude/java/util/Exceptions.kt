package java.util

external open class NoSuchElementException(message: String? = null) : RuntimeException {
    constructor(message: String?, cause: Throwable?)
    constructor(cause: Throwable?)
}

external open class ConcurrentModificationException(message: String? = null) : RuntimeException {
    constructor(message: String?, cause: Throwable?)
    constructor(cause: Throwable?)
}

external open class EmptyStackException(message: String? = null) : RuntimeException
external open class IllegalFormatException(message: String? = null) : IllegalArgumentException
external open class IllegalFormatConversionException(message: String? = null) : IllegalFormatException
external open class MissingFormatArgumentException(message: String? = null) : IllegalFormatException
external open class UnknownFormatConversionException(message: String? = null) : IllegalFormatException
