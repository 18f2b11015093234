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
suspend fun id(): Id = Id(i())
suspend fun name(): Name = Name(s())
suspend fun result(): Result<Int> = Result.success(i())
suspend fun any(): Any? = i()
suspend fun <T> same(a: T): T { u(); return a }
suspend fun t1(): Int? = i()
suspend fun t2(): Number = i()
suspend fun t3(): Any { return i() }
suspend fun t4() = any() as String?
suspend fun t5(): String { val r = s(); return r }
suspend fun t6() = x()!!
suspend fun t7() = x() as String
suspend fun t8() = any() as? String
suspend fun t9() = !b()
suspend fun t10() { i() }
suspend fun t11() { u(); return }
suspend fun t12() { val r = u() }
suspend fun t13(c: Boolean) { if (c) u() else println() }
suspend fun t14(n: Int): Int = when (n) { 1 -> i(); 2 -> 5; else -> throw Error() }
suspend fun t15(n: Int) { when (n) { 1 -> i(); 2 -> println(); else -> s() } }
suspend fun t16(a: String?) = a ?: s()
suspend fun t17(c: Boolean) = c && b()
suspend fun t18(c: Boolean) = c || b()
suspend fun t19(job: Job?) { job?.join() }
suspend fun t20(d: Deferred<Int>?) = d?.await()
suspend fun t21() = x() ?: "a"
suspend fun t22() = x() ?: null
suspend fun t23() { try { println() } catch (e: Exception) { u() } }
suspend fun t24() { try { println() } finally { println() }; u() }
suspend fun t25() { try { u() } finally { } }
suspend fun t26() { try { println() } finally { u() } }
suspend fun t27() { try { println() } catch (e: Exception) { u() } finally { println() } }
suspend fun t28(l: List<Int>): String { for (k in l) { if (k > 1) return s() }; return "" }
suspend fun t29(l: List<Int>) { for (k in l) { if (k > 1) { u(); break } } }
suspend fun t30() { repeat(1) { u() } }
suspend fun t31(a: String?) { a?.let { u() } }
suspend fun t32() { run { u() } }
suspend fun t33(a: String) = a.let { s() }
suspend fun t34(a: String?): Int { a?.let { return i() }; return 0 }
suspend fun t35(a: String) { a.let { i() } }
suspend fun t36() = run { i() }
suspend fun t37(a: String) { a.also { u() } }
suspend fun t38(a: String) { a.apply { u() } }
suspend fun t39(): Int = suspendCoroutine { it.resume(1) }
suspend fun t40(): Int = suspendCancellableCoroutine { it.resume(1) }
suspend fun t41(): Int = suspendCoroutineUninterceptedOrReturn { 1 }
suspend fun t42() { println(); withContext(Dispatchers.IO) { i() } }
suspend fun t43() { awaitCancellation() }
suspend fun t44(): Nothing = awaitCancellation()
suspend fun t45() = id()
suspend fun t46() = name()
suspend fun t47() = result()
tailrec suspend fun t48(n: Int): Int = if (n == 0) 0 else t48(n - 1)
private suspend inline fun t49() { u(); u() }
suspend inline fun <reified T> t50() { u(); u() }
suspend inline fun t51() { u(); u() }
suspend fun t52(a: Int?) = a ?: i()
suspend fun t53(a: String): String = same(a)
suspend fun t54(a: Int): Int = same(a)
suspend fun t55(c: Boolean): Int = if (c) i() else 0
suspend fun t56(c: Boolean): Int? = if (c) i() else null
suspend fun t57(c: Boolean): Any = if (c) i() else s()
suspend fun t58(f: suspend () -> Int) = f()
suspend fun t59(f: (suspend () -> Unit)?) { f?.invoke() }
suspend fun t60(a: String?) = a?.let { s() } ?: "z"
suspend fun t61(a: String?) = a?.let { i() }
suspend fun t62(a: String) = with(a) { s() }
suspend fun t63(): Int = try { 1 } catch (e: Exception) { i() }
suspend fun t64(): String { try { return "a" } catch (e: Exception) { return s() } }
suspend fun t65(c: Boolean) { if (c) return u(); println() }
suspend fun t66(): Result<Int> = withContext(Dispatchers.IO) { runCatching { 1 } }
suspend fun t67(): Name? = name()
suspend fun t68(): Any = id()
suspend fun t69() { name() }
suspend fun t70() { result() }
suspend fun t71(a: String?) { a?.let { u() } ?: u() }
suspend fun t72(a: String?) { a ?: u() }
suspend fun t73(): Long = i().toLong()
suspend fun t74(): String = "${s()}"
suspend fun t75(m: Mutex) = m.withLock { 1 }
suspend fun t76(c: Boolean) { while (c) { u(); return } }
suspend fun t77(): Unit = suspendCancellableCoroutine<Int> { it.resume(1) }.let { }
suspend fun t78(d: Deferred<List<Int>>): List<Int> = d.await()
suspend fun <T> t79(): T = any() as T
suspend fun t80(c: Boolean): Int { return when { c -> { println(); i() } else -> { 2 } } }
suspend fun t81(ch: Channel<Int>) = ch.receiveCatching()
suspend fun t82(c: Boolean) { if (c) { i() } else { s() }; Unit }
suspend fun t83(a: String?): Int? { return a?.let { return@let i() } }
suspend fun t84(n: Int) { val a = n + 1; if (a > 2) { val c = a; delay(c.toLong()) } }
suspend fun t85(c: Boolean): String = run { if (c) return@run "a"; s() }
suspend fun t86(): Result<String> = suspendCoroutine { it.resume(Result.success("")) }
suspend fun t87(l: List<Int>) { l.forEach { if (it > 1) { u(); return } } }
suspend fun t88(c: Boolean): String { val r = if (c) s() else "b"; return r }
suspend fun t89(): Boolean = b() == true
suspend fun t90(): String = x() ?: s()
suspend fun t91(c: Boolean): Int = if (c) same(1) else i()
suspend fun t92() { coroutineScope { 1 } }
suspend fun t93(): Id = same(Id(1))
suspend fun t94(): Name = same(Name(""))
interface Task<T> { suspend fun go(): T }
interface Loose { suspend fun go(): Any }
class UnitTask : Task<Unit> { override suspend fun go() { u() } }
class IntThenUnit : Task<Unit> { override suspend fun go() { i() } }
class UnitTaskExpression : Task<Unit> { override suspend fun go() = u() }
class IntTask : Task<Int> { override suspend fun go() = i() }
class NameTask : Task<Name> { override suspend fun go() = name() }
class LooseUnit : Loose { override suspend fun go() { u() } }
open class Opened { open suspend fun go() { i() }; open suspend fun get() = i() }
fun interface Sink { suspend fun put(a: Int) }
fun interface Maker<T> { suspend fun make(): T }
val sam1 = Sink { u() }
val sam2 = Sink { i() }
val sam3 = Maker { s() }
val sam4 = Maker { u() }
val sam5 = Maker { i() }
val sam6 = Sink { if (it > 0) u() }
suspend fun sam7(f: Flow<Int>, ch: Channel<Int>) = f.collect { ch.send(it) }
fun sam8(f: Flow<Int>) = flow { f.collect { emit(it) } }
fun sam9(f: Flow<Int>) = flow { f.collect { if (it > 0) emit(it) } }
fun sam10(f: Flow<Int>) = flow { f.collect { println(it); return@collect emit(it) } }
suspend fun defaults(a: Int = 1) = i()
suspend fun callsDefaults() = defaults()
suspend fun t95(): String = try { "a" } catch (e: Exception) { s() }
suspend fun t96(): String { return try { "a" } catch (e: Exception) { s() } }
suspend fun t97() = try { println() } catch (e: Exception) { u() }
suspend fun t98(): Int { try { return 1 } catch (e: Exception) { return i() } }
suspend fun t99(a: Int?): Int = a?.plus(1) ?: i()
suspend fun t100(r: Result<Int>): Int = r.getOrElse { i() }
suspend fun t101(r: Result<String>): String = r.fold({ s() }, { s() })
suspend fun t102(m: Map<Int, String>): String = m.getOrElse(1) { s() }
suspend fun t103(r: Result<Int>) { r.onSuccess { u() } }
suspend fun t104(): Result<Int>? = result()
