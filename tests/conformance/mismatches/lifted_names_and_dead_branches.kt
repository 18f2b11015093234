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

class First { suspend fun work() { suspend fun step() { u(); println("first") }; step(); println() } }
class Second { suspend fun work() { suspend fun step() { u(); println("second") }; step(); println() } }
suspend fun twice(on: Boolean) {
    if (on) { suspend fun step() { u(); println("on") }; step() }
    else { suspend fun step() { u(); println("off") }; step() }
    println()
}

suspend fun String.width(): Int = i() + length
suspend fun widthOrZero(t: String?): Int = t?.width() ?: 0

const val LEVEL = 1
suspend fun chosen() = coroutineScope {
    when {
        LEVEL > 1 -> launch { u(); println("verbose") }
        LEVEL == 1 -> launch { u(); println("normal") }
        else -> launch { u(); println("quiet") }
    }
}

fun main() = runBlocking {
    First().work()
    Second().work()
    twice(true)
    twice(false)
    println(widthOrZero("ab") + widthOrZero(null))
    chosen().join()
}
