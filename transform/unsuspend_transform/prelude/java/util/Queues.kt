package java.util

// Where the JDK answers null for an empty queue, Kotlin sees a platform type, written here as `E`.

external interface Queue<E> : MutableCollection<E> {
    fun offer(element: E): Boolean
    fun peek(): E
    fun poll(): E
    fun element(): E
    fun remove(): E
}

external interface Deque<E> : Queue<E> {
    fun addFirst(element: E)
    fun peekLast(): E
    fun pollLast(): E

    fun addLast(element: E): Unit { add(element) }
    fun offerFirst(element: E): Boolean = true.also { addFirst(element) }
    fun offerLast(element: E): Boolean = offer(element)
    fun peekFirst(): E = peek()
    fun pollFirst(): E = poll()
    fun removeFirst(): E = remove()
    fun removeLast(): E = if (isEmpty()) throw NoSuchElementException() else pollLast()
    fun push(element: E): Unit = addFirst(element)
    fun pop(): E = remove()
    val first: E get() = element()
    val last: E get() = if (isEmpty()) throw NoSuchElementException() else peekLast()
}

external open class ArrayDeque<E>() : Deque<E> {
    constructor(initialCapacity: Int)
    constructor(elements: Collection<E>)
}

external open class LinkedList<E>() : MutableList<E>, Deque<E> {
    constructor(elements: Collection<E>)
}

external open class PriorityQueue<E>() : Queue<E> {
    constructor(initialCapacity: Int)
    constructor(comparator: Comparator<in E>)
    constructor(initialCapacity: Int, comparator: Comparator<in E>)
    constructor(elements: Collection<E>)
}

external open class Stack<E>() : MutableList<E> {
    fun push(element: E): E = element.also { add(it) }
    fun peek(): E = if (isEmpty()) throw EmptyStackException() else this[size - 1]
    fun pop(): E = peek().also { removeAt(size - 1) }
    fun empty(): Boolean = isEmpty()
    fun search(element: E): Int = lastIndexOf(element).let { if (it < 0) -1 else size - it }
}
