import kotlinx.coroutines.*
import java.util.concurrent.ConcurrentHashMap

enum class Category { FOOD, TOOLS, TOYS; val title get() = name.lowercase().replaceFirstChar { it.titlecase() }
    companion object { fun from(text: String) = entries.firstOrNull { it.name.equals(text, true) } ?: TOYS } }

data class Item(val sku: String, val category: Category, var stock: Int, val tags: Set<String> = setOf())
data class Page<T>(val items: List<T>, val next: Int?)

interface Repository<K, V> {
    suspend fun find(key: K): V?
    suspend fun findAll(keys: Collection<K>): Map<K, V> = keys.mapNotNull { key -> find(key)?.let { key to it } }.toMap()
}

class Items(csv: String) : Repository<String, Item> {
    private val rows = csv.trim().lines().drop(1).map { it.split(';').map(String::trim) }
        .map { (sku, category, stock, tags) -> Item(sku, Category.from(category), stock.toIntOrNull() ?: 0, tags.split('|').filterNot(String::isEmpty).toSet()) }
        .associateByTo(LinkedHashMap(), Item::sku)
    val hits = ConcurrentHashMap<String, Int>()

    override suspend fun find(key: String): Item? { delay(5); hits.merge(key, 1, Int::plus); return rows[key] }
    suspend fun page(offset: Int, size: Int): Page<Item> {
        delay(10)
        return Page(rows.values.drop(offset).take(size), (offset + size).takeIf { it < rows.size })
    }
}

fun main() = runBlocking {
    val items = Items("""
        sku;category;stock;tags
        A1; food ;3;fresh|cold
        B2;TOOLS;0;
        C3;other;n/a;cold
        D4;food;12;dry|bulk|fresh
    """)
    val all = buildList {
        var offset: Int? = 0
        while (offset != null) items.page(offset, 3).also { addAll(it.items); offset = it.next }
    }
    all.groupBy { it.category }.toSortedMap().forEach { (category, members) -> println("${category.title}: ${members.joinToString { it.sku }} (${members.sumOf { it.stock }})") }
    println(items.findAll(setOf("A1", "Z9", "D4")).mapValues { it.value.tags.sorted() })
    println(all.map { it.tags }.reduce { a, b -> a + b } - all.map { it.tags }.filter { it.isNotEmpty() }.reduce(Set<String>::intersect))
    println(all.flatMap { item -> item.tags.map { it to item.sku } }.groupBy({ it.first }, { it.second }).filterValues { it.size > 1 })
    val (available, missing) = all.partition { it.stock > 0 }
    missing.onEach { it.stock += 5 }.map { it.copy(tags = it.tags + "restocked") }.forEach(::println)
    println("${available.size}/${all.size} ${all.all { it.stock > 0 }} ${all.indexOfFirst { "bulk" in it.tags }} ${items.hits.values.sum()} ${items.hits.keys.sorted()}")
    println(all.sortedWith(compareBy(nullsLast()) { it.tags.firstOrNull() }).map { it.sku } + all.minOf { it.category } + all.takeLast(1).single().sku)
}
