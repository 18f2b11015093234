// Exceptions keep the JVM's messages and order through use, nested handlers and overriding.
import kotlinx.coroutines.*
import java.io.Closeable

sealed class AppError(message: String, cause: Throwable? = null) : Exception(message, cause) {
    class Missing(val id: Int) : AppError("missing $id")
    object Offline : AppError("offline")
    data class Wrapped(override val cause: Throwable) : AppError("wrapped", cause)
}
class Custom : RuntimeException { constructor() : super(); constructor(code: Int) : super("code $code"); override val message get() = "<" + super.message + ">" }

class Handle(val name: String, val fails: Boolean = false) : Closeable {
    suspend fun read(): Int { yield(); if (name == "bad") throw AppError.Missing(4); return name.length }
    override fun close() { println("close $name"); check(!fails) { "$name stuck" } }
}

suspend fun both(a: Handle, b: Handle) = a.use { x -> b.use { y -> x.read() + y.read() } }
suspend fun fail(): Nothing { yield(); throw AppError.Wrapped(AppError.Offline) }
suspend fun report(block: suspend () -> Any?) = println(
    try { block() } catch (e: AppError) {
        when (e) { is AppError.Missing -> "${e.id} ${e.suppressed.map { it.message }}"; AppError.Offline -> "off"; is AppError.Wrapped -> "$e" }
    } catch (e: RuntimeException) { "${e::class.simpleName} ${e.message} ${e.javaClass.name}" }
)

fun main() = runBlocking {
    report { both(Handle("a"), Handle("bb")) }
    report { both(Handle("a", true), Handle("bad", true)) }
    report { listOf(1).firstOrNull { it > 1 } ?: fail() }
    report { throw Custom(3) }
    report { throw Custom() }
    report { val s: String? = null; yield(); s!!.length }
    report { val s: Any? = null; yield(); s as String }
    report { intArrayOf(1)[Handle("xx").read()] }
    report { mutableListOf(1, 2, 3).also { l -> for (x in l) { yield(); l += x } } }
    report { Handle("").read().let { 5 % it } }
    println(runCatching { TODO("later") }.recoverCatching { yield(); throw Error(it) }.exceptionOrNull())
}
