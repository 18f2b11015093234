// A suspension in the size of an array that has an initialiser.
import kotlinx.coroutines.*

suspend fun n(v: Int) = v.also { yield() }

suspend fun build() {
    println(IntArray(n(3)) { it * 2 }.sum())
    println(Array(n(2)) { "v${n(it)}" }.toList())
    println(List(n(2)) { n(it) })
}

fun main() = runBlocking { build() }
