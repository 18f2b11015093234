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

const val N = 3
class Cfg(val n: Int, val l: List<String>) { suspend fun own() { for (k in 0 until n) u(); for (e in l) u(); repeat(n) { u() } } }
suspend fun f1(n: Int) { for (k in 1..n) u(); for (k in 0 until n) u(); for (k in 0..<n) u(); for (k in n downTo 1) u() }
suspend fun f2(n: Int) { for (k in 1..n + 1) u(); for (k in 1..N) u(); var m = n; for (k in 1..m) u() }
suspend fun f3(n: Int) { for (k in 1..10 step 2) u() }
suspend fun f4(n: Int) { for (k in 0 until n step 2) u() }
suspend fun f5(n: Int) { for (k in 10 downTo 0 step n) u() }
suspend fun f6(n: Int) { for (k in 1..n step 1) u() }
suspend fun f7(l: List<Int>) { for (k in l.indices) u() }
suspend fun f8(l: List<Int>) { for (k in l.indices.reversed()) u() }
suspend fun f9(n: Int) { for (k in (1..n).reversed()) u() }
suspend fun f10(n: Int) { for (k in (0 until n).reversed()) u() }
suspend fun f11(r: IntRange) { for (k in r) u() }
suspend fun f12(r: IntProgression) { for (k in r) u() }
suspend fun f13(r: IntRange) { for (k in r step 2) u() }
suspend fun f14(r: IntRange) { for (k in r.reversed()) u() }
suspend fun f15(n: Long) { for (k in 1..n) u(); for (k in 1L..3L) u(); for (k in 0L until n step 2) u() }
suspend fun f16(n: Int) { for (k in 1L..n) u() }
suspend fun f17(c: Char) { for (k in 'a'..c) u(); for (k in 'a'..'z' step 2) u() }
suspend fun f18(a: IntArray) { for (k in a) u() }
suspend fun f19(a: Array<String>) { for ((k, e) in a.withIndex()) u() }
suspend fun f20(a: String) { for ((k, e) in a.withIndex()) u() }
suspend fun f21(a: CharSequence) { for (e in a) u() }
suspend fun f22(a: StringBuilder) { for (e in a) u() }
suspend fun f23(m: Map<String, Int>) { for ((k, v) in m) u(); for (e in m) u(); for ((_, v) in m) u() }
suspend fun f24(l: List<String>) { for (e in l.withIndex()) u(); for ((k, _) in l.withIndex()) u(); for ((_, e) in l.withIndex()) u() }
suspend fun f25(q: Sequence<String>) { for (e in q) u(); for ((k, e) in q.withIndex()) u() }
suspend fun f26(l: List<String>) { for (e in l.reversed()) u(); for (e in l.iterator()) u(); for (k in 0..l.lastIndex) u(); for (k in 0..l.size - 1) u(); for (k in l.lastIndex downTo 0) u() }
suspend fun f27(a: IntArray, t: String) { for (k in a.indices) u(); for (k in t.indices) u(); for (k in a.indices step 2) u() }
suspend fun f28() { for (e in arrayOf("a", "b")) u(); for (e in "ab") u() }
suspend fun f29(n: Int) { for ((k, e) in (1..n).withIndex()) u() }
suspend fun f30(n: Int) { (1..n).forEach { u() } }
suspend fun f31(n: Int) { println((1..n).map { i() }) }
suspend fun f32(ch: Channel<Pair<Int, String>>) { for ((a, c) in ch) { u(); println(c) } }
suspend fun f33(n: Int) { var k = 0; do { val e = s(); k++ } while (e != s() && k < n); println() }
suspend fun f34(n: Int) { repeat(3) { u() }; repeat(n) { u() }; repeat(n + 1) { u() }; repeat(N) { u() }; var m = 1; repeat(m) { u() } }
fun f35(n: Int, l: List<Int>, a: IntArray) = suspend { for (k in 1..n) u(); for (k in 0 until n) u(); repeat(n) { u() }; for (e in l) u(); for (e in a) u() }
suspend fun f36(n: Int) { for (k in 1..n) for (m in k..n) { if (m > 2) break; u() } }
suspend fun f37(n: Int) { for (k in 1..n) { u(); break }; for (e in listOf(1)) { u(); return } }
suspend fun f38(a: IntArray) { var v = a; for (e in v) { u(); v = a } }
suspend fun f39(n: Int) { for (k: Any in listOf(1)) u() }
suspend fun f40(n: Int) { for (k in 1..Int.MAX_VALUE) u(); for (k in n downTo -1) u(); for (k in -n..n) u() }
suspend fun f41(a: IntArray) { a.forEach { u() }; a.forEachIndexed { k, e -> u() } }
suspend fun f42(n: Int) { n.let { for (k in 0 until it) u() }; run { for (k in 0 until n) u() }; run { repeat(n) { u() } } }
suspend fun Int.f43() { for (k in 0 until this) u(); repeat(this) { u() } }
suspend fun f44(n: Int?) { if (n != null) { for (k in 0 until n) u(); repeat(n) { u() } } }
val f45: suspend (Int) -> Unit = { n -> for (k in 0 until n) u(); repeat(n) { u() } }
enum class Way { A, B }
suspend fun f46() { for (w in Way.values()) u(); for (w in Way.entries) u() }
suspend fun f47(r: LongRange, c: CharRange) { for (k in r) u(); for (k in c) u() }
suspend fun f48(n: Int) { for (k in (n downTo 1).reversed()) u(); for (k in (1..n step 2).reversed()) u(); for (k in (1..3).reversed()) u() }
suspend fun f49(n: Int) { var c = 0; for (k in 1..n) { c += run { k } ; u() }; while (c-- > 0) u() }
