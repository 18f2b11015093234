// Inner, local and anonymous classes reach their surroundings from suspend code.
import kotlinx.coroutines.*

interface Source<out T> { suspend fun next(): T? }

class Shelf<T : Any>(private val items: List<T>) {
    private var reads = 0
    inner class Cursor(private var at: Int = 0) : Source<T> {
        override suspend fun next(): T? { yield(); reads++; return items.getOrNull(at++) }
        inner class Peek { suspend fun look(): String { yield(); return "${items.size}/$at/$reads" } }
    }
    fun reversed(): Source<T> = object : Source<T> {
        var at = items.size
        override suspend fun next(): T? { delay(1); reads += 10; return if (at == 0) null else items[--at] }
    }
    suspend fun <R> mapAll(change: suspend (T) -> R): List<R> = coroutineScope {
        items.map { async { reads++; change(it) } }.awaitAll()
    }
}

suspend fun <T> Source<T>.drain(): List<T> = buildList { while (true) add(next() ?: break) }

suspend fun tally(start: Int): String {
    var total = start
    data class Entry(val name: String, val amount: Int)
    open class Adder(val step: Int) { open suspend fun add(): Int { yield(); total += step; return total } }
    class Twice(step: Int) : Adder(step) { override suspend fun add(): Int { super.add(); return super.add() } }
    fun label(entry: Entry) = "${entry.name}=${entry.amount + total}"
    val entries = listOf(Adder(1), Twice(10)).mapIndexed { i, adder -> Entry("e$i", adder.add()) }
    yield()
    return entries.joinToString(transform = ::label) + " " + entries[0].copy(amount = 0)
}

fun main() = runBlocking {
    val shelf = Shelf(listOf("a", "b"))
    val cursor = shelf.Cursor()
    println(cursor.drain())
    println(shelf.reversed().drain())
    println(cursor.Peek().look())
    println(shelf.mapAll { yield(); it + it })
    println(tally(100))
    val point = object { val x = 1; suspend fun y(): Int { yield(); return x + 1 } }
    yield()
    println(point.x + point.y())
}
