// awaitAll throws at the first failure, while awaiting one by one keeps the order asked.
import kotlinx.coroutines.*

suspend fun <T, R> Iterable<T>.mapParallel(transform: suspend (T) -> R): List<R> = coroutineScope {
    map { async { transform(it) } }.awaitAll()
}

suspend fun probe(millis: Int): Int {
    delay(millis.toLong())
    check(millis != 100) { "probe $millis failed" }
    println("probe $millis")
    return millis
}

fun main() = runBlocking {
    println(listOf(200, 50).mapParallel(::probe))
    println(runCatching { listOf(300, 100, 30).mapParallel { probe(it) } })
    supervisorScope {
        val all = listOf(300, 100).map { async { probe(it) } }
        try { all.awaitAll() } catch (e: IllegalStateException) { println("early: ${all[0].isActive}") }
        println(all.map { runCatching { it.await() }.getOrDefault(-1) })
    }
}
