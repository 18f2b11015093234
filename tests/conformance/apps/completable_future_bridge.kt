// CompletableFuture chains, and coroutines on either side of them.
import kotlinx.coroutines.*
import kotlinx.coroutines.future.*
import java.util.concurrent.CompletableFuture

fun price(item: String): CompletableFuture<Int> = CompletableFuture.supplyAsync {
    Thread.sleep(30)
    require(item.isNotEmpty()) { "no item" }
    item.length * 10
}

fun main() = runBlocking {
    println(price("tea").thenApply { it + 1 }.thenCompose { n -> price("x".repeat(n)) }.get())
    println(price("tea").thenCombine(price("cake")) { a, b -> a + b }.join())
    println(price("").exceptionally { println(it.message); -1 }.get())
    println(price("coffee").await())
    try { price("").await() } catch (e: IllegalArgumentException) { println("await: ${e.message}") }
    val answer = future { delay(20); 42 }
    answer.thenAccept { println("accepted $it") }
    println(answer.await())
}
