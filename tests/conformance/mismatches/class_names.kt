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
fun two(a: suspend () -> Unit = { u() }, c: suspend () -> Unit = { u() }) {}
fun plain(f: () -> Unit) {}
fun nothing() {}
class Outer(val first: suspend () -> Unit = { u() }) {
    val p = suspend { u() }
    val q: suspend () -> Unit get() = { u() }
    var w: Int = 0
        get() { take { u() }; return field }
        set(v) { take { u() }; field = v }
    val z by lazy { suspend { u() } }
    init { take { u() }; val local = suspend { u() } }
    constructor(n: Int) : this({ u() }) { take { u() } }
    init { take { u() } }
    class Nested { suspend fun m() { u(); u() } }
    inner class Inner { suspend fun m() { u(); u() } }
    companion object { suspend fun m() { u(); u() }; val c = suspend { u() }; init { take { u() } } }
    suspend fun m() { u(); take { u() } }
    suspend fun m(a: Int) { u(); take { u() } }
    suspend fun M(a: String) { u(); u() }
    internal suspend fun hidden() { u(); u() }
    @JvmName("other") suspend fun renamed() { u(); u() }
    suspend fun String.ext() { u(); println(this + first) }
    private suspend fun priv() { u(); u() }
    fun p() { take { u() } }
}
object Single { val p = suspend { u() }; suspend fun m() { u(); u() }; init { take { u() } } }
enum class Way(val f: suspend () -> Unit) {
    A({ u() }) { override suspend fun go() { u(); u() } },
    B({ u() });
    open suspend fun go() { u(); u() }
}
interface Face { suspend fun m(a: Int = 1) { u(); take { u() } }; suspend fun m(t: String); fun k() = suspend { u() }; companion object Maker { suspend fun m() { u(); u() } } }
abstract class Abs { abstract suspend fun m(a: Int); suspend fun m() { u(); take { u() } }; protected open suspend fun o(a: Int) { u(); println(a) } }
class Deleg(f: Face) : Face by f { suspend fun m(d: Double) { u(); u() } }
open class Parent(val f: suspend () -> Unit)
class Child : Parent({ u() }) { init { take { u() } } }
@JvmInline value class Id(val raw: Int) { suspend fun m(a: Int) { u(); println(raw + a) }; fun l() = suspend { u(); println(raw) } }
data class Rec(val a: Int) { suspend fun m() { u(); println(a) } }
sealed class Tree { object Leaf : Tree() { override suspend fun m() { u(); u() } }; open suspend fun m() { u(); println(this) } }
suspend fun n1() { plain { }; take { u() }; run { take { u() } }; val r = ::nothing; plain(::nothing); take(::nothing); take(::u); take { u() } }
fun n2(f: () -> Unit) { take(f); take { u() }; if (false) take { u() }; take { u() } }
fun n3() { try { println() } finally { take { u() } }; take { u() } }
fun n4() { two(c = { i() }, a = {
    s() }); two { u() } }
fun n5(d: suspend () -> Unit = { u() }) { take { u() } }
suspend fun n6(d: suspend () -> Unit = { u() }) { take { u() }; u(); u() }
fun n7() { val job = suspend { u() }; var v: suspend () -> Unit; v = { u() }; val (a, c) = Pair(suspend { u() }, 1); for (k in listOf(suspend { u() })) take { u() } }
fun n8() { suspend fun g() { u(); take { u() } }; fun h() { take { u() }; suspend fun g() { u(); u() } }; class L { suspend fun m() { u(); u() } }; take { u() } }
fun n9() { val o = object { suspend fun m() { u(); take { u() } }; val p = suspend { u() } }; object : Face { override suspend fun m(t: String) { u(); u() } }; take { u() } }
fun n10() { plain(fun() { take { u() } }); take { take { u() }; u() }; val z by lazy { take { u() } } }
fun n11(scope: CoroutineScope) { scope.launch { u() }.invokeOnCompletion { take { u() } }; when (val w = suspend { u() }) { else -> take { u() } } }
suspend fun n12(f: Flow<Int>) { f.onEach { u() }.catch { u() }.collect { u(); println(it) }; val c = FlowCollector<Int> { u(); u() } }
suspend fun n13(f: Flow<Int>) { f.map { i() }.filter { b() }.transform { emit(it); u() }.collectLatest { u() }; f.collectIndexed { k, e -> u(); println(k) } }
fun n14() { val a = suspend { u() }; run { val a = suspend { u() } }; if (true) { val a = suspend { u() } } }
val top = suspend { u() }
val topGetter get() = suspend { u() }
val topLazy by lazy { suspend { u() } }
val String.extProp get() = suspend { u() }
fun top() = suspend { u() }
suspend fun `with space`() { u(); u() }
fun n15() { val p = Outer::q; val k = Outer::class; listOf("").map(String::length); take { u() }; Runnable { take { u() } }; Thread { take { u() } } }
fun n16() { take { suspend fun g() { u(); u() }; g(); val o = object { suspend fun m() { u(); u() } } } }
fun n17(l: List<Int>) { l.forEach { l.map { suspend { u() } } }; l.sortedBy { it }; take { u() }; sequence { yield(1) }; iterator { yield(2) } }
suspend fun n18(a: Int, t: String) { var m = 0; val c = s(); suspend fun g(k: Int) { u(); m += a + k; println(c + t) }; g(1); suspend fun String.h() { g(2); println(this) }; "".h(); println() }
class Host(val a: Int) { suspend fun m(k: Int) { suspend fun g() { u(); println(a + k) }; g(); println() }; open inner class I { open suspend fun m() { u(); println(a) } } }
fun n19(a: Int) = object : Face { override suspend fun m(t: String) { u(); println(t + a); repeat(a) { u(); println(a) } } }
fun n20() { class L(val a: Int) { init { take { u() } }; inner class M { suspend fun m() { u(); u() } } }; take { u() } }
fun n21() { val _x = suspend { u() }; val (_, c) = 1 to suspend { u() }; try { } catch (e: Exception) { take { u() } }; "${suspend { u() }}" }
suspend fun main() { take { u() }; u(); println() }
fun n22(f: suspend (Int) -> Unit, fl: Flow<Int>) = suspend { fl.collect(f); fl.collect(::println); take { u() } }
tailrec suspend fun n23(n: Int, acc: String = "") { if (n == 0) return; u(); take { u() }; n23(n - 1) }
