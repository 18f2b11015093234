// Divide and conquer with async, and a race in which the first answer wins.
import kotlinx.coroutines.*
import kotlin.random.Random

suspend fun <T : Comparable<T>> mergeSort(items: List<T>): List<T> {
    if (items.size <= 4) return items.sorted()
    val (left, right) = coroutineScope {
        val middle = items.size / 2
        val first = async { mergeSort(items.subList(0, middle)) }
        val second = async { mergeSort(items.subList(middle, items.size)) }
        first.await() to second.await()
    }
    return buildList {
        var i = 0
        var j = 0
        while (i < left.size || j < right.size) {
            add(if (j == right.size || (i < left.size && left[i] <= right[j])) left[i++] else right[j++])
        }
    }
}

suspend fun <T> race(vararg racers: suspend () -> T): T = coroutineScope {
    val winner = CompletableDeferred<T>()
    racers.forEach { racer -> launch { winner.complete(racer()) } }
    winner.await().also { coroutineContext.cancelChildren() }
}

fun main() = runBlocking(Dispatchers.Default) {
    val random = Random(7)
    val numbers = List(40) { random.nextInt(100) }
    val sorted = mergeSort(numbers)
    println("${sorted == numbers.sorted()} ${sorted.take(5)}")
    println(mergeSort("the quick brown fox jumps over it".split(" ")))
    println(race({ delay(400); "mirror" }, { delay(50); "cache" }, { awaitCancellation() }))
}
