// Subscribers that leave and join change who is woken first, and free a waiting emitter.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

fun main() = runBlocking {
    val level = MutableStateFlow(0)
    fun watch(name: String) = launch { level.collect { print("$name$it ") } }
    val first = listOf("a", "b", "c").map { watch(it) }
    yield()
    first[0].cancelAndJoin()
    val second = listOf("d", "e", "f").map { watch(it) }
    yield()
    println(level.getAndUpdate { it + 1 })
    yield()
    (first + second).forEach { it.cancelAndJoin() }
    val eager = launch(Dispatchers.Unconfined) { level.collect { print("u$it "); if (it == 2) level.value = 3 } }
    println(level.updateAndGet { it + 1 })
    eager.cancel()

    val bus = MutableSharedFlow<String>()
    val counts = launch { bus.subscriptionCount.collect { println("count $it") } }
    val stuck = launch { bus.collect { println("stuck on $it"); awaitCancellation() } }
    yield()
    bus.emit("one")
    launch { bus.emit("two"); println("two is out") }
    yield()
    launch { println("late reader got ${bus.first()}") }
    delay(50)
    println("the stuck reader leaves")
    stuck.cancelAndJoin()
    delay(50)
    counts.cancel()
}
