package java.sql

external open class SQLException(message: String? = null) : Exception {
    constructor(message: String?, cause: Throwable?)
    constructor(cause: Throwable?)
}
