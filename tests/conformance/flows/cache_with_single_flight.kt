// A cache guarded by a Mutex loads each key once, and a Semaphore limits the loads.
import kotlinx.coroutines.*
import kotlinx.coroutines.sync.*

class Cache<K, V>(private val scope: CoroutineScope, private val load: suspend (K) -> V) {
    private val mutex = Mutex()
    private val limit = Semaphore(2)
    private val entries = mutableMapOf<K, Deferred<V>>()

    suspend fun get(key: K): V = mutex.withLock {
        entries.getOrPut(key) { scope.async { limit.withPermit { load(key) } } }
    }.await()
}

fun main() = runBlocking {
    var running = 0
    var peak = 0
    val cache = Cache<String, Int>(this) { key ->
        peak = maxOf(peak, ++running)
        println("loading $key")
        delay(key.length * 100L)
        running--
        key.length
    }
    val sizes = listOf("a", "bbb", "a", "cccc", "bbb", "dd").map { async { it to cache.get(it) } }.awaitAll()
    println(sizes.toMap())
    println("peak $peak")
}
