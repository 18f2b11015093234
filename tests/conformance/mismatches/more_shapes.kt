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

sealed interface Ev { data class Add(val n: Int, val t: String) : Ev; data object Stop : Ev }
data class St(val a: Int = 0, val t: String = "", val on: Boolean = false, val l: List<Int> = emptyList())
class Repo(private val api: suspend (Int) -> String, val parent: Repo? = null) {
    var st = St(); val cache = mutableMapOf<Int, String>(); val counts = IntArray(3); lateinit var late: String
    val flow = MutableStateFlow(St())
    suspend fun m1() { st = st.copy(t = s()); println() }
    suspend fun m2() { st = st.copy(on = b(), a = i()); println() }
    suspend fun m3(k: Int) = cache[k] ?: api(k).also { cache[k] = it }
    suspend fun m4(k: Int) { counts[k] += i(); counts[i()]++; cache[k] += s(); late = s() }
    suspend fun m5(k: Int): String = parent?.m5(k)?.takeIf { it.isNotEmpty() } ?: api(k)
    suspend fun m6() { flow.update { it.copy(t = s()) }; flow.value = St(i()); flow.emit(St(t = s())); println() }
    suspend fun m7(e: Ev) { when (e) { is Ev.Add -> { val n = e.n; u(); println(n) }; Ev.Stop -> u() }; println() }
    suspend fun m8(e: Ev) { if (e is Ev.Add) { val (n, t) = e; u(); println(n) } }
    inner class In { suspend fun m() { st = St(i()); cache[1] = s() } }
    companion object { var made = 0; suspend fun make() { made += i(); made = i() } }
    suspend fun m9() { made += i(); Repo.made = i() }
    fun m10(scope: CoroutineScope, k: Int) = scope.launch { cache[k] = api(k); st = st.copy(a = k, t = s()); counts[k] += i() }
}
var top = 0
var topText = ""
suspend fun g1() { top += i(); topText += s(); top = top * i() }
suspend fun g2(e: Ev?) { val r = when { e == null -> return; b() -> s(); else -> throw Error(s()) }; u(); println(r) }
suspend fun g3(a: Int) { val r = a + (if (b()) i() else 2); val q = "x" + (x() ?: s()); println(r + (x()?.length ?: i())) }
suspend fun g4(l: List<Int>) { val it = l.iterator(); while (it.hasNext()) { val e = it.next(); if (e > i()) continue; u() } }
suspend fun g5(ch: Channel<Int>) { while (true) { val r = ch.receiveCatching(); val v = r.getOrNull() ?: break; u(); println(v) } }
suspend fun g6(a: Channel<Int>, c: Channel<String>) { while (true) { val r = kotlinx.coroutines.selects.select<String> { a.onReceive { u(); "$it" }; c.onReceive { it } }; println(r) } }
suspend fun g7(): Int { var k = 0; while (true) { try { return i() } catch (e: Exception) { if (++k > 2) throw e; delay(k * 10L) } finally { println(k) } } }
suspend fun g8(n: Int): Result<Int> = try { Result.success(i()) } catch (e: CancellationException) { throw e } catch (e: Exception) { Result.failure(e) }
suspend fun g9(n: Int) { val r = g8(n); r.onSuccess { u() }; println(g8(n).getOrThrow() + i()); println(r.getOrNull()) }
suspend fun g10(n: Int) { outer@ for (a in 0 until n) { for (c in 0 until a) { try { if (b()) continue@outer; val t = s(); if (b()) break@outer } finally { u() } } } }
suspend fun g11(t: String?) { val n: Int = t?.toIntOrNull() ?: run { u(); return }; delay(n.toLong()); println() }
suspend fun <T> g12(times: Int, f: suspend () -> T): T { var last: Throwable? = null; repeat(times) { try { return f() } catch (e: Exception) { last = e }; delay(1) }; throw last!! }
suspend fun g13() { val d: Double = 1.5 * i(); val f = 2f + i(); var c = 'a'; c += i(); var h: Long = 1; h *= i(); h = h shl i(); u() }
suspend fun g14(a: Int?, c: Long, t: String?) { println(a == i()); println(c == i().toLong()); println(t == s()); println(t === s()); println(c > i()); println(1.0 == i().toDouble()); println(false == b()) }
suspend fun g15(l: List<Int>) { println(i() in l); println(i() !in 1..i()); println(s() in setOf("a", s())); println(l[i()]); println(l + i()); println(i() in 0 until l.size) }
suspend fun g16(): Pair<Int, String> = i() to s()
suspend fun g17() = St(i(), s(), b(), listOf(i()))
suspend fun g18() = Triple(1, s(), i())
suspend fun g19(f: suspend Int.(String) -> Unit, p: (Int, String) -> Unit) { 1.f(s()); f(i(), s()); p(1, s()); println() }
suspend fun g20(sb: StringBuilder) { with(sb) { append(s()); appendLine("a${i()}") }; sb.apply { append(i()) }.append(s()) }
suspend fun g21() { var a: Int? = null; var t: String? = null; try { a = i(); t = s() } finally { u(); println(a) } }
suspend fun g22(n: Int) { val r: String; try { r = s() } catch (e: Exception) { u(); return }; u(); println(r) }
suspend fun g23(n: Int) { var best = Int.MIN_VALUE; var found = false; for (k in 1..n) { if (b()) found = true; best += i() }; println(found) }
fun g24(n: Int) = flow { var prev: Int? = null; (1..n).asFlow().collect { v -> prev?.let { emit(it + v) }; prev = v }; emit(0) }
fun g25(l: List<List<Int>>) = sequence { for (a in l) { if (a.isEmpty()) continue; yieldAll(a); a.forEach { yield(it) } } }
suspend fun SequenceScope<Int>.g26(n: Int) { if (n > 0) { g26(n - 1); yield(n); g26(n - 1) } }
fun g27(p: Pair<Int, String>, t: String?, n: Int) = suspend { val (a, c) = p; t?.let { u() }; when (n) { i() -> u(); 2 -> u() }; println(t ?: s()); println(n in 0..i()) }
suspend fun g28(a: Any) { when (a) { is String -> for (c in a) u(); is List<*> -> for (e in a) u(); is IntArray -> for (e in a) u(); is Int -> repeat(a) { u() } } }
suspend fun g29(n: Int) { val o = object { var k = 0 }; o.k += i(); val arr = Array(n) { IntArray(n) }; arr[0][1] = i(); arr[i()][0] += i() }
suspend fun g30(t: String) { var x = 0; while (x < 3) { val y = x++; launchIt { println(y) }; u() }; x = x++ + i(); println(--x + i()) }
fun launchIt(f: suspend () -> Unit) {}
suspend fun g31() { val r = withTimeoutOrNull(10) { s() } ?: return; val (a, c) = coroutineScope { async { 1 } to async { 2 } }; println(a.await() + c.await()) }
suspend fun g32(c: java.io.Closeable): String { c.use { return s() } }
suspend fun g33(m: Mutex): Int { m.lock(); try { if (b()) return 1; return i() } finally { m.unlock() } }
suspend fun g34(l: List<Int>) { l.forEach { try { if (b()) return@forEach; if (b()) return } finally { u() } }; println() }
suspend fun g35(l: List<Int>) { val r = l.map { try { if (b()) return@map 0; i() } finally { u() } }; println(r) }
suspend fun g36(n: Int) { val t = """a ${s()}
  | b $n ${i()}""".trimMargin(); println(t); check(b()) { "x ${s()}" }; require(n > 0) { s() } }
suspend fun g37(n: Int) { u(); val z = n > 1; val k: Byte = 1; val sh = n.toShort(); var on = b(); on = !on; u(); on = b(); u(); println(on) }
suspend fun g38(d: kotlin.time.Duration) { val e = d * i(); println(d + e); println(listOf(d).map { u(); it }); withTimeout(d) { u() }; println() }
suspend fun g39(l: List<Int>) { var sum = 0; for (e in l) sum += e * i(); l.forEach { sum += i() }; val m = HashMap<Int, Int>(); m[1] = (m[1] ?: 0) + i(); m.merge(1, i(), Int::plus); m += 1 to i() }
suspend fun g40(n: Int) { val a = object : Runnable { override fun run() { println(n) } }; u(); val r = Runnable { println(n) }; u(); a.run() }
suspend fun g41(t: String?) { if (t.isNullOrBlank()) return; val z = t; u(); println(z.length + i()); t!!.let { u() }; (t as String).also { u() } }
suspend fun g42() { lateinit var j: Job; coroutineScope { j = launch { u() } }; j.join(); println() }
suspend fun g43(n: Int) { try { try { u() } catch (e: Error) { u(); throw e } finally { u() } } catch (e: Exception) { u() } }
suspend fun g44(n: Int): String { return try { s() } catch (e: Exception) { u(); "x" } finally { u() } }
suspend fun g45(n: Int): Int = try { i() } finally { u() }
suspend fun g46(n: Int) = try { u() } finally { u() }
val g47 = suspend { try { s() } finally { u() } }
val g48: suspend () -> Unit = { try { i() } finally { u() } }
val g49: suspend () -> Unit = { try { u() } finally { u() } }
val g50 = suspend { try { u() } finally { u() } }
suspend fun g51(m: Mutex) { m.withLock { try { u() } finally { u() } }; run { try { s() } finally { u() } }; println() }
suspend fun g52(n: Int) { try { i() } finally { u() }; try { s() } catch (e: Error) { 1 } finally { u() }; println() }
fun g53(scope: CoroutineScope) = scope.launch { try { repeat(3) { u() } } finally { withContext(NonCancellable) { u() } } }
fun g54(scope: CoroutineScope) = scope.async { try { if (b()) return@async 1; i() } finally { u() } }
fun g55(scope: CoroutineScope) = scope.launch { try { if (b()) return@launch; i() } finally { u() } }
