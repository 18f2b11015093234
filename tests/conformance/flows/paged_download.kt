// Pages are fetched only as far as the collector reads.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

data class Page(val items: List<String>, val next: Int?)

suspend fun fetch(number: Int): Page {
    delay(30)
    println("fetched page $number")
    return Page(List(3) { "item${number * 3 + it}" }, (number + 1).takeIf { it < 4 })
}

fun pages(): Flow<Page> = flow {
    var cursor: Int? = 0
    while (cursor != null) {
        val page = fetch(cursor)
        emit(page)
        cursor = page.next
    }
}

@OptIn(ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    val items = pages().flatMapConcat { it.items.asFlow() }
    println(items.take(4).toList())
    println(items.first { it.endsWith("7") })
    items.withIndex().filter { it.index % 5 == 0 }.collect { println("${it.index}: ${it.value}") }
    val percent = pages().scan(0) { done, page -> done + page.items.size }.map { it * 100 / 12 }
    percent.collect { println("[" + "#".repeat(it / 25).padEnd(4) + "] $it%") }
}
