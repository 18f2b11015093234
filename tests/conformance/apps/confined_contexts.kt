// Jumps between named threads, and executors as dispatchers.
import kotlinx.coroutines.*
import java.util.concurrent.Executors

fun log(text: String) = println("[${Thread.currentThread().name}] $text")

@OptIn(DelicateCoroutinesApi::class, ExperimentalCoroutinesApi::class)
fun main() {
    newSingleThreadContext("disk").use { disk ->
        newSingleThreadContext("screen").use { screen ->
            runBlocking(screen) {
                log("start")
                withContext(disk) { log("read"); delay(20); log("read more") }
                log("draw")
            }
        }
    }
    val pool = Executors.newSingleThreadExecutor().asCoroutineDispatcher()
    runBlocking {
        launch(pool) { log("on the executor"); delay(10); log("still there") }.join()
        pool.close()
        val late = launch(pool) { log("never") }
        late.join()
        log("cancelled ${late.isCancelled}")
        launch(Dispatchers.Unconfined) { log("unconfined"); delay(20); log("woken") }
    }
}
