// The slowest subscriber of a SharedFlow holds back emitters, unless the buffer drops values.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*

suspend fun trial(name: String, bus: MutableSharedFlow<Int>) = coroutineScope {
    println("-- $name")
    launch { bus.collect { print("fast$it ") } }
    launch { bus.onSubscription { emit(0) }.collect { repeat(3) { yield() }; print("slow$it ") } }
    yield()
    listOf(10, 20).map { base -> launch { for (n in 1..3) { bus.emit(base + n); print("sent${base + n} ") } } }.joinAll()
    print("try=${bus.tryEmit(99)} ")
    repeat(30) { yield() }
    println("cache ${bus.replayCache}")
    coroutineContext.cancelChildren()
}

fun main() = runBlocking {
    trial("no buffer", MutableSharedFlow())
    trial("replay", MutableSharedFlow(replay = 2))
    trial("extra", MutableSharedFlow(replay = 1, extraBufferCapacity = 2))
    trial("oldest", MutableSharedFlow(extraBufferCapacity = 2, onBufferOverflow = BufferOverflow.DROP_OLDEST))
    trial("latest", MutableSharedFlow(replay = 2, onBufferOverflow = BufferOverflow.DROP_LATEST))
    println(runCatching { MutableSharedFlow<Int>(onBufferOverflow = BufferOverflow.DROP_OLDEST) }.exceptionOrNull())
    println(runCatching { MutableSharedFlow<Int>(replay = -1) }.exceptionOrNull())
    println(runCatching { MutableSharedFlow<Int>(extraBufferCapacity = -2) }.exceptionOrNull())
}
