// A dispatcher that queues its tasks, drained by hand.
import kotlinx.coroutines.*
import kotlin.coroutines.CoroutineContext

class ManualDispatcher : CoroutineDispatcher() {
    private val tasks = ArrayDeque<Runnable>()

    override fun dispatch(context: CoroutineContext, block: Runnable) {
        println("dispatch for ${context[CoroutineName]?.name}")
        tasks.addLast(block)
    }

    fun drain() { while (tasks.isNotEmpty()) tasks.removeFirst().run() }
    override fun toString() = "Manual"
}

@OptIn(ExperimentalStdlibApi::class)
fun main() {
    val dispatcher = ManualDispatcher()
    val scope = CoroutineScope(dispatcher)
    val gate = CompletableDeferred<String>()
    scope.launch(CoroutineName("a")) { println("a on ${coroutineContext[CoroutineDispatcher]}"); yield(); println(gate.await()) }
    scope.launch(CoroutineName("b")) { withContext(CoroutineName("c")) { yield() }; gate.complete("opened") }
    scope.launch(CoroutineName("atomic"), CoroutineStart.ATOMIC) { println("atomic, active $isActive") }.cancel()
    dispatcher.drain()
    println(scope.coroutineContext.job.children.count())
}
