import kotlinx.coroutines.*
import kotlin.math.roundToInt

enum class Status(val label: String) { NEW("new"), PAID("paid"), SHIPPED("shipped") }
data class Line(val product: String, val quantity: Int, val price: Double)
data class Order(val id: Long, val customer: String, val status: Status, val lines: List<Line>, val coupon: String? = null) {
    val total get() = lines.sumOf { it.quantity * it.price }
}

suspend fun fetch(id: Long): Order {
    delay(id * 10)
    require(id != 4L) { "order $id is archived" }
    val lines = (1..id.toInt()).map { Line("item-${'a' + it % 3}", it, it * 1.25) }
    return Order(id, listOf("ana", "bo")[(id % 2).toInt()], Status.entries[id.toInt() % Status.entries.size], lines, "SALE".takeIf { id > 2 })
}

fun main() = runBlocking {
    val results = (1L..5L).map { id -> async { runCatching { fetch(id) } } }.awaitAll()
    val (loaded, failed) = results.partition { it.isSuccess }
    val orders = loaded.mapNotNull { it.getOrNull() }
    println("failed: " + failed.joinToString { it.exceptionOrNull()?.message.orEmpty() })

    orders.sortedWith(compareBy<Order> { it.customer }.thenByDescending { it.total }).forEachIndexed { index, order ->
        println("%2d. %-5s %-8s %8.2f %s".format(index + 1, order.customer.replaceFirstChar(Char::titlecase), order.status.label, order.total, order.coupon ?: "-"))
    }
    val byCustomer = orders.groupBy(Order::customer).mapValues { (_, own) -> own.sumOf(Order::total) }
    byCustomer.entries.sortedBy { it.value }.forEach { (name, total) -> println("$name ${"#".repeat((total / 10).roundToInt())}") }
    val quantities = orders.flatMap { it.lines }.groupingBy { it.product }.fold(0) { sum, line -> sum + line.quantity }
    println(quantities.toList().sortedWith(compareBy({ -it.second }, { it.first })).toMap())
    println(Status.values().associateWith { status -> orders.count { it.status == status } }.filterValues { it > 0 })
    println(orders.map { it.status }.toSortedSet().toString() + orders.map { it.total }.average() + " " + orders.maxOf { it.id })
    println(orders.mapTo(mutableSetOf()) { it.customer } + orders.filterTo(ArrayList()) { it.coupon != null }.map { "#${it.id}" })

    println(orders.groupByTo(mutableMapOf()) { it.customer }.map { it.key.length + it.value.first().id })
    println(orders.associateTo(HashMap()) { it.id to it.customer }.values.map { it.length } + orders.toCollection(ArrayList())[0].id)

    val index = mutableMapOf<String, MutableList<Long>>()
    for (order in orders) for ((product) in order.lines) index.getOrPut(product) { mutableListOf() } += order.id
    println(index.toSortedMap(reverseOrder()))
    val sums = hashMapOf<Status, Double>()
    orders.forEach { sums[it.status] = sums.getOrDefault(it.status, 0.0) + it.total }
    println(sums.toSortedMap().map { (status, sum) -> "${status.name.lowercase()}=$sum" })
    var history = emptyList<String>()
    history += "opened"
    history = history + listOf("paid", "closed") - "paid"
    var flags = setOf<Int>()
    flags += 1
    var prices = mapOf("a" to 1)
    prices += "b" to 2
    println("$history $flags $prices")
}
