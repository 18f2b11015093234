package kotlin

@JvmInline
value class UByte internal constructor(internal val data: Byte) : Comparable<UByte> {
    override operator fun compareTo(other: UByte): Int = toInt().compareTo(other.toInt())
    operator fun plus(other: UByte): UInt = toUInt() + other.toUInt()
    operator fun minus(other: UByte): UInt = toUInt() - other.toUInt()
    operator fun times(other: UByte): UInt = toUInt() * other.toUInt()

    fun toLong(): Long = data.toLong() and 0xFF
    fun toInt(): Int = toLong().toInt()
    fun toShort(): Short = toLong().toShort()
    fun toByte(): Byte = toLong().toByte()
    fun toUByte(): UByte = toLong().toUByte()
    fun toUShort(): UShort = toLong().toUShort()
    fun toUInt(): UInt = toLong().toUInt()
    fun toULong(): ULong = toLong().toULong()
    fun toDouble(): Double = toLong().toDouble()
    override fun toString(): String = toString(10)

    companion object {
        val MIN_VALUE: UByte get() = 0.toUByte()
        val MAX_VALUE: UByte get() = (-1).toUByte()
    }
}

fun UByte.toString(radix: Int): String = toLong().toString(radix)
fun Byte.toUByte(): UByte = UByte(toByte())
fun Short.toUByte(): UByte = UByte(toByte())
fun Int.toUByte(): UByte = UByte(toByte())
fun Long.toUByte(): UByte = UByte(toByte())

@JvmInline
value class UShort internal constructor(internal val data: Short) : Comparable<UShort> {
    override operator fun compareTo(other: UShort): Int = toInt().compareTo(other.toInt())
    operator fun plus(other: UShort): UInt = toUInt() + other.toUInt()
    operator fun minus(other: UShort): UInt = toUInt() - other.toUInt()
    operator fun times(other: UShort): UInt = toUInt() * other.toUInt()

    fun toLong(): Long = data.toLong() and 0xFFFF
    fun toInt(): Int = toLong().toInt()
    fun toShort(): Short = toLong().toShort()
    fun toByte(): Byte = toLong().toByte()
    fun toUByte(): UByte = toLong().toUByte()
    fun toUShort(): UShort = toLong().toUShort()
    fun toUInt(): UInt = toLong().toUInt()
    fun toULong(): ULong = toLong().toULong()
    fun toDouble(): Double = toLong().toDouble()
    override fun toString(): String = toString(10)

    companion object {
        val MIN_VALUE: UShort get() = 0.toUShort()
        val MAX_VALUE: UShort get() = (-1).toUShort()
    }
}

fun UShort.toString(radix: Int): String = toLong().toString(radix)
fun Byte.toUShort(): UShort = UShort(toShort())
fun Short.toUShort(): UShort = UShort(toShort())
fun Int.toUShort(): UShort = UShort(toShort())
fun Long.toUShort(): UShort = UShort(toShort())

@JvmInline
value class UInt internal constructor(internal val data: Int) : Comparable<UInt> {
    override operator fun compareTo(other: UInt): Int = (data xor Int.MIN_VALUE).compareTo(other.data xor Int.MIN_VALUE)
    operator fun plus(other: UInt): UInt = UInt(data + other.data)
    operator fun minus(other: UInt): UInt = UInt(data - other.data)
    operator fun times(other: UInt): UInt = UInt(data * other.data)
    operator fun div(other: UInt): UInt = (toLong() / other.toLong()).toUInt()
    operator fun rem(other: UInt): UInt = this - this / other * other
    operator fun inc(): UInt = UInt(data + 1)
    operator fun dec(): UInt = UInt(data - 1)
    infix fun and(other: UInt): UInt = UInt(data and other.data)
    infix fun or(other: UInt): UInt = UInt(data or other.data)
    infix fun xor(other: UInt): UInt = UInt(data xor other.data)
    infix fun shl(bitCount: Int): UInt = UInt(data shl bitCount)
    infix fun shr(bitCount: Int): UInt = UInt(data ushr bitCount)
    fun inv(): UInt = UInt(data.inv())

    fun toLong(): Long = data.toLong() and 0xFFFFFFFFL
    fun toInt(): Int = toLong().toInt()
    fun toShort(): Short = toLong().toShort()
    fun toByte(): Byte = toLong().toByte()
    fun toUByte(): UByte = toLong().toUByte()
    fun toUShort(): UShort = toLong().toUShort()
    fun toUInt(): UInt = toLong().toUInt()
    fun toULong(): ULong = toLong().toULong()
    fun toDouble(): Double = toLong().toDouble()
    override fun toString(): String = toString(10)

    companion object {
        val MIN_VALUE: UInt get() = 0.toUInt()
        val MAX_VALUE: UInt get() = (-1).toUInt()
    }
}

fun UInt.toString(radix: Int): String = toLong().toString(radix)
fun Byte.toUInt(): UInt = UInt(toInt())
fun Short.toUInt(): UInt = UInt(toInt())
fun Int.toUInt(): UInt = UInt(toInt())
fun Long.toUInt(): UInt = UInt(toInt())

@JvmInline
value class ULong internal constructor(internal val data: Long) : Comparable<ULong> {
    override operator fun compareTo(other: ULong): Int = (data xor Long.MIN_VALUE).compareTo(other.data xor Long.MIN_VALUE)
    operator fun plus(other: ULong): ULong = ULong(data + other.data)
    operator fun minus(other: ULong): ULong = ULong(data - other.data)
    operator fun times(other: ULong): ULong = ULong(data * other.data)
    operator fun div(other: ULong): ULong =
        if (other.data < 0) ULong(if (this < other) 0L else 1L)
        else ULong((data ushr 1) / other.data shl 1).let { if (this - it * other >= other) it.inc() else it }
    operator fun rem(other: ULong): ULong = this - this / other * other
    operator fun compareTo(other: UInt): Int = compareTo(other.toULong())
    operator fun plus(other: UInt): ULong = plus(other.toULong())
    operator fun minus(other: UInt): ULong = minus(other.toULong())
    operator fun times(other: UInt): ULong = times(other.toULong())
    operator fun div(other: UInt): ULong = div(other.toULong())
    operator fun rem(other: UInt): ULong = rem(other.toULong())
    operator fun inc(): ULong = ULong(data + 1)
    operator fun dec(): ULong = ULong(data - 1)
    infix fun and(other: ULong): ULong = ULong(data and other.data)
    infix fun or(other: ULong): ULong = ULong(data or other.data)
    infix fun xor(other: ULong): ULong = ULong(data xor other.data)
    infix fun shl(bitCount: Int): ULong = ULong(data shl bitCount)
    infix fun shr(bitCount: Int): ULong = ULong(data ushr bitCount)
    fun inv(): ULong = ULong(data.inv())

    fun toLong(): Long = data
    fun toInt(): Int = toLong().toInt()
    fun toShort(): Short = toLong().toShort()
    fun toByte(): Byte = toLong().toByte()
    fun toUByte(): UByte = toLong().toUByte()
    fun toUShort(): UShort = toLong().toUShort()
    fun toUInt(): UInt = toLong().toUInt()
    fun toULong(): ULong = toLong().toULong()
    fun toDouble(): Double = toString().toDouble()
    override fun toString(): String = toString(10)

    companion object {
        val MIN_VALUE: ULong get() = 0.toULong()
        val MAX_VALUE: ULong get() = (-1).toULong()
    }
}

fun ULong.toString(radix: Int): String = if (data >= 0) data.toString(radix) else
    (this / radix.toULong()).data.toString(radix) + (this % radix.toULong()).data.toString(radix)
fun Byte.toULong(): ULong = ULong(toLong())
fun Short.toULong(): ULong = ULong(toLong())
fun Int.toULong(): ULong = ULong(toLong())
fun Long.toULong(): ULong = ULong(toLong())
