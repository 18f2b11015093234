// Template methods, generic overrides and explicit supertypes.
import kotlinx.coroutines.*

abstract class UseCase<in P, out R>(private val dispatcher: CoroutineDispatcher = Dispatchers.Unconfined) {
    suspend operator fun invoke(p: P): Result<R> = runCatching { withContext(dispatcher) { execute(p) } }
    protected abstract suspend fun execute(p: P): R
}
suspend operator fun <R> UseCase<Unit, R>.invoke() = this(Unit)
object Ping : UseCase<Unit, Int>() { override suspend fun execute(p: Unit) = 1.also { delay(1) } }
class Half : UseCase<Int, Double>() { override suspend fun execute(p: Int): Double { require(p > 0) { "need > 0" }; delay(1); return p / 2.0 } }
interface A { suspend fun who(n: Int = 1): String { yield(); return "A$n" } }
interface B { suspend fun who(): String { yield(); return "B" } }
open class C : A, B {
    override suspend fun who(n: Int) = super<A>.who(n + 1) + super<B>.who()
    override suspend fun who() = who(7) + "!"
    protected open var count = 0
    inner class D { suspend fun both() = coroutineScope { async { count++; this@C.who() }.await() + count } }
}
class E : C() {
    override var count: Int get() = super.count * 10; set(v) { super.count = v }
    override suspend fun who() = coroutineScope { delay(1); super.who().lowercase() }
}
abstract class Self<T : Self<T>> { @Suppress("UNCHECKED_CAST") suspend fun touch(): T { yield(); return this as T } }
class Me : Self<Me>() { val name = "me" }

fun main() = runBlocking {
    println(Ping())
    println(Half()(3).getOrThrow() + Half()(0).getOrElse { it.message!!.length.toDouble() })
    println(E().D().both())
    println((C() as A).who())
    println(Me().touch().touch().name)
}
