package java.io

external open class IOException(message: String? = null) : Exception {
    constructor(message: String?, cause: Throwable?)
    constructor(cause: Throwable?)
}

external open class UncheckedIOException(message: String?, cause: IOException) : RuntimeException {
    constructor(cause: IOException)
}

external open class FileNotFoundException(message: String? = null) : IOException
external open class EOFException(message: String? = null) : IOException
external open class InterruptedIOException(message: String? = null) : IOException
