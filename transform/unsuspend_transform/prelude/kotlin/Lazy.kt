package kotlin

import kotlin.reflect.KMutableProperty0
import kotlin.reflect.KProperty
import kotlin.reflect.KProperty0

external interface Lazy<out T> {
    val value: T
    fun isInitialized(): Boolean
}

enum class LazyThreadSafetyMode { SYNCHRONIZED, PUBLICATION, NONE }

external fun <T> lazy(initializer: () -> T): Lazy<T>
fun <T> lazy(mode: LazyThreadSafetyMode, initializer: () -> T): Lazy<T> = lazy(initializer)
fun <T> lazyOf(value: T): Lazy<T> = lazy { value }.also { it.value }

external operator fun <T> Lazy<T>.getValue(thisRef: Any?, property: KProperty<*>): T
operator fun <V> KProperty0<V>.getValue(thisRef: Any?, property: KProperty<*>): V = get()
operator fun <V> KMutableProperty0<V>.setValue(thisRef: Any?, property: KProperty<*>, value: V): Unit = set(value)
