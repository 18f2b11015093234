// wait and notify, a read-write lock, a barrier and a semaphore among plain threads.
import java.util.concurrent.*
import java.util.concurrent.locks.ReentrantReadWriteLock
import kotlin.concurrent.*

class Mailbox {
    private val lock = Object()
    private var letter: String? = null

    fun post(text: String) = synchronized(lock) {
        while (letter != null) lock.wait()
        letter = text
        lock.notifyAll()
    }

    fun collect(): String = synchronized(lock) {
        while (letter == null) lock.wait()
        letter!!.also { letter = null; lock.notifyAll() }
    }
}

fun main() {
    val box = Mailbox()
    thread { listOf("a", "b", "c").forEach(box::post) }
    println(List(3) { box.collect() })
    println(runCatching { Object().notify() }.exceptionOrNull())

    val shelf = ReentrantReadWriteLock()
    val reader = thread { shelf.read { Thread.sleep(200); println("read done") } }
    Thread.sleep(50)
    shelf.read { println("readers ${shelf.readLockCount}") }
    shelf.write { println("written") }
    reader.join()

    val barrier = CyclicBarrier(3) { println("all here") }
    val door = Semaphore(1)
    (1..3).map { n ->
        thread {
            Thread.sleep(n * 80L)
            door.acquire()
            println("$n arrives, door free ${door.tryAcquire()}")
            door.release()
            barrier.await()
        }
    }.forEach(Thread::join)

    val factory = ThreadFactory { work -> Thread { println("worker starts"); work.run() } }
    val pool = Executors.newCachedThreadPool(factory)
    println(pool.submit(Callable { TimeUnit.MINUTES.toMillis(2) }).get())
    pool.shutdown()
}
