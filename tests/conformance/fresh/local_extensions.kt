// Local extension functions take what they capture after their receiver.
import kotlinx.coroutines.*

suspend fun n(v: Int) = v.also { yield() }

suspend fun scale(factor: Int, unit: String) {
    fun Int.scaled(extra: Int) = "${this * factor + extra}$unit"
    suspend fun String.shout() = uppercase() + n(factor)
    fun plain(extra: Int) = extra * factor
    println(n(1).scaled(n(2)))
    println(n(3).scaled(0).shout())
    println(plain(n(4)))
}

fun main() = runBlocking { scale(10, "cm") }
