// launch, async and a channel, built on the standard library alone.
import kotlin.coroutines.*
import java.util.LinkedList
import java.util.Queue

object Scheduler { val ready: Queue<Runnable> = LinkedList(); fun run() { while (true) (ready.poll() ?: break).run() } }
class Promise<T>(override val context: CoroutineContext = EmptyCoroutineContext) : Continuation<T> {
    private sealed class State<out T> { object Open : State<Nothing>(); class Done<T>(val result: Result<T>) : State<T>() }
    private var state: State<T> = State.Open
    private val waiting = mutableListOf<(Result<T>) -> Unit>()
    override fun resumeWith(result: Result<T>) { state = State.Done(result); waiting.onEach { it(result) }.clear() }
    suspend fun await(): T = when (val s = state) {
        is State.Done -> s.result.getOrThrow()
        State.Open -> suspendCoroutine { waiting += it::resumeWith }
    }
}
fun <T> spawn(block: suspend () -> T) = Promise<T>().also { p -> Scheduler.ready += Runnable { block.startCoroutine(p) } }
suspend fun pass() = suspendCoroutine { c -> Scheduler.ready.offer { c.resume(Unit) } }
class Pipe<T : Any> {
    private val takers = ArrayDeque<Continuation<T?>>()
    private val givers = ArrayDeque<Pair<T?, Continuation<Unit>>>()
    suspend fun put(v: T?) { takers.removeFirstOrNull()?.resume(v) ?: suspendCoroutine { givers += v to it } }
    suspend fun take(): T? = givers.removeFirstOrNull()?.let { (v, c) -> c.resume(Unit); v } ?: suspendCoroutine(takers::add)
}
fun main() {
    val pipe = Pipe<Int>()
    val sum = spawn { var t = 0L; while (true) t += pipe.take() ?: break; t }
    spawn { (1..3).forEach { pipe.put(it); pass() }; pipe.put(null) }
    val bad = spawn<String> { pass(); error("bad") }
    spawn { println(sum.await() * 2); println(runCatching { bad.await() }.recover { it.message }.getOrNull()?.length) }
    Scheduler.run()
}
