// suspend fun main has no dispatcher, so it goes on wherever it was resumed.
import kotlinx.coroutines.*
import kotlin.coroutines.*

fun where() = Thread.currentThread().name.substringBefore("-worker")

suspend fun main() {
    println("${where()} $coroutineContext ${coroutineContext[Job]} ${coroutineContext.isActive}")
    yield()
    delay(20)
    println(where())
    val sum = coroutineScope {
        val parts = List(3) { async { delay(50); it + 1 } }
        launch { println("child on ${where()}") }
        parts.awaitAll().sum()
    }
    println("$sum on ${where()}")
    println(Dispatchers.IO { "invoked on ${where()}" })
}
