// References use up class numbers, which the lambdas after them show.
import kotlinx.coroutines.*

suspend fun one() = 1.also { yield() }
fun plain(n: Int) = n
fun later(f: suspend (Int) -> Any?) = f
fun now(f: (Int) -> Any?) = f
class Box(val n: Int)

suspend fun suspendConverted() { later(::plain); coroutineScope { yield() }; yield() }
suspend fun unitConverted() { val f: suspend (Int) -> Unit = ::println; coroutineScope { f(1) }; yield() }
suspend fun constructed() { later(::Box); coroutineScope { yield() }; yield() }
suspend fun ordinary() { now(::plain); coroutineScope { yield() }; yield() }
suspend fun onReceiver() { ::one.let { }; coroutineScope { yield() }; yield() }
suspend fun valueConverted(g: (Int) -> Int) { later(g); coroutineScope { yield() }; yield() }
suspend fun inlined() { listOf(1).map(::plain); coroutineScope { yield() }; yield() }
suspend fun bound(b: Box) { later(b.n::plus); coroutineScope { yield() }; yield() }
suspend fun property() { listOf(Box(1)).asSequence().map(Box::n); coroutineScope { yield() }; yield() }
suspend fun alreadySuspend() { val f: suspend () -> Int = ::one; coroutineScope { f() }; yield() }

fun main() = runBlocking {
    suspendConverted(); unitConverted(); constructed(); ordinary(); onReceiver()
    valueConverted { it }; inlined(); bound(Box(1)); property(); alreadySuspend()
}
