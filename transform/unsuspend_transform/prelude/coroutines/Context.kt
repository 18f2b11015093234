package kotlinx.coroutines

import kotlin.coroutines.*

external class CoroutineName(name: String) : AbstractCoroutineContextElement(CoroutineName) {
    external companion object Key : CoroutineContext.Key<CoroutineName>

    val name: String

    operator fun component1(): String = name
    fun copy(name: String = this.name): CoroutineName = CoroutineName(name)
}

external interface CoroutineExceptionHandler : CoroutineContext.Element {
    external companion object Key : CoroutineContext.Key<CoroutineExceptionHandler>

    fun handleException(context: CoroutineContext, exception: Throwable): Unit
}

external inline fun CoroutineExceptionHandler(crossinline handler: (CoroutineContext, Throwable) -> Unit): CoroutineExceptionHandler

external fun handleCoroutineException(context: CoroutineContext, exception: Throwable): Unit

external interface ThreadContextElement<S> : CoroutineContext.Element {
    fun updateThreadContext(context: CoroutineContext): S
    fun restoreThreadContext(context: CoroutineContext, oldState: S): Unit
}

external fun <T> ThreadLocal<T>.asContextElement(value: T = get()): ThreadContextElement<T>
