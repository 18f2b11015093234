package kotlin

import kotlin.coroutines.*
import kotlin.coroutines.intrinsics.*

class DeepRecursiveFunction<T, R>(private val block: suspend DeepRecursiveScope<T, R>.(T) -> R) {
    internal fun start(value: T, steps: ArrayDeque<() -> Unit>, completion: Continuation<R>): Unit =
        suspend { block(DeepRecursiveScope(this, steps), value) }.startCoroutine(completion)
}

operator fun <T, R> DeepRecursiveFunction<T, R>.invoke(value: T): R {
    val steps = ArrayDeque<() -> Unit>()
    var outcome: Result<R>? = null
    start(value, steps, Continuation<R>(EmptyCoroutineContext) { outcome = it })
    while (steps.isNotEmpty()) steps.removeLast()()
    return outcome!!.getOrThrow()
}

/** Each call and each return is a step of one loop, so the depth is kept on the heap. */
@RestrictsSuspension
class DeepRecursiveScope<T, R> internal constructor(
    private val function: DeepRecursiveFunction<T, R>,
    private val steps: ArrayDeque<() -> Unit>,
) {
    suspend fun callRecursive(value: T): R = function.callRecursive(value)

    suspend fun <U, S> DeepRecursiveFunction<U, S>.callRecursive(value: U): S {
        val callee = this
        return suspendCoroutineUninterceptedOrReturn<S> { caller ->
            val returning = Continuation<S>(EmptyCoroutineContext) { result -> steps.addLast { caller.resumeWith(result) } }
            steps.addLast { callee.start(value, steps, returning) }
            COROUTINE_SUSPENDED
        }
    }
}
