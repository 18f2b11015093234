// Concurrent callers share one Deferred per key, and a failed load is evicted.
import kotlinx.coroutines.*
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.atomic.AtomicInteger

class Cache<K : Any, V>(private val scope: CoroutineScope, private val load: suspend (K) -> V) {
    private val entries = ConcurrentHashMap<K, Deferred<V>>()
    val size: Int get() = entries.size

    suspend fun get(key: K): V {
        val entry = entries.computeIfAbsent(key) { scope.async(start = CoroutineStart.LAZY) { load(key) } }
        return try {
            entry.await()
        } catch (e: IllegalArgumentException) {
            entries.remove(key, entry)
            throw e
        }
    }
}

fun main() = runBlocking {
    val loads = AtomicInteger()
    val scope = CoroutineScope(SupervisorJob() + Dispatchers.IO)
    val cache = Cache<Int, String>(scope) { id ->
        loads.incrementAndGet()
        delay(50)
        require(id > 0) { "no user $id" }
        "user-$id"
    }
    println(listOf(1, 2, 1, 1, 2).map { async { cache.get(it) } }.awaitAll())
    println(runCatching { cache.get(-1) }.exceptionOrNull()?.message)
    println("loads=${loads.get()} cached=${cache.size}")
    scope.cancel()
    println(scope.isActive)
}
