// A cancelled waiter gives up its place or its permit, and misuse of a lock is named.
import kotlinx.coroutines.*
import kotlinx.coroutines.sync.*

fun attempt(block: () -> Any?) = println(runCatching(block).exceptionOrNull())

fun main() = runBlocking {
    val mutex = Mutex(locked = true)
    val waiters = List(4) { n -> launch { mutex.withLock(this) { yield(); println("$n in, ${mutex.holdsLock(this)}") } } }
    yield()
    waiters[1].cancel()
    mutex.unlock()
    waiters[0].cancel()
    waiters.joinAll()
    attempt { mutex.unlock() }
    mutex.lock("me")
    attempt { mutex.tryLock("me") }
    attempt { mutex.unlock("you") }
    println(withTimeoutOrNull(50) { mutex.withLock { "reentered" } })
    val seats = Semaphore(2, acquiredPermits = 1)
    val guests = List(3) { n -> launch { seats.withPermit { println("guest $n"); yield() } } }
    yield()
    guests[1].cancel()
    guests.joinAll()
    seats.release()
    println(seats.availablePermits)
    attempt { seats.release() }
    attempt { Semaphore(0) }
    attempt { Semaphore(1, 2) }
}
