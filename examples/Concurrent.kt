import kotlinx.coroutines.*

// Each `async` block is a machine of its own. `run --trace` shows them taking turns on one thread.

suspend fun brew(drink: String, millis: Long): String {
    println("start $drink")
    delay(millis)
    println("$drink is ready")
    return drink
}

fun main() = runBlocking {
    val tea = async { brew("tea", 300) }
    val coffee = async { brew("coffee", 200) }
    println("serving ${tea.await()} and ${coffee.await()}")
}
