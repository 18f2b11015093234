// Neighbouring buffer, conflate and flowOn calls share one channel.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*

val source = flow { for (n in 1..6) { print("e$n "); emit(n) } }

suspend fun drain(name: String, numbers: Flow<Int>) {
    numbers.collect { print("c$it "); yield() }
    println("<- $name")
}

fun main() = runBlocking {
    drain("rendezvous", source.buffer(0))
    drain("sum", source.buffer(1).buffer(2))
    drain("default gives way", source.buffer().buffer(1))
    drain("apart", source.buffer(1).map { it }.buffer(1))
    drain("conflate wins", source.buffer(5).conflate())
    drain("drop latest", source.buffer(2, BufferOverflow.DROP_LATEST))
    drain("name only", source.flowOn(CoroutineName("n")))
    drain("name and buffer", source.flowOn(CoroutineName("n")).buffer(1))
    drain("channelFlow", channelFlow { for (n in 1..4) { send(n); print("s$n ") } }.buffer(Channel.RENDEZVOUS))
    source.collectLatest { print("start$it "); yield(); print("end$it ") }
    println()
}
