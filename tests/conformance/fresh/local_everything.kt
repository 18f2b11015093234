// Local classes, objects and delegates inside suspend code.
import kotlinx.coroutines.*
import kotlin.properties.*
import kotlin.reflect.KProperty

suspend fun n(v: Int) = v.also { yield() }
operator fun <T> Deferred<T>.getValue(owner: Any?, p: KProperty<*>) = "${p.name}:$isCompleted"
fun interface Step<T> { suspend fun T.go(by: Int): T }

suspend fun report(base: Int): String = coroutineScope {
    data class Row(val id: Int, val score: Int = id * base) { suspend fun bumped() = copy(score = score + n(base)) }
    var calls = 0
    val stats = object { var best: Row? = null; suspend fun offer(r: Row) { calls += n(1); if (r.score > (best?.score ?: 0)) best = r } }
    suspend fun Int.row() = Row(n(this)).bumped()
    fun <T> List<T>.each(f: suspend (T) -> Unit) = map { launch { f(it) } }
    val status by async { n(1) }
    val doubled by lazy { calls * 2 }
    var level by Delegates.vetoable(0) { _, old, new -> new > old }
    println(status)
    listOf(1.row(), 3.row()).each(stats::offer).joinAll()
    level = n(4); level = n(2)
    val step = Step<String> { this + n(it) }
    "${stats.best} $status $doubled $level ${with(step) { "s".go(2) }}"
}

fun main() { println(runBlocking { report(2) }) }
