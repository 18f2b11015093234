// What conflate does below each kind of concurrent operator.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*
import kotlinx.coroutines.selects.*

@OptIn(ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    val numbers = (1..5).asFlow()
    println(merge(numbers, numbers).conflate().toList())
    println(flowOf(1, 2).flatMapMerge { numbers }.conflate().toList())
    println(flowOf(1).flatMapLatest { numbers }.conflate().toList())
    val channel = Channel<Int>(1)
    println(runCatching { select<Int> { channel.onReceive { 1 }; channel.onReceiveCatching { 2 } } }.exceptionOrNull()?.message?.take(30))
    println(runCatching { channel.tryReceive().getOrThrow() })
}
