// A computation ignores cancellation until it looks at isActive.
import kotlinx.coroutines.*

fun CoroutineScope.count(name: String, keepGoing: CoroutineScope.(Int) -> Boolean) = launch(Dispatchers.Default) {
    var next = System.currentTimeMillis()
    var i = 0
    while (keepGoing(i)) {
        if (System.currentTimeMillis() >= next) {
            println("$name ${i++}")
            next += 300L
        }
    }
}

fun main() = runBlocking {
    val deaf = count("deaf") { it < 4 }
    delay(750)
    println("cancelling")
    deaf.cancelAndJoin()
    val polite = count("polite") { isActive }
    delay(750)
    println("cancelling")
    polite.cancelAndJoin()
    val spinner = launch { while (true) yield() }
    delay(100)
    spinner.cancelAndJoin()
    println("done")
}
