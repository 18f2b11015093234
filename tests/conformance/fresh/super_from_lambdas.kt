// Suspend lambdas reach super, protected and private members of the class around them.
import kotlinx.coroutines.*

open class Source<T>(protected val items: List<T>) {
    open val label: String get() = "source"
    open suspend fun load(): List<T> { delay(1); return items }
    protected suspend fun audit(text: String) { yield(); println("audit $text") }
}
class Cached<T>(items: List<T>) : Source<T>(items) {
    private var cache: List<T>? = null
    override val label get() = "cached"
    override suspend fun load(): List<T> = cache ?: withContext(Dispatchers.Unconfined) {
        audit(super.label + items.size)
        async { super.load() }.await().also { cache = it }
    }
}
object Single : Source<Int>(listOf(1)) {
    override suspend fun load() = coroutineScope { super.load() + 2 }
}
fun main() = runBlocking {
    val anonymous = object : Source<Char>(listOf('a')) {
        override suspend fun load() = coroutineScope { audit("anonymous"); super.load().reversed() }
    }
    val cached = Cached(listOf("x", "y"))
    println(cached.load() + cached.load() + Single.load() + anonymous.load())
}
