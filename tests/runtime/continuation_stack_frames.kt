// Walks the continuation chain the way a debugger does.
import kotlin.coroutines.*
import kotlin.coroutines.intrinsics.*
import kotlin.coroutines.jvm.internal.CoroutineStackFrame
import kotlinx.coroutines.*

suspend fun callers(): List<String> = suspendCoroutineUninterceptedOrReturn { continuation ->
    generateSequence(continuation as? CoroutineStackFrame) { it.callerFrame }
        .mapNotNull { it.getStackTraceElement() }
        .map { "${it.methodName}:${it.lineNumber}" }
        .toList()
}

suspend fun inner() {
    println(callers())
    suspendCoroutine<Unit> { println(it); it.resume(Unit) }
    suspendCoroutineUninterceptedOrReturn<Unit> { println(it); println(it::class.java.name); println(it.javaClass.simpleName) }
    yield()
}

suspend fun outer() {
    coroutineScope { inner(); yield() }
    yield()
}

suspend fun main() {
    outer()
    println("end")
}
