// Written by tools/prelude_variants.py. Edit the functions in ../collections instead.
package kotlin.collections

import kotlin.random.Random

external fun LongArray.first(): Long
external fun LongArray.firstOrNull(): Long?
external fun LongArray.last(): Long
external fun LongArray.lastOrNull(): Long?
external fun LongArray.single(): Long
external fun LongArray.count(): Int
external fun LongArray.indexOf(element: Long): Int
operator fun LongArray.contains(element: Long): Boolean = indexOf(element) >= 0
fun LongArray.any(): Boolean = iterator().hasNext()
fun LongArray.none(): Boolean = !iterator().hasNext()
@InlineOnly inline fun LongArray.find(predicate: (Long) -> Boolean): Long? = firstOrNull(predicate)
fun LongArray.elementAt(index: Int): Long {
    var position = 0
    for (element in this) if (position++ == index) return element
    throw IndexOutOfBoundsException("Array doesn't contain element at index $index.")
}
inline fun LongArray.first(predicate: (Long) -> Boolean): Long {
    for (element in this) if (predicate(element)) return element
    throw NoSuchElementException("Array contains no element matching the predicate.")
}
inline fun LongArray.firstOrNull(predicate: (Long) -> Boolean): Long? {
    for (element in this) if (predicate(element)) return element
    return null
}
inline fun LongArray.last(predicate: (Long) -> Boolean): Long {
    var latest: Long? = null
    var isFound = false
    for (element in this) if (predicate(element)) { latest = element; isFound = true }
    if (isFound) return latest as Long
    throw NoSuchElementException("Array contains no element matching the predicate.")
}
inline fun LongArray.lastOrNull(predicate: (Long) -> Boolean): Long? {
    var latest: Long? = null
    for (element in this) if (predicate(element)) latest = element
    return latest
}
inline fun LongArray.single(predicate: (Long) -> Boolean): Long {
    var only: Long? = null
    var isFound = false
    for (element in this) if (predicate(element)) {
        if (isFound) throw IllegalArgumentException("Array contains more than one matching element.")
        only = element
        isFound = true
    }
    if (isFound) return only as Long
    throw NoSuchElementException("Array contains no element matching the predicate.")
}
inline fun LongArray.indexOfFirst(predicate: (Long) -> Boolean): Int {
    var index = 0
    for (item in this) if (predicate(item)) return index else index++
    return -1
}
inline fun LongArray.indexOfLast(predicate: (Long) -> Boolean): Int {
    var latest = -1
    var index = 0
    for (item in this) if (predicate(item)) latest = index++ else index++
    return latest
}
inline fun LongArray.any(predicate: (Long) -> Boolean): Boolean {
    for (element in this) if (predicate(element)) return true
    return false
}
inline fun LongArray.all(predicate: (Long) -> Boolean): Boolean {
    for (element in this) if (!predicate(element)) return false
    return true
}
inline fun LongArray.none(predicate: (Long) -> Boolean): Boolean {
    for (element in this) if (predicate(element)) return false
    return true
}
inline fun LongArray.count(predicate: (Long) -> Boolean): Int {
    var matches = 0
    for (element in this) if (predicate(element)) matches++
    return matches
}
external fun LongArray.toList(): List<Long>
external fun LongArray.toMutableList(): MutableList<Long>
external fun LongArray.toSet(): Set<Long>
external fun LongArray.toMutableSet(): MutableSet<Long>
external fun LongArray.asSequence(): Sequence<Long>
external fun LongArray.take(n: Int): List<Long>
external fun LongArray.drop(n: Int): List<Long>
external fun LongArray.reversed(): List<Long>
external fun LongArray.distinct(): List<Long>
external fun LongArray.sorted(): List<Long>
external fun LongArray.sortedDescending(): List<Long>
external infix fun <R> LongArray.zip(other: Iterable<R>): List<Pair<Long, R>>
external infix fun <R> LongArray.zip(other: Array<out R>): List<Pair<Long, R>>
fun LongArray.asIterable(): Iterable<Long> = Iterable<Long> { iterator() }
fun LongArray.withIndex(): Iterable<IndexedValue<Long>> = Iterable<IndexedValue<Long>> { iterator().withIndex() }
inline fun LongArray.forEach(action: (Long) -> Unit): Unit {
    for (element in this) action(element)
}
inline fun LongArray.forEachIndexed(action: (index: Int, Long) -> Unit): Unit {
    var index = 0
    for (item in this) action(index++, item)
}
inline fun <R> LongArray.map(transform: (Long) -> R): List<R> = mapTo(ArrayList<R>(), transform)
inline fun <R, C : MutableCollection<in R>> LongArray.mapTo(destination: C, transform: (Long) -> R): C {
    for (item in this) destination.add(transform(item))
    return destination
}
inline fun <R> LongArray.mapIndexed(transform: (index: Int, Long) -> R): List<R> =
    mapIndexedTo(ArrayList<R>(), transform)
inline fun <R, C : MutableCollection<in R>> LongArray.mapIndexedTo(destination: C, transform: (index: Int, Long) -> R): C {
    var index = 0
    for (item in this) destination.add(transform(index++, item))
    return destination
}
inline fun <R> LongArray.flatMap(transform: (Long) -> Iterable<R>): List<R> = flatMapTo(ArrayList<R>(), transform)
inline fun <R, C : MutableCollection<in R>> LongArray.flatMapTo(destination: C, transform: (Long) -> Iterable<R>): C {
    for (element in this) transform(element).toCollection(destination)
    return destination
}
inline fun LongArray.filter(predicate: (Long) -> Boolean): List<Long> = filterTo(ArrayList<Long>(), predicate)
inline fun <C : MutableCollection<in Long>> LongArray.filterTo(destination: C, predicate: (Long) -> Boolean): C {
    for (element in this) if (predicate(element)) destination.add(element)
    return destination
}
inline fun LongArray.partition(predicate: (Long) -> Boolean): Pair<List<Long>, List<Long>> {
    val matching = ArrayList<Long>()
    val others = ArrayList<Long>()
    for (element in this) (if (predicate(element)) matching else others).add(element)
    return Pair(matching, others)
}
inline fun <R, V> LongArray.zip(other: Iterable<R>, transform: (a: Long, b: R) -> V): List<V> {
    val left = iterator()
    val right = other.iterator()
    val zipped = ArrayList<V>()
    while (left.hasNext() && right.hasNext()) zipped.add(transform(left.next(), right.next()))
    return zipped
}
inline fun <K, V> LongArray.associate(transform: (Long) -> Pair<K, V>): Map<K, V> {
    val capacity = 16
    return associateTo(LinkedHashMap<K, V>(capacity), transform)
}
inline fun <K, V, M : MutableMap<in K, in V>> LongArray.associateTo(destination: M, transform: (Long) -> Pair<K, V>): M {
    for (element in this) destination.plusAssign(transform(element))
    return destination
}
inline fun <K> LongArray.associateBy(keySelector: (Long) -> K): Map<K, Long> {
    val capacity = 16
    return associateByTo(LinkedHashMap<K, Long>(capacity), keySelector)
}
inline fun <K, V> LongArray.associateBy(keySelector: (Long) -> K, valueTransform: (Long) -> V): Map<K, V> {
    val capacity = 16
    return associateByTo(LinkedHashMap<K, V>(capacity), keySelector, valueTransform)
}
inline fun <K, M : MutableMap<in K, in Long>> LongArray.associateByTo(destination: M, keySelector: (Long) -> K): M {
    for (element in this) destination.put(keySelector(element), element)
    return destination
}
inline fun <K, V, M : MutableMap<in K, in V>> LongArray.associateByTo(destination: M, keySelector: (Long) -> K, valueTransform: (Long) -> V): M {
    for (element in this) destination.put(keySelector(element), valueTransform(element))
    return destination
}
inline fun <V> LongArray.associateWith(valueSelector: (Long) -> V): Map<Long, V> {
    val result = LinkedHashMap<Long, V>()
    return associateWithTo(result, valueSelector)
}
inline fun <V, M : MutableMap<in Long, in V>> LongArray.associateWithTo(destination: M, valueSelector: (Long) -> V): M {
    for (element in this) destination.put(element, valueSelector(element))
    return destination
}
inline fun <K> LongArray.groupBy(keySelector: (Long) -> K): Map<K, List<Long>> =
    groupByTo(LinkedHashMap<K, MutableList<Long>>(), keySelector)
inline fun <K, V> LongArray.groupBy(keySelector: (Long) -> K, valueTransform: (Long) -> V): Map<K, List<V>> =
    groupByTo(LinkedHashMap<K, MutableList<V>>(), keySelector, valueTransform)
inline fun <K, M : MutableMap<in K, MutableList<Long>>> LongArray.groupByTo(destination: M, keySelector: (Long) -> K): M {
    for (element in this) {
        val key = keySelector(element)
        destination.getOrPut(key) { ArrayList<Long>() }.add(element)
    }
    return destination
}
inline fun <K, V, M : MutableMap<in K, MutableList<V>>> LongArray.groupByTo(destination: M, keySelector: (Long) -> K, valueTransform: (Long) -> V): M {
    for (element in this) {
        val key = keySelector(element)
        val group = destination.getOrPut(key) { ArrayList<V>() }
        group.add(valueTransform(element))
    }
    return destination
}
external fun LongArray.max(): Long
external fun LongArray.min(): Long
external fun LongArray.maxOrNull(): Long?
external fun LongArray.minOrNull(): Long?
external fun LongArray.average(): Double
external fun LongArray.joinToString(
    separator: CharSequence = ", ", prefix: CharSequence = "", postfix: CharSequence = "",
    limit: Int = -1, truncated: CharSequence = "...", transform: ((Long) -> CharSequence)? = null,
): String
fun LongArray.sum(): Long = fold(0L) { sum, element -> sum + element }
@InlineOnly @OverloadResolutionByLambdaReturnType
inline fun LongArray.sumOf(selector: (Long) -> Int): Int {
    var sum = 0
    for (element in this) sum += selector(element)
    return sum
}
@InlineOnly @OverloadResolutionByLambdaReturnType
inline fun LongArray.sumOf(selector: (Long) -> Long): Long {
    var sum = 0L
    for (element in this) sum += selector(element)
    return sum
}
@InlineOnly @OverloadResolutionByLambdaReturnType
inline fun LongArray.sumOf(selector: (Long) -> Double): Double {
    var sum = 0.0
    for (element in this) sum += selector(element)
    return sum
}
inline fun <R> LongArray.fold(initial: R, operation: (acc: R, Long) -> R): R {
    var accumulator = initial
    for (element in this) accumulator = operation(accumulator, element)
    return accumulator
}
inline fun <R> LongArray.foldIndexed(initial: R, operation: (index: Int, acc: R, Long) -> R): R {
    var index = 0
    var accumulator = initial
    for (element in this) accumulator = operation(index++, accumulator, element)
    return accumulator
}
inline fun LongArray.reduce(operation: (acc: Long, Long) -> Long): Long {
    val rest = iterator()
    if (!rest.hasNext()) throw UnsupportedOperationException("Empty array can't be reduced.")
    var accumulator: Long = rest.next()
    while (rest.hasNext()) accumulator = operation(accumulator, rest.next())
    return accumulator
}
@InlineOnly
inline fun <R : Comparable<R>> LongArray.maxOf(selector: (Long) -> R): R {
    val rest = iterator()
    var best = if (rest.hasNext()) selector(rest.next()) else throw NoSuchElementException()
    while (rest.hasNext()) {
        val value = selector(rest.next())
        if (value > best) best = value
    }
    return best
}
@InlineOnly
inline fun <R : Comparable<R>> LongArray.minOf(selector: (Long) -> R): R {
    val rest = iterator()
    var best = if (rest.hasNext()) selector(rest.next()) else throw NoSuchElementException()
    while (rest.hasNext()) {
        val value = selector(rest.next())
        if (value < best) best = value
    }
    return best
}
val LongArray.lastIndex: Int get() = size - 1
operator fun LongArray.component1(): Long = this[0]
operator fun LongArray.component2(): Long = this[1]
operator fun LongArray.component3(): Long = this[2]
external fun LongArray.takeLast(n: Int): List<Long>
external fun LongArray.dropLast(n: Int): List<Long>
fun LongArray.getOrNull(index: Int): Long? = if (index >= 0 && index < size) this[index] else null
fun LongArray.slice(indices: Iterable<Int>): List<Long> = indices.map { this[it] }
@InlineOnly
inline fun LongArray.getOrElse(index: Int, defaultValue: (Int) -> Long): Long =
    if (index >= 0 && index < size) this[index] else defaultValue(index)
val LongArray.indices: IntRange get() = 0 until size
@InlineOnly external inline fun LongArray.isNotEmpty(): Boolean
fun LongArray.random(random: Random = Random): Long =
    if (size == 0) throw NoSuchElementException("Array is empty.") else elementAt(random.nextInt(size))
external fun LongArray.sort(): Unit
external fun LongArray.sortDescending(): Unit
external fun LongArray.reverse(): Unit
external fun LongArray.asList(): List<Long>
external fun LongArray.copyOf(): LongArray
external fun LongArray.copyOf(newSize: Int): LongArray
external fun LongArray.copyOfRange(fromIndex: Int, toIndex: Int): LongArray
external fun LongArray.copyInto(destination: LongArray, destinationOffset: Int = 0, startIndex: Int = 0, endIndex: Int = size): LongArray
external fun LongArray.fill(element: Long, fromIndex: Int = 0, toIndex: Int = size): Unit
external fun LongArray.reversedArray(): LongArray
external operator fun LongArray.plus(element: Long): LongArray
external operator fun LongArray.plus(elements: LongArray): LongArray
@InlineOnly inline fun LongArray.isEmpty(): Boolean = size == 0
fun LongArray.sliceArray(indices: IntRange): LongArray = copyOfRange(indices.first, indices.last + 1)
fun LongArray.sortedArray(): LongArray = copyOf().also { it.sort() }
fun LongArray.binarySearch(element: Long): Int = asList().binarySearch(element)
fun LongArray.contentToString(): String = asList().toString()
fun LongArray.contentHashCode(): Int = asList().hashCode()
infix fun LongArray.contentEquals(other: LongArray): Boolean = asList() == other.asList()
@InlineOnly inline fun LongArray.onEach(action: (Long) -> Unit): LongArray = apply { for (element in this) action(element) }
