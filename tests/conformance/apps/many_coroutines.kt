// Ten thousand coroutines are cheap, and word counts merge safely across workers.
import kotlinx.coroutines.*
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.ConcurrentLinkedQueue

fun main() = runBlocking {
    val total = (1..10_000).map { n -> async { delay(100); n.toLong() } }.sumOf { it.await() }
    println(total)
    val lines = ConcurrentLinkedQueue(listOf("a b a", "b c", "a c c c"))
    val counts = ConcurrentHashMap<String, Int>()
    List(3) {
        launch(Dispatchers.Default) {
            while (true) {
                val line = lines.poll() ?: break
                for (word in line.split(" ")) counts.merge(word, 1, Int::plus)
                yield()
            }
        }
    }.joinAll()
    for ((word, count) in counts) if (count < 3) counts.remove(word)
    println(counts.toSortedMap())
}
