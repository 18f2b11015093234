package kotlin

typealias Error = java.lang.Error
typealias Exception = java.lang.Exception
typealias RuntimeException = java.lang.RuntimeException
typealias IllegalArgumentException = java.lang.IllegalArgumentException
typealias IllegalStateException = java.lang.IllegalStateException
typealias IndexOutOfBoundsException = java.lang.IndexOutOfBoundsException
typealias UnsupportedOperationException = java.lang.UnsupportedOperationException
typealias ArithmeticException = java.lang.ArithmeticException
typealias NumberFormatException = java.lang.NumberFormatException
typealias NullPointerException = java.lang.NullPointerException
typealias ClassCastException = java.lang.ClassCastException
typealias AssertionError = java.lang.AssertionError
typealias NoSuchElementException = java.util.NoSuchElementException
typealias ConcurrentModificationException = java.util.ConcurrentModificationException

external class NotImplementedError(message: String = "An operation is not implemented.") : Error
external open class UninitializedPropertyAccessException(message: String? = null) : RuntimeException
external open class NoWhenBranchMatchedException(message: String? = null) : RuntimeException
external open class KotlinNullPointerException(message: String? = null) : NullPointerException
