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

class Account(val name: String) {
    var total = 0
    suspend fun usesThisLater(a: Int, t: String) { u(); println(name + a); u(); println(t) }
    suspend fun usesThisEarlier(a: Int) { println(name); u(); println(a) }
    suspend fun adds() { total += i(); println() }
    suspend fun String.extension() { u(); println(this + name) }
    fun launches(scope: CoroutineScope, a: Int) = scope.launch { u(); total += a; launch { u() }; u() }
}
open class Base { open suspend fun work(a: Int) { u(); println(this); u(); println(a) } }
object Single { var n = 0; suspend fun work(a: Int) { u(); n += a; u(); help() }; fun help() {} }
suspend fun dead(a: Int, t: String) { val k = a + 1; val r = s(); u(); println(r); u(); println(k) }
suspend fun inlined(l: List<Int>) { l.forEach { u() }; println(l.map { s() + it }); repeat(2) { u() } }
suspend fun loops(n: Int, a: IntArray, l: List<String>) { for (k in 0 until n) u(); for (e in a) u(); for (e in l) { u(); println(e) } }
suspend fun cleans(m: Mutex): Int { try { val t = s(); return t.length } finally { m.withLock { u() } } }
suspend fun boxed() { var n = 0; run { n++ }; u(); println(n); var t: String? = null; u(); println(t) }
suspend fun texts(a: Int, t: String) {
    println("${s()}")
    println("a${s()}b${i()}c")
    println("$a and $t: ${s()}")
    println(t + s() + a + s())
    println(s() + "x" + 1 + 'c' + s())
    println("${a > 1} ${t[0]} ${a * 2L} ${s()}")
    println(a.toString() + s())
    var all = t
    all += s()
    println(all)
}
val lambda: suspend String.(Int, String) -> Unit = { a, t -> u(); println(this); u(); println(a); println(t + s()) }
val unusedLater: suspend (String) -> Unit = { t -> println(t); u(); u() }
suspend fun tail(c: Boolean) { if (c) u() else i() }
suspend fun tailValue(t: String?) = t ?: s()
suspend fun bridge(t: String): Int { val r = suspendCancellableCoroutine { it.resume(t.length) }; return r + 1 }
suspend fun local(a: Int) { suspend fun g(t: String) { u(); println(t + a) }; g("x"); println() }
suspend fun collects(f: Flow<Int>, t: String) = f.collect { u(); println(t + it) }
fun numbers(n: Int) = sequence { for (k in 0..n) yield(k); yield(0) }
