import kotlin.coroutines.*
import kotlin.coroutines.intrinsics.*
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*
import kotlinx.coroutines.sync.*

suspend fun u() = yield()
suspend fun i(): Int { yield(); return 1 }
suspend fun s(): String { yield(); return "s" }
suspend fun x(): String? { yield(); return null }
suspend fun b(): Boolean { yield(); return true }

suspend fun names(): List<String> { u(); return listOf("a", "b") }
suspend fun ages(): Map<String, Int> = mapOf("a" to i())

fun main() = runBlocking {
    for (name in names()) { u(); println(name) }
    for ((index, name) in names().withIndex()) { u(); println("$index $name") }
    for ((name, age) in ages()) { u(); println("$name $age") }
    for (index in names().indices) println(index)
    for (index in names().indices.reversed()) { u(); println(index) }
    for (k in 0 until 5 step 2) for (m in 0 until k) { u(); print(m) }
    for (k in (0 until 3).reversed()) { u(); print(k) }
    for (k in 9 downTo 0 step i() + 3) { u(); print(k) }
    for ((index, k) in (4..6).withIndex()) { u(); print("$index:$k ") }
    for (c in 'a'..'f' step 2) { u(); print(c) }
    for (c in StringBuilder("xy")) { u(); print(c) }
    for (k in (1L..7L step 3).reversed()) { u(); print(k) }
    println()
}
