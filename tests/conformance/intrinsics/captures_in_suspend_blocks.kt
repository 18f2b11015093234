// In a suspend lambda, what the block of suspendCoroutine captures is copied to slots and saved.
import kotlinx.coroutines.*
import kotlin.coroutines.*

class Desk(private val name: String) {
    fun open(scope: CoroutineScope) = scope.launch {
        suspendCancellableCoroutine<Unit> { println(name); it.resume(Unit) }
        println("open")
    }
}

fun CoroutineScope.serve(text: String, count: Int, loud: Boolean) {
    var served = 0
    launch { suspendCancellableCoroutine<Unit> { println("$loud $count $text ${++served} $isActive"); it.resume(Unit) } }
    launch { println(suspendCoroutine<String> { it.resume(text + count) }) }
    launch { repeat(2) { n -> suspendCoroutine<Unit> { println("$text $n"); it.resume(Unit) } } }
}

fun main() = runBlocking {
    Desk("front").open(this)
    serve("tea", 2, true)
}
