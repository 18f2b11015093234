// Long streams neither grow the stack nor lose values.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*
import kotlinx.coroutines.sync.*

@OptIn(ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    println((1..20_000).asFlow().map { it.toLong() }.filter { it % 3 == 0L }.buffer().fold(0L) { a, b -> a + b })
    val channel = Channel<Int>()
    repeat(2_000) { launch { channel.send(it) } }
    var sum = 0
    repeat(2_000) { sum += channel.receive() }
    println(sum)
    val mutex = Mutex(locked = true)
    var counter = 0
    val jobs = List(2_000) { launch(Dispatchers.Unconfined) { mutex.withLock { counter++ } } }
    mutex.unlock()
    jobs.joinAll()
    println(counter)
    val bus = MutableSharedFlow<Int>()
    val readers = List(200) { async { bus.take(10).toList().sum() } }
    yield()
    repeat(10) { bus.emit(it) }
    println(readers.awaitAll().sum())
    println((1..1_000).asFlow().flatMapMerge { flowOf(it, it) }.flowOn(Dispatchers.Default).count())
}
