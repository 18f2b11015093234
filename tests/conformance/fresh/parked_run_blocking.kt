// A runBlocking of one's own, which parks its thread.
import java.util.concurrent.locks.LockSupport
import kotlin.concurrent.atomics.*
import kotlin.concurrent.thread
import kotlin.coroutines.*

enum class Phase { WAITING, DONE }

@OptIn(ExperimentalAtomicApi::class)
fun <T> blocking(block: suspend () -> T): T {
    val owner = Thread.currentThread()
    val outcome = AtomicReference<Result<T>?>(null)
    block.startCoroutine(Continuation(EmptyCoroutineContext) { outcome.store(it); LockSupport.unpark(owner) })
    while (outcome.load() == null) LockSupport.park()
    return outcome.load()!!.getOrThrow()
}

@OptIn(ExperimentalAtomicApi::class)
fun main() {
    val hops = AtomicInt(0)
    println(Phase.WAITING)
    println(blocking {
        repeat(2) { suspendCoroutine<Int> { c -> thread { LockSupport.parkNanos(1_000_000); c.resume(hops.incrementAndFetch()) } } }
        hops += 5
        Phase.valueOf("DONE")
    })
    println("$hops ${hops.compareAndSet(7, 1)} ${hops.exchange(2)} ${hops.fetchAndAdd(1)}")
}
