// Continuation-passing written by hand, beside what the compiler makes.
import kotlin.coroutines.*
import kotlin.coroutines.intrinsics.*

typealias K<T> = (T) -> Unit
sealed class Trampoline<out T> {
    class Done<T>(val v: T) : Trampoline<T>()
    class More<T>(val next: () -> Trampoline<T>) : Trampoline<T>()
}
tailrec fun <T> Trampoline<T>.run(): T = when (this) { is Trampoline.Done -> v; is Trampoline.More -> next().run() }
fun even(n: Int): Trampoline<Boolean> = if (n == 0) Trampoline.Done(true) else Trampoline.More { even(n - 2) }
fun add(a: Int, b: Int, k: K<Int>) = k(a + b)
suspend fun <T> await(f: (K<T>) -> Unit): T = suspendCoroutine { c -> f(c::resume) }
fun <A, B, R> ((A, B, K<R>) -> Unit).suspending(): suspend (A, B) -> R = { a, b -> await { this(a, b, it) } }
suspend inline fun <T> callCC(crossinline f: (Continuation<T>) -> Any?): T = suspendCoroutineUninterceptedOrReturn { f(it) }
suspend inline fun here() = coroutineContext
inline fun <T> Continuation<T>.logged(crossinline log: (Result<T>) -> Unit) = object : Continuation<T> {
    override val context: CoroutineContext get() = this@logged.context
    override fun resumeWith(result: Result<T>) { log(result); this@logged.resumeWith(result) }
}

suspend fun main() {
    println(even(20000).run())
    val plus = ::add.suspending()
    println(plus(plus(1, 2), await { add(3, 4, it) }))
    println(callCC<Int> { 5 } + callCC<Int> { it.logged(::println).resume(6); COROUTINE_SUSPENDED })
    println(here() === EmptyCoroutineContext)
    @Suppress("UNCHECKED_CAST")
    val raw = plus as Function3<Int, Int, Continuation<Int>, Any?>
    println(raw(8, 9, Continuation(EmptyCoroutineContext) { }))
}
