import java.util.TreeMap

data class Point(val x: Int, val y: Int)

class LruCache<K, V>(private val capacity: Int) : LinkedHashMap<K, V>(16, 0.75f, true) {
    override fun removeEldestEntry(eldest: MutableMap.MutableEntry<K, V>?): Boolean = size > capacity
}

fun main() {
    val stock = mutableMapOf("apple" to 3, "pear" to 0)
    stock["fig"] = 7
    stock += "kiwi" to 2
    stock -= "pear"
    println("$stock ${stock.keys} ${stock.values} ${stock.entries} ${stock.size} ${stock.hashCode()}")
    println("${stock["plum"]} ${stock.getOrDefault("plum", -1)} ${stock.getOrElse("plum") { -2 }} ${stock.getValue("fig")} ${"fig" in stock}")
    println("${stock.getOrPut("plum") { 1 }} ${stock.putIfAbsent("plum", 5)} ${stock.merge("plum", 10, Int::plus)} ${stock.remove("kiwi")}")
    stock.compute("apple") { _, count -> (count ?: 0) + 1 }
    stock.computeIfAbsent("lime") { it.length }
    for ((fruit, count) in stock) print("$fruit:$count ")
    stock.forEach { (fruit, count) -> print("$fruit=$count ") }
    stock.forEach { fruit, count -> print("$fruit/$count ") }
    println()
    println(listOf(stock.filter { it.value > 4 }, stock.filterKeys { it.length == 4 }, stock.filterValues { it == 4 }))
    println(listOf(stock.mapKeys { it.key.uppercase() }, stock.mapValues { it.value * 2 }, stock.toSortedMap()))
    println("${stock.map { "${it.key}${it.value}" }} ${stock.toList()} ${stock.maxByOrNull { it.value }} ${stock.count { it.value > 4 }}")
    println(stock + ("fig" to 0) + mapOf("nut" to 1) - "apple")
    println(stock.entries.sortedByDescending { it.value }.joinToString { (fruit, count) -> "$fruit $count" })
    stock.entries.removeIf { it.value > 10 }
    stock.keys.remove("lime")
    println(stock == mapOf("fig" to 7, "apple" to 4))
    println(buildMap { put(1, "one"); this[2] = "two" })
    println(mapOf(1 to 2).withDefault { it * 10 }.getValue(4))

    val words = "the quick brown fox jumps over the lazy dog and runs far away from every single hunter".split(" ")
    val counts = HashMap<String, Int>()
    for (word in words) counts[word] = (counts[word] ?: 0) + 1
    println(counts)
    println(words.toHashSet())
    println(HashSet(words.take(5)))
    println(hashMapOf("one" to 1, "two" to 2, "three" to 3))
    println(hashSetOf(100, -7, 65536, 3, 42))
    println(hashSetOf(Point(3, 4), Point(0, 9), Point(1, 1)))
    println(HashMap(mapOf(10L to 'a', 3_000_000_000L to 'b', 7L to 'c')))

    val tree = TreeMap<Int, String>()
    listOf(20, 5, 10).forEach { tree[it] = "v$it" }
    println("$tree ${tree.firstKey()} ${tree.floorKey(12)} ${tree.ceilingEntry(12)} ${tree.headMap(10)} ${tree.tailMap(10)}")

    val cache = LruCache<String, Int>(2)
    cache["a"] = 1
    cache["b"] = 2
    cache["a"]
    cache["c"] = 3
    println(cache)
}
