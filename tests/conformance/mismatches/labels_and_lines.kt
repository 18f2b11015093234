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

const val DEBUG = false
const val LEVEL = 2
const val MODE = "a"
class Num { suspend operator fun plus(o: Num) = this.also { u() }; suspend infix fun to(o: Num) = i(); suspend fun me() = this.also { u() }
    suspend operator fun unaryMinus() = me(); suspend operator fun compareTo(o: Num) = i(); suspend operator fun invoke() = i()
    suspend operator fun plusAssign(n: Int) = u(); suspend operator fun inc() = me(); suspend operator fun rangeTo(o: Num) = i() }
suspend fun g(a: Int, b: Int) = u()
suspend fun dead1() { u(); return; u() }
suspend fun dead2() { u(); throw Error(); u() }
suspend fun dead3() { u(); error("x"); u() }
suspend fun dead4() { while (true) { u() }; u() }
suspend fun dead5() { if (false) u(); if (DEBUG) u(); if (1 > 2) u(); if (false && b()) u(); u(); println() }
suspend fun dead6() { if (LEVEL > 3) u() else i(); if (MODE == "b") u(); if (!DEBUG || b()) s(); println() }
suspend fun dead7() { when (LEVEL) { 1 -> u(); 2 -> i(); else -> s() }; println() }
suspend fun dead8() { while (false) u(); do { u() } while (false); for (k in 1..0) u(); println() }
suspend fun dead9() { if (b() && false) u(); if (b() || true) i() else s(); println() }
suspend fun dead10() { u(); TODO(); u() }
suspend fun dead11() { try { } catch (e: Exception) { u() }; i(); println() }
suspend fun dead12() { if (DEBUG) { u(); println() } }
suspend fun dead13() { val a = "a" ?: s(); val c = null ?: s(); println(a + c) }
suspend fun dead14() { awaitCancellation(); u() }
suspend fun dead15(): Int { try { return 1 } finally { u() } }
suspend fun dead16() { try { throw Error() } finally { u() } }
suspend fun dead17() { try { } finally { u() }; println() }
suspend fun dead18(n: Int) { when { true -> u(); n > 1 -> i() }; println() }
suspend fun dead19() { repeat(0) { u() }; require(true) { s() }; println() }
suspend fun ghost1() { val on = false; if (on) u(); i(); println() }
suspend fun ghost2() { val n: String? = null; n?.let { u() }; i(); println() }
suspend fun ghost3() { var n: String? = null; val a = n ?: s(); println(a); u(); println() }
suspend fun ghost4() { val n: String? = "a"; val a = n ?: s(); println(a); u(); println() }
suspend fun ghost5(n: String) { val a = n ?: s(); println(a); u(); println() }
suspend fun ghost6() { val n = 1; val a: Any = "s"; if (n > 2) u(); if (a is Int) i(); s(); println() }
suspend fun lines(a: Num, c: Num?, f: suspend (Int) -> Unit, ch: Channel<Int>) {
    g(
        1,
        2
    )
    withContext(
        Dispatchers.IO
    ) {
        1
    }
    a
        .me()
        .me()
    c
        ?.me()
    a +
        a
    a
        .me() to
        a
    for (k in
        ch) {
        u()
    }
    f(
        1
    )
    f
        .invoke(1)
    a
        .me()(
        )
    -
        a
    println(a <
        a)
    a +=
        1
    var v = a
    v++
    a ..
        a
    suspendCoroutine<Int> {
        it.resume(1)
    }
    suspendCancellableCoroutine<Int> {
        it.resume(1)
    }
    Mutex()
        .withLock {
            u()
        }
    ch
        .consumeEach {
            u()
        }
    g(i(),
        i())
    g(1,
        listOf(1).sumOf { it })
    g(b = 1,
        a = i())
    g(run {
        1
    }, 2)
    Semaphore(1).withPermit(
    ) { u() }
    println()
}
suspend fun quirk1(): Int {
    try {
        return i()
    } finally { u() }
}
suspend fun quirk2() {
    try {
        i()
        throw Error()
    } finally { u() }
}
suspend fun quirk3() {
    try { while (true) i() } finally { u() }
}
suspend fun quirk4() {
    try {
        i()
    } catch (e: Error) {
        s()
        throw e
    } finally { u() }
}
suspend fun quirk5() {
    try {
        awaitCancellation()
    } finally { withContext(NonCancellable) { u() } }
}
suspend fun order(n: Int) {
    try {
        u()
    } catch (e: Error) {
        u()
    } catch (e: Exception) {
        u()
    } finally {
        u()
    }
    when (n) {
        3 -> u()
        1 -> u()
        else -> u()
    }
    when (s()) {
        "z" -> u()
        "a" -> u()
        else -> u()
    }
    println(coroutineContext[Job])
    println(currentCoroutineContext()[Job])
    currentCoroutineContext().ensureActive()
}
enum class Way { A, B, C }
suspend fun switches(n: Int, w: Way, t: String) {
    when (n) {
        1, 2 -> u()
        3 -> u()
    }
    when (w) {
        Way.C -> u()
        Way.A, Way.B -> u()
        else -> u()
    }
    when (t) {
        "b" -> u()
        "a" -> u()
    }
    println()
}
