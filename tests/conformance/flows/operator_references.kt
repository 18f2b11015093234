// Operators take function references and values as well as lambdas.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*

data class User(val id: Int, val name: String, val active: Boolean)

class Directory {
    suspend fun load(id: Int): User { delay(10); return User(id, "user$id", id % 2 == 1) }
    fun friends(user: User): Flow<Int> = flowOf(user.id * 10)
}

suspend fun show(text: String) { yield(); println(text) }

@OptIn(ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    val directory = Directory()
    val users = (1..3).asFlow().map(directory::load).filter { it.active }
    users.map { it.name }.onEach(::println).collect(::show)
    println(users.flatMapConcat(directory::friends).reduce(Int::plus))
    println(combine(flowOf(1), flowOf("a"), ::Pair).first())
    println(combine(flowOf(1), flowOf("a"), flowOf(true), ::User).first())
    println(flowOf(1).zip(flowOf(2), ::Pair).map { (a, b) -> a + b }.single())
    val double: suspend (Int) -> Int = { it * 2 }
    println(flowOf(1, 2).map(double).mapLatest(double).toList())
    val sink = MutableSharedFlow<Int>(replay = 3)
    flowOf(5, 6).collect(sink)
    flowOf(7).onEach(sink::emit).launchIn(this).join()
    println(sink.replayCache)
    val out = Channel<Int>(3)
    flowOf(8, 9).collect(out::send)
    out.close()
    println(out.toList())
    println(combine(flowOf(1), flowOf(2), flowOf(3), flowOf(4), flowOf(5), flowOf(6)) { all -> all.joinToString("") }.last())
}
