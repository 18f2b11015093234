// A DSL of suspend interceptors, with operators and labels.
import kotlinx.coroutines.*

@DslMarker annotation class Web
data class Call(val path: String, val notes: MutableList<String> = ArrayList(), var status: Int = 200)
@Web class Pipeline<S> {
    inner class Run(val subject: S) {
        private var index = 0
        suspend fun proceed() { while (index < steps.size) steps[index++](this, subject) }
        fun finish() { index = Int.MAX_VALUE }
    }
    private val steps = arrayListOf<suspend Run.(S) -> Unit>()
    operator fun String.invoke(step: suspend Run.(S) -> Unit) { steps += { println(this@invoke); step(it) } }
    operator fun plusAssign(step: suspend Run.(S) -> Unit) { steps.add(step) }
    suspend operator fun invoke(s: S) = s.also { Run(it).proceed() }
}
inline fun <S> pipeline(setup: Pipeline<S>.() -> Unit) = Pipeline<S>().apply(setup)
@JvmInline value class Cents(val n: Long) : Comparable<Cents> {
    operator fun plus(o: Cents) = Cents(n + o.n)
    override fun compareTo(other: Cents) = n compareTo other.n
}
suspend fun price(p: String) = Cents(p.length * 100L).also { delay(1) }

fun main() = runBlocking {
    var total = Cents(0)
    val app = pipeline<Call> {
        "log" { (path, notes) -> notes += "in $path"; proceed(); notes += "out ${subject.status}" }
        "auth" auth@{ call -> if (call.path != "/admin") return@auth; call.status = 403; finish() }
        this += { total += price(it.path) }
    }
    listOf("/", "/admin", "/shop").forEach { println(app(Call(it))) }
    println("$total ${maxOf(total, price("x"))}")
}
