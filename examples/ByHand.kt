import kotlin.coroutines.*

// No library and no threads: a suspended coroutine is an object that somebody resumes later.

var waiting: Continuation<String>? = null

suspend fun ask(question: String): String = suspendCoroutine { continuation ->
    println(question)
    waiting = continuation
}

suspend fun interview(): String {
    val name = ask("Name?")
    val city = ask("City?")
    return "$name from $city"
}

fun main() {
    ::interview.startCoroutine(Continuation(EmptyCoroutineContext) { println(it.getOrThrow()) })
    for (answer in listOf("Ada", "London")) {
        println("> $answer")
        waiting?.resume(answer)
    }
}
