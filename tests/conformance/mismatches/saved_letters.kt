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

@JvmInline value class Id(val raw: Int)
@JvmInline value class Name(val raw: String)
@JvmInline value class Flag(val raw: Boolean)
class H(var z: Boolean, var c: Char, var n: Int, var t: String) { val by: Byte = 1
    suspend fun set() { n = i(); println() }
    suspend fun add() { n += i(); println() }
    suspend fun own() { plain(i()); println() }
    suspend fun cat() { t += s(); println() }
    suspend fun flag() { z = b(); println() }
    private var hidden = 0
    suspend fun priv() { hidden = i(); hidden += i() }
    fun plain(a: Int) = a
    fun lam(scope: CoroutineScope) = scope.launch { n = i(); plain(i()); t += s() }
}
fun plain(vararg a: Any?) {}
suspend fun l1(z: Boolean, c: Char, y: Byte, h: Short, j: Long, f: Float, d: Double, n: Int?) { u(); println() }
suspend fun l2(h: H) { val a = true; val c = 'c'; val d = h.z; val e = h.c; val f = !h.z; val g = h.n > 1; val k = h.by; u(); println() }
suspend fun l3(h: H) { val a = h.n.toByte(); val c = h.t.isEmpty(); val d = h.t[0]; val e = h.t.isBlank(); val f = h.t.isNotEmpty(); val g = h.t.first(); u(); println() }
suspend fun l4(h: H) { var a = false; u(); a = h.z; u(); if (h.n > 1) a = true; u(); println() }
suspend fun l5(h: H) { val a = b(); val c = h.t == "a"; val d = h.t != "a"; val e = h.t in listOf("a"); val f = h.t !in listOf("a"); val g = h.n in 1..2; u(); println() }
suspend fun l6(a: Id, c: Name, d: Flag, e: Id?, f: Result<Int>) { val g = Flag(true); val k = Id(2); u(); println() }
suspend fun l7() { val a: String? = null; lateinit var c: String; val d: String; val e: Int; var f: Boolean; val g = Unit; u(); d = ""; e = 1; c = d; println(c + e) }
suspend fun l8(a: String?) { if (a == null) { u(); println(a) } }
suspend fun l9(l: List<Boolean>, a: BooleanArray, c: CharArray, m: Map<Char, Boolean>) { val d = l[0]; val e = a[0]; val f = c[0]; val g = m['a'] ?: false; val h = m['a']!!; val k = m['a'] == true; u(); println() }
suspend fun l10(l: List<Boolean>, t: String) { for (a in l) u(); for (c in t) u(); for (d in 'a'..'c') u(); l.forEach { u() }; t.forEach { u() } }
suspend fun l11(h: H, o: Any) { val a = h.z && h.t.isBlank(); val c = h.z or h.z; val d = o is String; val e = o as Boolean; val f = if (h.z) h.z else h.t.isBlank(); val g = h.c + 1; val k = h.c.uppercaseChar(); val m = h.c.isDigit(); u(); println() }
suspend fun l12(h: H) { val a = run { h.z }; val c = h.let { it.n > 1 }; val d = h.t.any { it == 'a' }; val e = h.t.startsWith("a"); val f = h.t.isNullOrEmpty(); val g = listOf(1).isEmpty(); val k = listOf(1).isNotEmpty(); val m = "a" in mapOf("a" to 1); u(); println() }
val l13: suspend (Boolean, Char, Int, String, Long) -> Unit = { a, c, d, _, f -> u(); println("$a$c$f") }
val l14: suspend String.(Pair<Int, String>) -> Unit = { (a, c) -> u(); println(this + a) }
val l15: suspend (Pair<Int, String>, Int) -> Unit = { (_, c), _ -> u(); println(c); u(); println() }
suspend fun l16(p: Pair<Int, String>) { val (a, _) = p; val (c, d) = Pair(s(), i()); u(); println(d) }
suspend fun l17() { val a by lazy { 1 }; var c by kotlin.properties.Delegates.notNull<Int>(); c = i(); u(); println(a + c) }
suspend fun l18() { var a = 1; var c = "c"; val d: Int; run { d = a }; listOf(1).forEach { c += it }; u(); println(d) }
suspend fun l19() { var a = 1; val f = { a++ }; a = i(); a += i(); println() }
suspend fun l20() { var a = 1; fun g(): Int { return a }; u(); println(g()); u(); println() }
suspend fun l21(h: H, l: MutableList<String>, m: MutableMap<String, Int>) { l.add(s()); l += s(); m[s()] = i(); m["a"] = i(); l[0] = s(); h.n = i(); println(s()); plain(Pair(s(), h)); plain(null, s()) }
suspend fun l22(h: H) { println(H(true, 'c', i(), s())); println(h.t to s()); println(1 to s()); println(h.n == i()); println(h.t == s()); println(0 == i()); println(0 < i()); println(h.n.toLong() + i()) }
suspend fun l23(n: Int) { when (n) { i() -> u(); else -> s() }; when (n + 1) { 1 -> u(); i() -> s() }; when (s()) { s() -> u() }; println() }
suspend fun l24(): Int { try { val a = s(); val k = 2; return a.length } finally { u() } }
suspend fun l25(): String { val r = try { s() } finally { u() }; return r }
suspend fun l26(n: Int) { try { val a = s(); if (n > 1) return } finally { u() }; println() }
suspend fun l27(vararg a: String) { for (k in a) u(); println() }
suspend fun <T : Comparable<T>> T.l28(a: T) { u(); println(this > a) }
suspend fun l29(a: Any) { if (a is Int) { val c = a; val d = a + i(); u(); println(c) } }
suspend fun l30(d: kotlin.time.Duration) { val t = kotlin.time.TimeSource.Monotonic.markNow(); delay(d); println(t) }
suspend fun l31() { var a: String? = null; while (b()) { u(); a = s() }; var e: Throwable? = null; repeat(2) { u() }; println(e) }
suspend fun l32(h: H?) { h?.n = i(); h?.plain(i()); println(h?.t?.plus(s())); println(h!!.n + i()) }
suspend fun l33() { var a = 0; a = a + i(); a += i(); a -= i(); var c = 0L; c += i(); var t = ""; t += s(); var l = listOf(1); l += i(); println() }
suspend fun l34(a: Int) { require(b()) { "x" }; check(a > i()); println(checkNotNull(x())); print(a + i()); println(minOf(a, i())); println(a.coerceAtLeast(i())); println(Math.max(a, i())) }
suspend fun l35(a: Int) { throw IllegalStateException("a" + s(), Error(s())) }
suspend fun l36(z: Boolean) { println(z and b()); println(z == b()); println(z.toString() + s()); println("%s %s".format(z, s())); println(mapOf("a" to s(), "b" to s())); println(arrayOf(s(), s())); println(intArrayOf(i(), i())) }
suspend fun l37(a: Int?) { val c: Any = 1; val d: Int? = 2; val e: Number = 1.0; val f = a ?: 0; val g = a?.plus(1); u(); println() }
suspend fun l38() { try { u() } catch (_: Exception) { u(); println() }; for (_x in 1..2) u() }
suspend fun l39(a: Int) { val f = fun(n: Int): Int { return n + a }; class L(val k: Int); val o = L(i()); val r = ::plain; println(f(i())); println(o) }
suspend fun l40(ch: Channel<Int>, sb: StringBuilder) { ch.send(i()); sb.append(s()).append(i()); sb.appendLine(s()); System.out.println(s()); System.err.println(s()) }
