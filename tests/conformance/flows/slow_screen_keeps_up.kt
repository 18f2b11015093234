// Three ways for a slow screen to deal with a fast stock feed.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

data class Quote(val symbol: String, val price: Double)

fun quotes(): Flow<Quote> = flow {
    var price = 10.0
    repeat(4) {
        delay(150)
        price *= 1.05
        emit(Quote("ACME", price))
    }
}.flowOn(Dispatchers.Default)

suspend fun draw(how: String, quote: Quote) {
    delay(375)
    println("$how ${quote.symbol} ${"%.2f".format(quote.price)}")
}

fun main() = runBlocking<Unit> {
    quotes().collect { draw("all", it) }
    quotes().conflate().collect { draw("conflated", it) }
    quotes().collectLatest { draw("latest", it) }
    val (rising, falling) = quotes().map { it.price }.toList().zipWithNext().partition { (a, b) -> b > a }
    println("${rising.size} up, ${falling.size} down")
}
