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

fun take(f: suspend () -> Unit) {}
inline fun <T> timed(tag: String, f: () -> T): T { val start = tag.length; val r = f(); println(start); return r }
inline fun <T> outer(n: Int, f: (Int) -> T): T { val o = n + 1; return timed("x") { val m = o; f(m) } }
inline fun passes(f: () -> Unit) = timed("p", f)
suspend inline fun <T> retry(times: Int = 3, wait: Long = 10, f: (Int) -> T): T { repeat(times - 1) { k -> try { return f(k) } catch (e: Exception) { delay(wait) } }; return f(times) }
suspend inline fun pause(n: Int) { val t = s(); u(); println(t + n) }
suspend inline fun <T> viaSuspend(f: suspend () -> T): T { u(); return f() }
inline fun <T> T.ext(f: T.() -> Unit): T { f(); return this }
inline fun <reified T> Any.ifIs(f: (T) -> Unit) { if (this is T) f(this) }
inline fun later(crossinline f: suspend () -> Unit) = take { u(); f() }
inline fun wraps(crossinline f: () -> Unit) = take { u(); f() }
inline fun unrelated(f: () -> Unit) { take { u() }; f() }
suspend inline fun <T> io(crossinline f: suspend () -> T): T = withContext(Dispatchers.IO) { f() }
inline fun withDefault(f: () -> Unit = { println() }, g: () -> Unit) { f(); g() }
class Lock { var held = 0; inline fun <T> with(f: () -> T): T { held++; try { return f() } finally { held-- } }
    suspend fun own() { with { u() } }
    private suspend inline fun step(a: Int) { u(); println(a + held) }
    suspend fun steps() { step(1); step(i()) } }
object Tools { inline fun go(f: () -> Unit) { f(); println() } }
inline val String.twice get() = this + this
suspend fun c1() { timed("a") { u() } }
suspend fun c2(t: String) { println(timed(t) { s() }); println(t + timed(t) { s() }) }
suspend fun c3() { outer(1) { u(); println(it) }; println() }
suspend fun c4() { passes { u() }; println() }
suspend fun c5() { println(retry { i() }) }
suspend fun c6(n: Int) { println(retry(n, 5) { s() }) }
suspend fun c7(n: Int) { pause(n); pause(2); run { pause(3) }; println() }
suspend fun c8() { println(viaSuspend { s() }); println(viaSuspend(::s)) }
suspend fun c9(t: String) { t.ext { u(); println(length) }; t.ifIs<String> { u() }; println() }
fun c10(n: Int) { later { i(); println(n) }; wraps { println(n) }; unrelated { }; take { u() } }
suspend fun c11(n: Int) { println(io { i() + n }); take { io { s() }; u() } }
suspend fun c12(l: Lock) { l.with { u() }; println(l.with { i() }); Tools.go { u() }; withDefault { u() }; println(s().twice) }
fun c13(n: Int, t: String) = suspend { timed(t) { u(); println(n) }; pause(n); t.let { u(); println(n) }; println(retry(n) { i() + n }) }
suspend fun c14(f: () -> Unit) { timed("a", f); timed("a", ::println); listOf(1).forEach(::println); u(); listOf(1).map { i() }.forEach { pause(it) } }
suspend fun c15(l: List<Int>): Int { l.forEach { a -> l.forEach { c -> if (a > c) return i(); u() } }; return 0 }
suspend fun c16(m: Mutex, l: Lock): Int { m.withLock { if (b()) return 1; u() }; l.with { return i() } }
suspend fun c17(t: String?) { t?.let { u() } ?: run { u() }; t?.also { u() }?.run { s() }?.takeIf { b() }?.apply { u() }; with(t) { u() }; println() }
suspend fun c18() { runCatching { s() }.onSuccess { u() }.onFailure { u() }.map { i() }.recover { i() }.fold({ u() }, { u() }); println() }
suspend fun c19(m: MutableMap<String, Int>) { m.getOrPut("a") { i() }; m.forEach { (k, v) -> u() }; println(m.mapValues { s() }); println(m.getOrElse("b") { i() }) }
suspend fun c20(c: java.io.Closeable) { c.use { u() }; println(buildList { add(s()) }); println(buildString { append(s()) }); println(kotlin.system.measureTimeMillis { u() }); println(kotlin.time.measureTime { u() }) }
suspend fun c21(t: String) { var n = 0; timed(t) { n += i() }; suspendCancellableCoroutine<Int> { it.resume(n) }; suspendCoroutine<Int> { c -> c.resume(t.length) }; println() }
suspend fun c22(t: String) { run { suspendCancellableCoroutine<Int> { it.resume(1) } }; println(t + suspendCoroutine<Int> { it.resume(1) }); timed(t) { coroutineScope { launch { u() } } }; println() }
suspend fun c23(ch: Channel<Int>, l: List<Int>) { l.forEach { ch.consumeEach { u() } }; l.map { Mutex().withLock { i() } }; println() }
suspend fun c24(l: List<Int>) = coroutineScope { l.map { async { i() + it } }.awaitAll().forEach { launch { u() }.join() } }
suspend fun c25(l: List<Int>) { l.forEach(fun(k: Int) { if (k > 1) return; println() }); for (k in l) { run { if (b()) continue; if (b()) break }; u() } }
class Vm(val scope: CoroutineScope, val l: List<Int>) { var n = 0; fun go(t: String) = scope.launch { l.forEach { u(); n += it; println(t) }; runCatching { s() }.onSuccess { n = i() }; repeat(2) { launch { u() }.join() } } }
suspend fun c26(t: String) { println(t.ifEmpty { s() }); println(t.let(::println)); synchronized(t) { println() }; println(requireNotNull(x()) { t }); println(Array(2) { s() }); println(List(2) { s() }) }
inline fun <T> Flow<T>.each(crossinline f: suspend (T) -> Unit): Flow<T> = flow { collect { f(it); emit(it) } }
fun c27(f: Flow<Int>) = f.each { u() }.onEach { u() }
suspend inline fun nested(f: () -> Unit) { pause(1); f(); listOf(1).forEach { u() } }
suspend fun c28() { nested { u() }; println() }
