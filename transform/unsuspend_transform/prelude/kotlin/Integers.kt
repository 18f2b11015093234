package kotlin

external class Int private constructor() : Number(), Comparable<Int> {
    override operator fun compareTo(other: Int): Int
    operator fun compareTo(other: Byte): Int
    operator fun compareTo(other: Short): Int
    operator fun compareTo(other: Long): Int
    operator fun compareTo(other: Float): Int
    operator fun compareTo(other: Double): Int
    operator fun plus(other: Int): Int
    operator fun plus(other: Byte): Int
    operator fun plus(other: Short): Int
    operator fun plus(other: Long): Long
    operator fun plus(other: Float): Float
    operator fun plus(other: Double): Double
    operator fun minus(other: Int): Int
    operator fun minus(other: Byte): Int
    operator fun minus(other: Short): Int
    operator fun minus(other: Long): Long
    operator fun minus(other: Float): Float
    operator fun minus(other: Double): Double
    operator fun times(other: Int): Int
    operator fun times(other: Byte): Int
    operator fun times(other: Short): Int
    operator fun times(other: Long): Long
    operator fun times(other: Float): Float
    operator fun times(other: Double): Double
    operator fun div(other: Int): Int
    operator fun div(other: Byte): Int
    operator fun div(other: Short): Int
    operator fun div(other: Long): Long
    operator fun div(other: Float): Float
    operator fun div(other: Double): Double
    operator fun rem(other: Int): Int
    operator fun rem(other: Byte): Int
    operator fun rem(other: Short): Int
    operator fun rem(other: Long): Long
    operator fun rem(other: Float): Float
    operator fun rem(other: Double): Double
    operator fun inc(): Int
    operator fun dec(): Int
    operator fun unaryPlus(): Int
    operator fun unaryMinus(): Int
    operator fun rangeTo(other: Int): IntRange
    operator fun rangeTo(other: Long): LongRange
    operator fun rangeUntil(other: Int): IntRange
    operator fun rangeUntil(other: Long): LongRange
    infix fun shl(bitCount: Int): Int
    infix fun shr(bitCount: Int): Int
    infix fun ushr(bitCount: Int): Int
    infix fun and(other: Int): Int
    infix fun or(other: Int): Int
    infix fun xor(other: Int): Int
    fun inv(): Int
    override fun toByte(): Byte
    override fun toShort(): Short
    override fun toInt(): Int
    override fun toLong(): Long
    override fun toFloat(): Float
    override fun toDouble(): Double
    override fun toChar(): Char

    companion object {
        const val MIN_VALUE: Int = -2147483647 - 1
        const val MAX_VALUE: Int = 2147483647
        const val SIZE_BYTES: Int = 4
        const val SIZE_BITS: Int = 32
    }
}

external class Long private constructor() : Number(), Comparable<Long> {
    override operator fun compareTo(other: Long): Int
    operator fun compareTo(other: Byte): Int
    operator fun compareTo(other: Short): Int
    operator fun compareTo(other: Int): Int
    operator fun compareTo(other: Float): Int
    operator fun compareTo(other: Double): Int
    operator fun plus(other: Long): Long
    operator fun plus(other: Byte): Long
    operator fun plus(other: Short): Long
    operator fun plus(other: Int): Long
    operator fun plus(other: Float): Float
    operator fun plus(other: Double): Double
    operator fun minus(other: Long): Long
    operator fun minus(other: Byte): Long
    operator fun minus(other: Short): Long
    operator fun minus(other: Int): Long
    operator fun minus(other: Float): Float
    operator fun minus(other: Double): Double
    operator fun times(other: Long): Long
    operator fun times(other: Byte): Long
    operator fun times(other: Short): Long
    operator fun times(other: Int): Long
    operator fun times(other: Float): Float
    operator fun times(other: Double): Double
    operator fun div(other: Long): Long
    operator fun div(other: Byte): Long
    operator fun div(other: Short): Long
    operator fun div(other: Int): Long
    operator fun div(other: Float): Float
    operator fun div(other: Double): Double
    operator fun rem(other: Long): Long
    operator fun rem(other: Byte): Long
    operator fun rem(other: Short): Long
    operator fun rem(other: Int): Long
    operator fun rem(other: Float): Float
    operator fun rem(other: Double): Double
    operator fun inc(): Long
    operator fun dec(): Long
    operator fun unaryPlus(): Long
    operator fun unaryMinus(): Long
    operator fun rangeTo(other: Long): LongRange
    operator fun rangeTo(other: Int): LongRange
    operator fun rangeUntil(other: Long): LongRange
    operator fun rangeUntil(other: Int): LongRange
    infix fun shl(bitCount: Int): Long
    infix fun shr(bitCount: Int): Long
    infix fun ushr(bitCount: Int): Long
    infix fun and(other: Long): Long
    infix fun or(other: Long): Long
    infix fun xor(other: Long): Long
    fun inv(): Long
    override fun toByte(): Byte
    override fun toShort(): Short
    override fun toInt(): Int
    override fun toLong(): Long
    override fun toFloat(): Float
    override fun toDouble(): Double
    override fun toChar(): Char

    companion object {
        const val MIN_VALUE: Long = -9223372036854775807L - 1L
        const val MAX_VALUE: Long = 9223372036854775807L
        const val SIZE_BYTES: Int = 8
        const val SIZE_BITS: Int = 64
    }
}

external class Short private constructor() : Number(), Comparable<Short> {
    override operator fun compareTo(other: Short): Int
    operator fun compareTo(other: Byte): Int
    operator fun compareTo(other: Int): Int
    operator fun compareTo(other: Long): Int
    operator fun compareTo(other: Float): Int
    operator fun compareTo(other: Double): Int
    operator fun plus(other: Short): Int
    operator fun plus(other: Byte): Int
    operator fun plus(other: Int): Int
    operator fun plus(other: Long): Long
    operator fun plus(other: Float): Float
    operator fun plus(other: Double): Double
    operator fun minus(other: Short): Int
    operator fun minus(other: Byte): Int
    operator fun minus(other: Int): Int
    operator fun minus(other: Long): Long
    operator fun minus(other: Float): Float
    operator fun minus(other: Double): Double
    operator fun times(other: Short): Int
    operator fun times(other: Byte): Int
    operator fun times(other: Int): Int
    operator fun times(other: Long): Long
    operator fun times(other: Float): Float
    operator fun times(other: Double): Double
    operator fun div(other: Short): Int
    operator fun div(other: Byte): Int
    operator fun div(other: Int): Int
    operator fun div(other: Long): Long
    operator fun div(other: Float): Float
    operator fun div(other: Double): Double
    operator fun rem(other: Short): Int
    operator fun rem(other: Byte): Int
    operator fun rem(other: Int): Int
    operator fun rem(other: Long): Long
    operator fun rem(other: Float): Float
    operator fun rem(other: Double): Double
    operator fun inc(): Short
    operator fun dec(): Short
    operator fun unaryPlus(): Int
    operator fun unaryMinus(): Int
    operator fun rangeTo(other: Short): IntRange
    operator fun rangeTo(other: Int): IntRange
    operator fun rangeTo(other: Long): LongRange
    operator fun rangeUntil(other: Short): IntRange
    operator fun rangeUntil(other: Int): IntRange
    operator fun rangeUntil(other: Long): LongRange
    override fun toByte(): Byte
    override fun toShort(): Short
    override fun toInt(): Int
    override fun toLong(): Long
    override fun toFloat(): Float
    override fun toDouble(): Double
    override fun toChar(): Char

    companion object {
        const val MIN_VALUE: Short = -32768
        const val MAX_VALUE: Short = 32767
        const val SIZE_BYTES: Int = 2
        const val SIZE_BITS: Int = 16
    }
}

external class Byte private constructor() : Number(), Comparable<Byte> {
    override operator fun compareTo(other: Byte): Int
    operator fun compareTo(other: Short): Int
    operator fun compareTo(other: Int): Int
    operator fun compareTo(other: Long): Int
    operator fun compareTo(other: Float): Int
    operator fun compareTo(other: Double): Int
    operator fun plus(other: Byte): Int
    operator fun plus(other: Short): Int
    operator fun plus(other: Int): Int
    operator fun plus(other: Long): Long
    operator fun plus(other: Float): Float
    operator fun plus(other: Double): Double
    operator fun minus(other: Byte): Int
    operator fun minus(other: Short): Int
    operator fun minus(other: Int): Int
    operator fun minus(other: Long): Long
    operator fun minus(other: Float): Float
    operator fun minus(other: Double): Double
    operator fun times(other: Byte): Int
    operator fun times(other: Short): Int
    operator fun times(other: Int): Int
    operator fun times(other: Long): Long
    operator fun times(other: Float): Float
    operator fun times(other: Double): Double
    operator fun div(other: Byte): Int
    operator fun div(other: Short): Int
    operator fun div(other: Int): Int
    operator fun div(other: Long): Long
    operator fun div(other: Float): Float
    operator fun div(other: Double): Double
    operator fun rem(other: Byte): Int
    operator fun rem(other: Short): Int
    operator fun rem(other: Int): Int
    operator fun rem(other: Long): Long
    operator fun rem(other: Float): Float
    operator fun rem(other: Double): Double
    operator fun inc(): Byte
    operator fun dec(): Byte
    operator fun unaryPlus(): Int
    operator fun unaryMinus(): Int
    operator fun rangeTo(other: Byte): IntRange
    operator fun rangeTo(other: Int): IntRange
    operator fun rangeTo(other: Long): LongRange
    operator fun rangeUntil(other: Byte): IntRange
    operator fun rangeUntil(other: Int): IntRange
    operator fun rangeUntil(other: Long): LongRange
    override fun toByte(): Byte
    override fun toShort(): Short
    override fun toInt(): Int
    override fun toLong(): Long
    override fun toFloat(): Float
    override fun toDouble(): Double
    override fun toChar(): Char

    companion object {
        const val MIN_VALUE: Byte = -128
        const val MAX_VALUE: Byte = 127
        const val SIZE_BYTES: Int = 1
        const val SIZE_BITS: Int = 8
    }
}

external fun Int.mod(other: Int): Int
external fun Long.mod(other: Int): Int
external fun Long.mod(other: Long): Long
external fun Int.floorDiv(other: Int): Int
external fun Long.floorDiv(other: Int): Long
external fun Long.floorDiv(other: Long): Long
external fun Int.countOneBits(): Int
external fun Long.countOneBits(): Int
external fun Int.countLeadingZeroBits(): Int
external fun Long.countLeadingZeroBits(): Int
external fun Int.countTrailingZeroBits(): Int
external fun Long.countTrailingZeroBits(): Int
