import kotlinx.coroutines.*
import java.util.*

typealias Step = suspend (Map<String, Int>) -> Int

class Pipeline {
    private data class Node(val needs: List<String>, val step: Step)
    private val nodes = linkedMapOf<String, Node>()
    fun task(name: String, vararg needs: String, step: Step) { check(nodes.put(name, Node(needs.toList(), step)) == null) { "duplicate $name" } }

    fun order(): List<List<String>> {
        val waiting = nodes.mapValuesTo(TreeMap()) { it.value.needs.toMutableSet() }
        return generateSequence {
            waiting.filterValues { it.isEmpty() }.keys.toList().ifEmpty { null }?.also { ready ->
                waiting.keys.removeAll(ready.toSet())
                waiting.values.forEach { it.removeAll(ready) }
            }
        }.toList().also { require(waiting.isEmpty()) { "cycle among ${waiting.keys}" } }
    }

    suspend fun run(): Map<String, Int> = order().fold(emptyMap()) { done, level ->
        val started = coroutineScope { level.associateWith { name -> async { nodes.getValue(name).run { step(done.filterKeys(needs::contains)) } } } }
        val results = started.mapValues { it.value.await() }
        done + results
    }
}

class Limiter(private val permits: Int, private val window: Long) {
    private val stamps: Deque<Long> = LinkedList()
    fun allow(now: Long): Boolean {
        while (stamps.peekFirst()?.let { now - it >= window } == true) stamps.pollFirst()
        return (stamps.size < permits).also { if (it) stamps.offerLast(now) }
    }
}

fun balanced(text: String): Boolean {
    val pairs = "([{".zip(")]}").toMap()
    val open = Stack<Char>()
    for (c in text) when (c) {
        in pairs -> open.push(c)
        in pairs.values -> if (open.empty() || pairs[open.pop()] != c) return false
    }
    return open.isEmpty()
}

fun main() = runBlocking {
    val pipeline = Pipeline().apply {
        task("link", "compile", "assets") { it.values.sum() }
        task("compile", "fetch") { delay(20); it.values.single() * 2 }
        task("assets") { delay(10); 5 }
        task("fetch") { 7 }
    }
    println("${pipeline.order()} ${pipeline.run()}")
    pipeline.task("a", "b") { 0 }
    pipeline.task("b", "a") { 0 }
    println(runCatching { pipeline.run() }.exceptionOrNull()?.message)
    println(Limiter(2, 100).let { limiter -> (0L..250L step 50).map(limiter::allow) })
    println(listOf("(a[b]{})", "(]", "((").map(::balanced))
    val slots = listOf(9..11, 1..3, 2..5, 11..12).sortedBy(IntRange::first).fold(mutableListOf<IntRange>()) { merged, next ->
        merged.apply { if (lastOrNull()?.contains(next.first) == true) set(lastIndex, last().first..maxOf(last().last, next.last)) else add(next) }
    }
    println("$slots ${slots.sumOf { it.count() }} ${(1..12).filter { hour -> slots.none { hour in it } }}")
}
