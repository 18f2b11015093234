import kotlinx.coroutines.*

// One suspension point in a loop: one label, however often the loop runs.

suspend fun total(count: Int): Int {
    var sum = 0
    for (i in 1..count) {
        val cost = price(i)
        sum += cost
    }
    return sum
}

suspend fun price(item: Int): Int {
    delay(100)
    return item * 10
}

fun main() = runBlocking {
    println("Total: ${total(3)}")
}
