package java.util.concurrent.atomic

/** What the atomic classes share. The JDK has no such base. */
external abstract class Atomic<V> {
    fun get(): V
    fun set(newValue: V): Unit
    fun lazySet(newValue: V): Unit
    fun getAndSet(newValue: V): V
    fun compareAndSet(expectedValue: V, newValue: V): Boolean
    fun getAndUpdate(updateFunction: (V) -> V): V
    fun updateAndGet(updateFunction: (V) -> V): V
    fun getAndAccumulate(x: V, accumulatorFunction: (V, V) -> V): V
    fun accumulateAndGet(x: V, accumulatorFunction: (V, V) -> V): V
}

external abstract class AtomicNumber<V> : Atomic<V> {
    val andIncrement: V get() = getAndIncrement()
    val andDecrement: V get() = getAndDecrement()

    fun addAndGet(delta: V): V
    fun getAndAdd(delta: V): V
    fun incrementAndGet(): V
    fun decrementAndGet(): V
    fun getAndIncrement(): V
    fun getAndDecrement(): V
    fun toInt(): Int
    fun toLong(): Long
    fun toDouble(): Double
}

external open class AtomicInteger(initialValue: Int = 0) : AtomicNumber<Int>
external open class AtomicLong(initialValue: Long = 0L) : AtomicNumber<Long>
external open class AtomicBoolean(initialValue: Boolean = false) : Atomic<Boolean>

external open class AtomicReference<V>(initialValue: V) : Atomic<V> {
    constructor()
}

class LongAdder {
    private var total: Long = 0L

    fun add(x: Long): Unit { total += x }
    fun increment(): Unit = add(1L)
    fun decrement(): Unit = add(-1L)
    fun reset(): Unit { total = 0L }
    fun sum(): Long = total
    fun toInt(): Int = total.toInt()
    fun toLong(): Long = total
    override fun toString(): String = total.toString()
}
