package kotlin

external class Double private constructor() : Number(), Comparable<Double> {
    override operator fun compareTo(other: Double): Int
    operator fun compareTo(other: Byte): Int
    operator fun compareTo(other: Short): Int
    operator fun compareTo(other: Int): Int
    operator fun compareTo(other: Long): Int
    operator fun compareTo(other: Float): Int
    operator fun plus(other: Double): Double
    operator fun plus(other: Byte): Double
    operator fun plus(other: Short): Double
    operator fun plus(other: Int): Double
    operator fun plus(other: Long): Double
    operator fun plus(other: Float): Double
    operator fun minus(other: Double): Double
    operator fun minus(other: Byte): Double
    operator fun minus(other: Short): Double
    operator fun minus(other: Int): Double
    operator fun minus(other: Long): Double
    operator fun minus(other: Float): Double
    operator fun times(other: Double): Double
    operator fun times(other: Byte): Double
    operator fun times(other: Short): Double
    operator fun times(other: Int): Double
    operator fun times(other: Long): Double
    operator fun times(other: Float): Double
    operator fun div(other: Double): Double
    operator fun div(other: Byte): Double
    operator fun div(other: Short): Double
    operator fun div(other: Int): Double
    operator fun div(other: Long): Double
    operator fun div(other: Float): Double
    operator fun rem(other: Double): Double
    operator fun rem(other: Byte): Double
    operator fun rem(other: Short): Double
    operator fun rem(other: Int): Double
    operator fun rem(other: Long): Double
    operator fun rem(other: Float): Double
    operator fun inc(): Double
    operator fun dec(): Double
    operator fun unaryPlus(): Double
    operator fun unaryMinus(): Double
    override fun toByte(): Byte
    override fun toShort(): Short
    override fun toInt(): Int
    override fun toLong(): Long
    override fun toFloat(): Float
    override fun toDouble(): Double
    override fun toChar(): Char

    companion object {
        const val MIN_VALUE: Double = 4.9E-324
        const val MAX_VALUE: Double = 1.7976931348623157E308
        const val POSITIVE_INFINITY: Double = 1.0 / 0.0
        const val NEGATIVE_INFINITY: Double = -1.0 / 0.0
        const val NaN: Double = 0.0 / 0.0
        const val SIZE_BYTES: Int = 8
        const val SIZE_BITS: Int = 64
    }
}

external class Float private constructor() : Number(), Comparable<Float> {
    override operator fun compareTo(other: Float): Int
    operator fun compareTo(other: Byte): Int
    operator fun compareTo(other: Short): Int
    operator fun compareTo(other: Int): Int
    operator fun compareTo(other: Long): Int
    operator fun compareTo(other: Double): Int
    operator fun plus(other: Float): Float
    operator fun plus(other: Byte): Float
    operator fun plus(other: Short): Float
    operator fun plus(other: Int): Float
    operator fun plus(other: Long): Float
    operator fun plus(other: Double): Double
    operator fun minus(other: Float): Float
    operator fun minus(other: Byte): Float
    operator fun minus(other: Short): Float
    operator fun minus(other: Int): Float
    operator fun minus(other: Long): Float
    operator fun minus(other: Double): Double
    operator fun times(other: Float): Float
    operator fun times(other: Byte): Float
    operator fun times(other: Short): Float
    operator fun times(other: Int): Float
    operator fun times(other: Long): Float
    operator fun times(other: Double): Double
    operator fun div(other: Float): Float
    operator fun div(other: Byte): Float
    operator fun div(other: Short): Float
    operator fun div(other: Int): Float
    operator fun div(other: Long): Float
    operator fun div(other: Double): Double
    operator fun rem(other: Float): Float
    operator fun rem(other: Byte): Float
    operator fun rem(other: Short): Float
    operator fun rem(other: Int): Float
    operator fun rem(other: Long): Float
    operator fun rem(other: Double): Double
    operator fun inc(): Float
    operator fun dec(): Float
    operator fun unaryPlus(): Float
    operator fun unaryMinus(): Float
    override fun toByte(): Byte
    override fun toShort(): Short
    override fun toInt(): Int
    override fun toLong(): Long
    override fun toFloat(): Float
    override fun toDouble(): Double
    override fun toChar(): Char

    companion object {
        const val MIN_VALUE: Float = 1.4E-45f
        const val MAX_VALUE: Float = 3.4028235E38f
        const val POSITIVE_INFINITY: Float = 1.0f / 0.0f
        const val NEGATIVE_INFINITY: Float = -1.0f / 0.0f
        const val NaN: Float = 0.0f / 0.0f
        const val SIZE_BYTES: Int = 4
        const val SIZE_BITS: Int = 32
    }
}

external fun Double.mod(other: Double): Double
external fun Double.isNaN(): Boolean
external fun Double.isInfinite(): Boolean
external fun Double.isFinite(): Boolean
external fun Double.toBits(): Long
external fun Float.isNaN(): Boolean
external fun Float.isInfinite(): Boolean
external fun Float.isFinite(): Boolean
external fun Float.toBits(): Int
