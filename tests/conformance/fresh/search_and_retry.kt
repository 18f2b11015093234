// Everyday control flow with results and nullables.
import kotlinx.coroutines.*
import java.io.IOException

class HttpException(val code: Int, message: String? = null, cause: Throwable? = null) : IOException(message ?: "HTTP $code", cause)
data class Page<T>(val items: List<T>, val next: Int?)
var calls = 0
suspend fun page(n: Int): Page<String> { delay(1); if (++calls % 3 == 0) throw HttpException(503); return Page(List(2) { "p$n.$it" }, (n + 1).takeIf { it < 3 }) }
suspend fun <T> retry(times: Int = 3, on: Set<Class<out Throwable>> = setOf(IOException::class.java), block: suspend (attempt: Int) -> T): T {
    var last: Throwable? = null
    for (attempt in 1..times) {
        try { return block(attempt) } catch (e: Throwable) {
            if (on.none { it.isAssignableFrom(e.javaClass) }) throw e
            last = e.apply { last?.let(::addSuppressed) }
        }
    }
    throw last ?: AssertionError()
}
fun main() = runBlocking {
    val all = mutableListOf<String>()
    var cursor: Int? = 0
    do { val (items, next) = retry { page(cursor!!) }; all += items; cursor = next } while (next != null)
    println(all)
    var line: String?
    val source = all.iterator()
    while (run { yield(); if (source.hasNext()) source.next() else null }.also { line = it } != null) print(line!!.last())
    val e = runCatching { retry<Unit> { throw HttpException(it) } }.exceptionOrNull()!!
    println(" $e ${e.suppressed.map { it.message }} ${e.javaClass.superclass.simpleName}")
    println(IntArray(page(0).items.size) { it }.sum())
}
