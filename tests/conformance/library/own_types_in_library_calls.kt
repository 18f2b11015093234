data class Version(val major: Int, val minor: Int) : Comparable<Version> {
    override fun compareTo(other: Version) = compareValuesBy(this, other, Version::major, Version::minor)
    override fun toString() = "$major.$minor"
}

class Countdown(private val from: Int) : Iterable<Int> {
    override fun iterator() = object : Iterator<Int> {
        private var current = from
        override fun hasNext() = current > 0
        override fun next() = current--
    }
}

class History<T>(private val entries: MutableList<T> = mutableListOf()) : MutableList<T> by entries {
    override fun add(element: T): Boolean {
        println("adding $element")
        return entries.add(element)
    }
}

class Squares(override val size: Int) : AbstractList<Int>() {
    override fun get(index: Int) = index * index
}

class Tag(val name: String) {
    override fun equals(other: Any?) = other is Tag && name.equals(other.name, ignoreCase = true)
    override fun hashCode() = name.lowercase().hashCode()
    override fun toString() = "#$name"
}

class Registry : HashMap<String, Int>() {
    fun bump(key: String) = merge(key, 1) { old, one -> old + one }
}

object ByLength : Comparator<String> {
    override fun compare(a: String, b: String) = a.length - b.length
}

@JvmInline value class UserId(val raw: Int)
sealed interface Shape
data object Dot : Shape
data class Circle(val radius: Double) : Shape

fun <T : Comparable<T>> List<T>.median(): T = sorted()[size / 2]
fun <T : Number> Iterable<T>.total(): Double = sumOf { it.toDouble() }
inline fun <reified T> List<Any>.firstOf(): T? = filterIsInstance<T>().firstOrNull()

fun main() {
    val versions = listOf(Version(2, 1), Version(1, 9), Version(2, 0))
    println("${versions.sorted()} ${versions.max()} ${versions.median()} ${Version(2, 0) in Version(1, 0)..Version(3, 0)} ${maxOf(versions[0], versions[1])}")
    println("${Countdown(4).map { it * 2 }} ${Countdown(3).sum()} ${Countdown(3).joinToString("..")} ${Countdown(5).chunked(2)} ${Countdown(3).total()} ${2 in Countdown(3)}")
    val history = History<String>()
    history += "one"
    history.add("two")
    println("${history.toList()} ${history.size} ${history.last()} ${history.map(String::length)} ${listOf("one", "two") == history} ${history.reversed()}")
    println("${Squares(4)} ${Squares(4).indexOf(9)} ${Squares(3) == listOf(0, 1, 4)} ${Squares(5).subList(1, 3)}")
    val tags = listOf(Tag("a"), Tag("A"), Tag("b"))
    println("${tags.distinct()} ${tags.toSet().size} ${Tag("B") in tags} ${tags.groupingBy { it }.eachCount()} ${tags - Tag("A")}")
    println(Registry().apply { bump("x"); bump("y"); bump("x") })
    println(listOf("ccc", "a", "bb").let { it.sortedWith(ByLength) + it.sortedWith(ByLength.reversed()) + it.sortedWith { a, b -> b.compareTo(a) } + it.maxWith(ByLength) })
    println(mapOf(UserId(1) to "ana")[UserId(1)] + setOf(Dot, Circle(1.0), Dot, Circle(1.0)) + listOf(1, "s", Circle(2.0)).firstOf<Shape>())
    val anything: List<Any?> = listOf(listOf(1), setOf(1), mapOf(1 to 1), 1..2, "s", intArrayOf(1), sequenceOf(1), 1 to 2, null, Unit)
    for (value in anything) print(when (value) {
        is List<*> -> "list${value.size} "
        is Collection<*> -> "collection "
        is Map<*, *> -> "map${value.keys} "
        is Iterable<*> -> "iterable "
        is CharSequence -> "text${value.length} "
        is IntArray -> "ints "
        is Sequence<*> -> "sequence "
        is Pair<*, *> -> "pair${value.first} "
        else -> "$value "
    })
    println()
}
