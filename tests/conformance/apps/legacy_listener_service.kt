// A thread-based sensor with listeners, awaited from coroutines and shut down in order.
import kotlinx.coroutines.*
import java.util.concurrent.CopyOnWriteArrayList
import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit
import java.util.concurrent.atomic.AtomicInteger
import kotlin.coroutines.resume

class Sensor : AutoCloseable {
    fun interface Listener { fun onReading(value: Int) }

    private val listeners = CopyOnWriteArrayList<Listener>()
    private val value = AtomicInteger(10)
    private val clock = Executors.newScheduledThreadPool(1)
    val listenerCount: Int get() = listeners.size

    init {
        clock.scheduleWithFixedDelay({
            val reading = value.getAndAdd(5)
            listeners.forEach { it.onReading(reading) }
        }, 300, 100, TimeUnit.MILLISECONDS)
    }

    fun add(listener: Listener) { listeners.add(listener) }
    fun remove(listener: Listener) { listeners.remove(listener) }

    override fun close() {
        clock.shutdownNow()
        println("stopped: ${clock.awaitTermination(1, TimeUnit.SECONDS)}")
    }
}

suspend fun Sensor.first(matches: (Int) -> Boolean): Int = suspendCancellableCoroutine { cont ->
    val listener = object : Sensor.Listener {
        override fun onReading(value: Int) {
            if (matches(value) && cont.isActive) {
                remove(this)
                cont.resume(value)
            }
        }
    }
    add(listener)
    cont.invokeOnCancellation { remove(listener) }
}

fun main() = Sensor().use { sensor ->
    runBlocking {
        val warm = async { sensor.first { it > 20 } }
        val hot = async { sensor.first { it > 1000 } }
        println("warm at ${warm.await()}, listeners ${sensor.listenerCount}")
        hot.cancel()
        println("listeners ${sensor.listenerCount}")
    }
}
