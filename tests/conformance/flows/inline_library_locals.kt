// Suspending inside the library's inline functions saves their parameters and locals too.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*
import kotlinx.coroutines.selects.*
import kotlinx.coroutines.sync.*

suspend fun step(n: Int): Int { yield(); return n + 1 }

suspend fun locks(mutex: Mutex, seats: Semaphore): Int {
    val a = mutex.withLock("me") { step(1) }
    return seats.withPermit { step(a) } + mutex.withLock { step(a) }
}

suspend fun updates(state: MutableStateFlow<Int>) {
    state.update { step(it) }
    println(state.getAndUpdate { step(it) })
    println(state.updateAndGet { step(it) })
}

suspend fun channels(source: Channel<Int>) {
    source.receiveCatching().onSuccess { step(it) }.onFailure { step(0) }.onClosed { step(0) }
    println(source.tryReceive().getOrElse { step(9) })
    source.consumeEach { println(step(it)) }
    source.consume { println(step(0)) }
}

suspend fun terminals(numbers: Flow<Int>): Int {
    numbers.collectIndexed { index, n -> println(index + n) }
    val sum = numbers.fold(0) { total, n -> total + n }
    return step(sum)
}

suspend fun indexedLast(numbers: Flow<Int>) = numbers.collectIndexed { index, n -> println(index * n) }

@OptIn(ExperimentalCoroutinesApi::class)
suspend fun selections(source: Channel<Int>) {
    whileSelect { onTimeout(1) { false } }
    println(selectUnbiased<Int> { source.onReceiveCatching { 1 } })
}

suspend fun forever(state: StateFlow<Int>) { state.collect { println(it) } }

fun main() = runBlocking {
    println(locks(Mutex(), Semaphore(1)))
    updates(MutableStateFlow(0))
    val source = Channel<Int>(5)
    repeat(3) { source.send(it) }
    source.close()
    channels(source)
    println(terminals(flowOf(1, 2)))
    indexedLast(flowOf(3, 4))
    selections(source)
    println(withTimeoutOrNull(50) { forever(MutableStateFlow(8)) })
}
