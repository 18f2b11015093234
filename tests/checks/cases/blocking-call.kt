import java.util.concurrent.TimeUnit
import kotlin.concurrent.thread
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

suspend fun <T> io(block: suspend () -> T): T = withContext(Dispatchers.IO) { block() }
val background = CoroutineScope(SupervisorJob() + Dispatchers.IO)
val pool = Dispatchers.IO.limitedParallelism(2)

suspend fun sleeps() { Thread.sleep(10) } // warning
suspend fun unit() { TimeUnit.SECONDS.sleep(1) } // warning
suspend fun nests() = runBlocking { delay(1) } // warning
suspend fun inlined() = repeat(2) { Thread.sleep(1) } // warning
suspend fun onDefault() = withContext(Dispatchers.Default) { Thread.sleep(1) } // warning
suspend fun back() = withContext(Dispatchers.IO) { withContext(Dispatchers.Main) { Thread.sleep(1) } } // warning
suspend fun named() = withContext(CoroutineName("a")) { Thread.sleep(1) } // warning
fun launched(scope: CoroutineScope) = scope.launch { Thread.sleep(1) } // warning
fun upstream() = flow { Thread.sleep(1); emit(1) } // warning
fun downstream() = flowOf(1).flowOn(Dispatchers.IO).onEach { Thread.sleep(1) } // warning
suspend fun collects() = flowOf(1).collect { Thread.sleep(1) } // warning
fun main() = runBlocking { Thread.sleep(1) } // warning

fun plain() { Thread.sleep(1); runBlocking { delay(1) } }
suspend fun onIo() = withContext(Dispatchers.IO) { Thread.sleep(1); runBlocking { delay(1) } }
suspend fun combined() = withContext(Dispatchers.IO + CoroutineName("a")) { Thread.sleep(1) }
suspend fun inherited() = withContext(Dispatchers.IO) { withTimeout(5) { launch { Thread.sleep(1) } } }
suspend fun injected(dispatcher: CoroutineDispatcher) = withContext(dispatcher) { Thread.sleep(1) }
suspend fun limited() = withContext(pool) { Thread.sleep(1) }
suspend fun wrapped() = io { Thread.sleep(1) }
suspend fun interruptible() = runInterruptible { Thread.sleep(1) }
suspend fun ownThread() { thread { Thread.sleep(1) }; delay(1) }
suspend fun unknown() = offMain { Thread.sleep(1); delay(1) }
fun launchedOnIo(scope: CoroutineScope) = scope.launch(Dispatchers.IO) { Thread.sleep(1) }
fun ioScope() = background.launch { Thread.sleep(1) }
fun moved() = flow { Thread.sleep(1); emit(1) }.map { it }.flowOn(Dispatchers.IO)
fun generator() = sequence { Thread.sleep(1); yield(1) }
private suspend fun read() { Thread.sleep(1); yield() }
suspend fun reads() = withContext(Dispatchers.IO) { read() }
suspend fun suppressed() { @Suppress("blocking-call") Thread.sleep(1) }

class Worker : CoroutineScope {
    override val coroutineContext = Job() + Dispatchers.IO
    fun ownScope() = launch { Thread.sleep(1) }
    fun mainScope() = MainScope().launch { Thread.sleep(1) } // warning
}
suspend fun bridge() = suspendCancellableCoroutine<Unit> { Thread.sleep(1) } // warning
suspend fun local() = withContext(Dispatchers.IO) { suspend fun nap() = Thread.sleep(1); nap() }
suspend fun sameThread() = withContext(Dispatchers.IO) { runBlocking { Thread.sleep(1) } }
suspend fun stored() { val nap: suspend CoroutineScope.() -> Unit = { Thread.sleep(1) }; withContext(pool, nap) }
