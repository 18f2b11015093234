package kotlin.collections

external interface Iterator<out T> {
    operator fun next(): T
    operator fun hasNext(): Boolean
}

external interface MutableIterator<out T> : Iterator<T> {
    fun remove()
}

external interface ListIterator<out T> : Iterator<T> {
    fun hasPrevious(): Boolean
    fun previous(): T
    fun nextIndex(): Int
    fun previousIndex(): Int
}

external interface MutableListIterator<T> : ListIterator<T>, MutableIterator<T> {
    fun set(element: T)
    fun add(element: T)
}

external interface Iterable<out T> {
    operator fun iterator(): Iterator<T>
}

external interface MutableIterable<out T> : Iterable<T> {
    override operator fun iterator(): MutableIterator<T>
}

external interface Collection<out E> : Iterable<E> {
    val size: Int
    fun isEmpty(): Boolean
    operator fun contains(element: @UnsafeVariance E): Boolean
    fun containsAll(elements: Collection<@UnsafeVariance E>): Boolean
}

external interface MutableCollection<E> : Collection<E>, MutableIterable<E> {
    override operator fun iterator(): MutableIterator<E>
    fun add(element: E): Boolean
    fun remove(element: E): Boolean
    fun addAll(elements: Collection<E>): Boolean
    fun removeAll(elements: Collection<E>): Boolean
    fun retainAll(elements: Collection<E>): Boolean
    fun clear()
}

external interface List<out E> : Collection<E> {
    operator fun get(index: Int): E
    fun indexOf(element: @UnsafeVariance E): Int
    fun lastIndexOf(element: @UnsafeVariance E): Int
    fun listIterator(): ListIterator<E>
    fun listIterator(index: Int): ListIterator<E>
    fun subList(fromIndex: Int, toIndex: Int): List<E>
}

external interface MutableList<E> : List<E>, MutableCollection<E> {
    override operator fun iterator(): MutableIterator<E>
    fun add(index: Int, element: E)
    fun addAll(index: Int, elements: Collection<E>): Boolean
    operator fun set(index: Int, element: E): E
    fun removeAt(index: Int): E
    override fun listIterator(): MutableListIterator<E>
    override fun listIterator(index: Int): MutableListIterator<E>
    override fun subList(fromIndex: Int, toIndex: Int): MutableList<E>
}

external interface Set<out E> : Collection<E>

external interface MutableSet<E> : Set<E>, MutableCollection<E> {
    override operator fun iterator(): MutableIterator<E>
}

external interface Map<K, out V> {
    val size: Int
    val keys: Set<K>
    val values: Collection<V>
    val entries: Set<Map.Entry<K, V>>
    fun isEmpty(): Boolean
    fun containsKey(key: K): Boolean
    fun containsValue(value: @UnsafeVariance V): Boolean
    operator fun get(key: K): V?
    fun getOrDefault(key: K, defaultValue: @UnsafeVariance V): V

    external interface Entry<out K, out V> {
        val key: K
        val value: V
    }
}

external interface MutableMap<K, V> : Map<K, V> {
    override val keys: MutableSet<K>
    override val values: MutableCollection<V>
    override val entries: MutableSet<MutableMap.MutableEntry<K, V>>
    fun put(key: K, value: V): V?
    fun remove(key: K): V?
    fun putAll(from: Map<out K, V>)
    fun clear()

    external interface MutableEntry<K, V> : Map.Entry<K, V> {
        fun setValue(newValue: V): V
    }
}
