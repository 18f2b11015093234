// A local data class that captures, and suspensions in array sizes.
import kotlinx.coroutines.*

suspend fun n(v: Int) = v.also { yield() }

suspend fun rank(base: Int) {
    data class Row(val id: Int, val score: Int) { fun weighted() = score * base }
    val row = Row(1, n(2))
    val (id, score) = row.copy(score = n(3))
    println("$row $id $score ${row.weighted()} ${row == Row(1, 2)} ${row.hashCode()}")
}

fun main() = runBlocking { rank(10) }
