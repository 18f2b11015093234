// Unsigned numbers wrap, compare and print, also across a suspension.
import kotlinx.coroutines.*

suspend fun hash(text: String): UInt {
    var h = 2166136261u
    for (c in text) {
        h = (h xor c.code.toUInt()) * 16777619u
        yield()
    }
    return h
}

fun main() = runBlocking {
    val h = hash("abc")
    println("$h ${h.toString(16)} ${h.toInt()} ${h shr 4} ${h % 10u} ${h > 5u}")
    val big: ULong = 18446744073709551615uL
    yield()
    println(big / 2u)
    println(0u - 1u == UInt.MAX_VALUE)
    println((-1).toByte().toUByte().toInt())
}
