// A producer and a consumer thread meet at a bounded queue; latches and conditions order the rest.
import java.util.concurrent.*
import java.util.concurrent.locks.ReentrantLock
import kotlin.concurrent.thread
import kotlin.concurrent.withLock

fun main() {
    val queue = ArrayBlockingQueue<Int>(2)
    val finished = CountDownLatch(2)
    val seen = CopyOnWriteArrayList<Int>()
    thread { for (n in 1..5) queue.put(n); queue.put(-1); finished.countDown() }
    thread {
        while (true) {
            val n = queue.take()
            if (n < 0) break
            Thread.sleep(10)
            seen += n * n
        }
        finished.countDown()
    }
    finished.await()
    println("$seen ${finished.count} ${queue.poll(20, TimeUnit.MILLISECONDS)}")
    println(CountDownLatch(1).await(20, TimeUnit.MILLISECONDS))

    val lock = ReentrantLock()
    val changed = lock.newCondition()
    var turn = 0
    List(2) { player ->
        thread {
            repeat(2) {
                lock.withLock {
                    while (turn % 2 != player) changed.await()
                    println(if (player == 0) "ping" else "pong")
                    turn++
                    changed.signalAll()
                }
            }
        }
    }.forEach { it.join() }
}
