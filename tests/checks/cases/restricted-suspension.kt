import kotlin.coroutines.*
import kotlinx.coroutines.*

suspend fun <T> T.anywhere() = delay(1)

fun waits() = sequence<Int> { delay(1) } // error
fun inlined() = iterator<Int> { repeat(2) { delay(1) } } // error
suspend fun SequenceScope<Int>.extension() { yield(1); delay(1) } // error
fun copied() = sequence<Int> { val scope = this; scope.yield(1) } // error
fun outer() = sequence<Int> outer@{ sequence<Int> { this@outer.yield(1) } } // error
fun general() = sequence<Int> { anywhere() } // error

fun own(more: suspend SequenceScope<Int>.() -> Unit) = sequence<Int> { yield(1); extension(); more(); more(this) }
fun each() = sequence { listOf(1).forEach { yield(it) }; this.yieldAll(listOf(2)) }
fun blocks() = sequence { yield(runBlocking { delay(1); 1 }) }
val depth = DeepRecursiveFunction<Int, Int> { if (it == 0) 0 else callRecursive(it - 1) }
