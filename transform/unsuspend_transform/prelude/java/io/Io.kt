package java.io

interface Serializable

external fun interface Closeable : AutoCloseable {
    override fun close()
}

external class PrintStream private constructor() {
    fun print(message: Any?)
    fun println(message: Any? = "")
    fun flush()
    fun printf(format: String, vararg args: Any?): Unit = print(format.format(*args))
    fun format(format: String, vararg args: Any?): Unit = print(format.format(*args))
}
