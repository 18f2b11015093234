// References to overloaded and generic functions, handed to inline suspend functions.
import kotlin.coroutines.*

val waiting = mutableListOf<Continuation<Int>>()
val seen = StringBuilder()
suspend fun next(): Int = suspendCoroutine(waiting::add)
suspend fun logged(): Int = next().also(seen::append).let(Math::abs).also(::println)

fun main() {
    ::logged.startCoroutine(Continuation(EmptyCoroutineContext, ::println))
    waiting.removeAt(0).resume(-4)
    println(seen)
}
