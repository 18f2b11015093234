package kotlin

external class Array<T> private constructor() {
    val size: Int
    operator fun get(index: Int): T
    operator fun set(index: Int, value: T)
    operator fun iterator(): Iterator<T>
    fun clone(): Array<T>
}

external fun <T> arrayOf(vararg elements: T): Array<T>
external fun <T> arrayOfNulls(size: Int): Array<T?>
fun <T> emptyArray(): Array<T> = arrayOf()

// The constructors that take a lambda are inline, so a call inside it may suspend.
@InlineOnly
inline fun <reified T> Array(size: Int, init: (Int) -> T): Array<T> {
    var index = 0
    val array = arrayOfNulls<T>(size)
    while (index < size) {
        array[index] = init(index)
        index++
    }
    return array as Array<T>
}

external class IntArray(size: Int) {
    val size: Int
    operator fun get(index: Int): Int
    operator fun set(index: Int, value: Int)
    operator fun iterator(): Iterator<Int>
    fun clone(): IntArray
}

external fun intArrayOf(vararg elements: Int): IntArray

@InlineOnly
inline fun IntArray(size: Int, init: (Int) -> Int): IntArray {
    var index = 0
    val array = IntArray(size)
    while (index < size) {
        array[index] = init(index)
        index++
    }
    return array
}

external class LongArray(size: Int) {
    val size: Int
    operator fun get(index: Int): Long
    operator fun set(index: Int, value: Long)
    operator fun iterator(): Iterator<Long>
    fun clone(): LongArray
}

external fun longArrayOf(vararg elements: Long): LongArray

@InlineOnly
inline fun LongArray(size: Int, init: (Int) -> Long): LongArray {
    var index = 0
    val array = LongArray(size)
    while (index < size) {
        array[index] = init(index)
        index++
    }
    return array
}

external class DoubleArray(size: Int) {
    val size: Int
    operator fun get(index: Int): Double
    operator fun set(index: Int, value: Double)
    operator fun iterator(): Iterator<Double>
    fun clone(): DoubleArray
}

external fun doubleArrayOf(vararg elements: Double): DoubleArray

@InlineOnly
inline fun DoubleArray(size: Int, init: (Int) -> Double): DoubleArray {
    var index = 0
    val array = DoubleArray(size)
    while (index < size) {
        array[index] = init(index)
        index++
    }
    return array
}

external class FloatArray(size: Int) {
    val size: Int
    operator fun get(index: Int): Float
    operator fun set(index: Int, value: Float)
    operator fun iterator(): Iterator<Float>
    fun clone(): FloatArray
}

external fun floatArrayOf(vararg elements: Float): FloatArray

@InlineOnly
inline fun FloatArray(size: Int, init: (Int) -> Float): FloatArray {
    var index = 0
    val array = FloatArray(size)
    while (index < size) {
        array[index] = init(index)
        index++
    }
    return array
}

external class ShortArray(size: Int) {
    val size: Int
    operator fun get(index: Int): Short
    operator fun set(index: Int, value: Short)
    operator fun iterator(): Iterator<Short>
    fun clone(): ShortArray
}

external fun shortArrayOf(vararg elements: Short): ShortArray

@InlineOnly
inline fun ShortArray(size: Int, init: (Int) -> Short): ShortArray {
    var index = 0
    val array = ShortArray(size)
    while (index < size) {
        array[index] = init(index)
        index++
    }
    return array
}

external class ByteArray(size: Int) {
    val size: Int
    operator fun get(index: Int): Byte
    operator fun set(index: Int, value: Byte)
    operator fun iterator(): Iterator<Byte>
    fun clone(): ByteArray
}

external fun byteArrayOf(vararg elements: Byte): ByteArray

@InlineOnly
inline fun ByteArray(size: Int, init: (Int) -> Byte): ByteArray {
    var index = 0
    val array = ByteArray(size)
    while (index < size) {
        array[index] = init(index)
        index++
    }
    return array
}

external class CharArray(size: Int) {
    val size: Int
    operator fun get(index: Int): Char
    operator fun set(index: Int, value: Char)
    operator fun iterator(): Iterator<Char>
    fun clone(): CharArray
}

external fun charArrayOf(vararg elements: Char): CharArray

@InlineOnly
inline fun CharArray(size: Int, init: (Int) -> Char): CharArray {
    var index = 0
    val array = CharArray(size)
    while (index < size) {
        array[index] = init(index)
        index++
    }
    return array
}

external class BooleanArray(size: Int) {
    val size: Int
    operator fun get(index: Int): Boolean
    operator fun set(index: Int, value: Boolean)
    operator fun iterator(): Iterator<Boolean>
    fun clone(): BooleanArray
}

external fun booleanArrayOf(vararg elements: Boolean): BooleanArray

@InlineOnly
inline fun BooleanArray(size: Int, init: (Int) -> Boolean): BooleanArray {
    var index = 0
    val array = BooleanArray(size)
    while (index < size) {
        array[index] = init(index)
        index++
    }
    return array
}
