// A flow may not emit from another context or coroutine, nor after its collector has thrown.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

suspend fun report(source: Flow<Int>) {
    try {
        source.collect { check(it != 13) { "unlucky" }; println("got $it") }
    } catch (e: IllegalStateException) {
        e.message!!.lines().forEach { println(it.substringBefore("[").substringBefore("{")) }
    }
}

fun main() = runBlocking {
    report(flow { withContext(Dispatchers.Default) { emit(1) } })
    report(flow { withContext(CoroutineName("other")) { emit(2) } })
    report(flow { coroutineScope { launch { emit(3) } } })
    report(flow { coroutineScope { emit(4) }; withTimeout(1000) { emit(5) } })
    report(flow { try { emit(13) } catch (e: Exception) { emit(6) } })
    report(flow { emit(13) }.onCompletion { emit(7) })
    report(callbackFlow { send(8) })
    println(runCatching { flowOf(1).flowOn(Job()) }.exceptionOrNull()?.message?.substringBefore("Job"))
    flow { emit(currentCoroutineContext()[CoroutineName]?.name) }
        .flowOn(CoroutineName("inner")).flowOn(CoroutineName("outer"))
        .collect { println("$it, then ${currentCoroutineContext()[CoroutineName]}") }
}
