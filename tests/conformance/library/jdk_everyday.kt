import java.io.IOException
import java.lang.ref.WeakReference
import java.util.*
import java.util.function.BiFunction
import java.util.function.Consumer
import java.util.function.Predicate
import java.util.function.Supplier
import kotlin.contracts.ExperimentalContracts
import kotlin.contracts.InvocationKind
import kotlin.contracts.contract
import kotlin.reflect.KClass
import kotlinx.coroutines.*

enum class Level { LOW, MID, HIGH }
data class Task(val name: String, val cost: Int)

open class AppException(message: String, cause: Throwable? = null) : Exception(message, cause) {
    override val message: String get() = "[${javaClass.simpleName}] ${super.message}"
}

class Timeout(cause: Throwable) : AppException("too slow", cause)

class Evens(private val limit: Int) : AbstractIterator<Int>() {
    private var current = 0
    override fun computeNext() = if (current > limit) done() else setNext(current.also { current += 2 })
}

@OptIn(ExperimentalContracts::class)
inline fun <T> once(block: () -> T): T {
    contract { callsInPlace(block, InvocationKind.EXACTLY_ONCE) }
    return block()
}

@Throws(IOException::class)
fun fail(): Nothing = throw IOException("disk")

suspend fun drain(queue: Queue<Int>): Int {
    var sum = 0
    while (true) {
        val next = queue.poll() ?: break
        yield()
        sum += next
    }
    queue.peek()?.let { yield() }
    if (queue.poll() == null) yield()
    return sum
}

fun main() = runBlocking {
    println(drain(LinkedList(listOf(1, 2, 3))))
    val deque = ArrayDeque<String>()
    deque.push("b")
    deque.offerFirst("a")
    deque.addLast("c")
    println("$deque ${deque.peekLast()} ${deque.pop()} ${deque.pollLast()} ${deque.size} ${deque.first()}")
    val linked = LinkedList<Int>().apply { add(1); addFirst(0); addLast(2) }
    println("${linked.first} ${linked.last} ${linked[1]} ${linked.removeFirst()} ${linked.removeLast()} $linked")

    val byCost = PriorityQueue<Task> { a, b -> b.cost - a.cost }
    byCost += listOf(Task("a", 2), Task("b", 9))
    println(generateSequence { byCost.poll() }.map { it.name }.toList())
    val tasks = mutableListOf(Task("z", 1), Task("y", 2), Task("x", 1))
    tasks.sortWith(Comparator.comparing<Task, Int> { it.cost }.thenComparing(Task::name))
    println(tasks)
    println(PriorityQueue<Int>(Collections.reverseOrder()).apply { addAll(listOf(1, 3, 2)) }.peek())

    val levels = EnumMap<Level, Int>(Level::class.java)
    levels[Level.HIGH] = 1
    levels[Level.LOW] = 2
    println("$levels ${EnumSet.of(Level.HIGH, Level.MID)}")
    val frozen = Collections.unmodifiableList(tasks)
    println("${frozen.size} ${runCatching { frozen.add(Task("w", 0)) }} ${Arrays.toString(intArrayOf(1, 2))} ${Arrays.asList(1, 2)}")

    val key: String? = if (tasks.isEmpty()) "a" else null
    val ages = mutableMapOf("a" to 1)
    println(listOf(ages[key], key in ages, ages.containsKey(key), ages.remove(key), key in listOf("a"), mutableListOf("a").remove(key)))
    val handlers = mapOf<KClass<*>, String>(Int::class to "number", Task::class to "task", IOException::class to "io")
    println(listOf(1, tasks[0], IOException(), "s").map { handlers[it::class] })

    val error = Timeout(runCatching { fail() }.exceptionOrNull()!!)
    println("$error / ${error.localizedMessage} / ${generateSequence<Throwable>(error) { it.cause }.last()} / ${error.cause!!.stackTrace[0].methodName}")
    println("${Task::class.java.name} ${String::class.java.simpleName} ${Task::class} ${error::class.qualifiedName} ${Exception::class.java.isInstance(error)}")

    Consumer<String> { println(it) }.accept("${Supplier { 1 }.get()} ${Predicate<Int> { it > 0 }.test(1)} ${BiFunction<Int, Int, Int> { a, b -> a + b }.apply(1, 2)}")
    println(listOf(Character.isDigit('1'), Character.getNumericValue('7'), String("é".toByteArray(Charsets.UTF_8), Charsets.UTF_8), WeakReference(tasks).get()?.size))
    println(Evens(6).asSequence().toList() + once { 7 } + (1..2).iterator().nextInt())
    println(kotlin.time.Duration.parse("1h 30m").inWholeMinutes.toString() + " " + kotlin.time.Duration.parse("PT1.5S") + " " + kotlin.time.Duration.parseOrNull("soon"))
}
