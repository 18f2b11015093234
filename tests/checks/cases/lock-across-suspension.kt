import java.util.concurrent.locks.*
import kotlin.concurrent.*
import kotlinx.coroutines.*
import kotlinx.coroutines.sync.*

class Store(val scope: CoroutineScope) {
    val lock = ReentrantLock()
    val second: Lock = ReentrantLock()
    val shared = ReentrantReadWriteLock()
    val mutex = Mutex()
    inline fun <T> locked(block: () -> T): T { lock.lock(); try { return block() } finally { lock.unlock() } }
    fun release() = lock.unlock()

    suspend fun monitor() { synchronized(this) { delay(1) } } // error
    suspend fun monitorLoop() { synchronized(this) { repeat(2) { delay(1) } } } // error
    suspend fun block() { lock.withLock { delay(1) } } // error
    @Synchronized suspend fun annotated() { delay(1) } // error
    suspend fun reads() { shared.read { delay(1) } } // warning
    suspend fun writes() { shared.write { delay(1) } } // warning
    suspend fun byHand() { lock.lock(); try { delay(1) } finally { lock.unlock() } } // warning
    suspend fun readLock() { shared.readLock().lock(); delay(1); shared.readLock().unlock() } // warning
    suspend fun alias() { val held = shared.writeLock(); held.lock(); yield(); held.unlock() } // warning
    suspend fun tried() { if (lock.tryLock()) try { delay(1) } finally { lock.unlock() } } // warning
    suspend fun triedFirst() { if (!lock.tryLock()) return; delay(1); lock.unlock() } // warning
    suspend fun oneOfTwo() { lock.lock(); second.lock(); second.unlock(); delay(1); lock.unlock() } // warning
    suspend fun ownInline() = locked { delay(1) } // warning
    suspend fun switched() {
        lock.lock()
        withContext(Dispatchers.IO) { // warning
            delay(1)
        }
        lock.unlock()
    }

    suspend fun withMutex() { mutex.withLock { delay(1) }; mutex.lock(); delay(1); mutex.unlock() }
    suspend fun released() { delay(1); lock.lock(); try { println() } finally { lock.unlock() }; delay(1) }
    suspend fun releasedByHelper() { lock.lock(); release(); delay(1) }
    suspend fun eachTurn() { while (true) { delay(1); lock.lock(); try { continue } finally { lock.unlock() } } }
    suspend fun spins() { while (!lock.tryLock()) delay(1); lock.unlock() }
    suspend fun refused() { if (lock.tryLock()) lock.unlock() else delay(1) }
    suspend fun paired(need: Boolean) { if (need) lock.lock(); if (need) lock.unlock(); delay(1) }
    suspend fun beside() { synchronized(this) { scope.launch { delay(1) } }; delay(1) }
    suspend fun besideByHand() { lock.lock(); scope.launch { delay(1) }; lock.unlock(); delay(1) }
    suspend fun afterBlock() { shared.read { scope.async { 1 } }.await() }
}

suspend fun byInterface(lock: ReadWriteLock) { lock.writeLock().lock(); delay(1); lock.writeLock().unlock() } // warning
