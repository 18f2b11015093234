package kotlin.io

@InlineOnly external inline fun print(message: Any?): Unit
@InlineOnly external inline fun println(message: Any?): Unit
@InlineOnly external inline fun println(): Unit

// A program's standard input is empty.
fun readLine(): String? = null
fun readlnOrNull(): String? = null
fun readln(): String = throw RuntimeException("EOF has already been reached")
