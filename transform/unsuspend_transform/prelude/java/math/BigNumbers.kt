package java.math

enum class RoundingMode { UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN }

external class BigInteger(text: String) : Number(), Comparable<BigInteger> {
    fun add(other: BigInteger): BigInteger
    fun subtract(other: BigInteger): BigInteger
    fun multiply(other: BigInteger): BigInteger
    fun divide(other: BigInteger): BigInteger
    fun remainder(other: BigInteger): BigInteger
    fun gcd(other: BigInteger): BigInteger
    fun pow(exponent: Int): BigInteger
    fun bitLength(): Int
    override fun compareTo(other: BigInteger): Int

    fun negate(): BigInteger = ZERO.subtract(this)
    fun abs(): BigInteger = if (signum() < 0) negate() else this
    fun signum(): Int = compareTo(ZERO)
    fun mod(modulus: BigInteger): BigInteger = remainder(modulus).add(modulus).remainder(modulus)

    companion object {
        val ZERO: BigInteger = BigInteger("0")
        val ONE: BigInteger = BigInteger("1")
        val TWO: BigInteger = BigInteger("2")
        val TEN: BigInteger = BigInteger("10")
        fun valueOf(value: Long): BigInteger = BigInteger(value.toString())
    }
}

external class BigDecimal(text: String) : Number(), Comparable<BigDecimal> {
    constructor(value: Int)
    constructor(value: Long)
    constructor(value: Double)

    fun add(other: BigDecimal): BigDecimal
    fun subtract(other: BigDecimal): BigDecimal
    fun multiply(other: BigDecimal): BigDecimal
    fun divide(divisor: BigDecimal, scale: Int, roundingMode: RoundingMode): BigDecimal
    fun divide(divisor: BigDecimal): BigDecimal
    fun scale(): Int
    fun stripTrailingZeros(): BigDecimal
    fun toPlainString(): String
    override fun compareTo(other: BigDecimal): Int

    fun divide(divisor: BigDecimal, roundingMode: RoundingMode): BigDecimal = divide(divisor, scale(), roundingMode)
    fun setScale(newScale: Int, roundingMode: RoundingMode): BigDecimal = divide(ONE, newScale, roundingMode)
    fun setScale(newScale: Int): BigDecimal =
        setScale(newScale, RoundingMode.DOWN).also { if (it.compareTo(this) != 0) throw ArithmeticException("Rounding necessary") }
    fun negate(): BigDecimal = ZERO.subtract(this)
    fun abs(): BigDecimal = if (signum() < 0) negate() else this
    fun signum(): Int = compareTo(ZERO)

    companion object {
        val ZERO: BigDecimal = BigDecimal(0)
        val ONE: BigDecimal = BigDecimal(1)
        val TEN: BigDecimal = BigDecimal(10)
        fun valueOf(value: Long): BigDecimal = BigDecimal(value)
        fun valueOf(value: Double): BigDecimal = BigDecimal(value.toString())
    }
}
