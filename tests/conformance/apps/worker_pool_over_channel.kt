// Workers take orders from a channel and send back receipts.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*

data class Order(val id: Int, val minutes: Int)
data class Receipt(val order: Order, val cook: String)

fun CoroutineScope.cook(name: String, orders: ReceiveChannel<Order>, done: SendChannel<Receipt>) = launch(CoroutineName(name)) {
    for (order in orders) {
        delay(order.minutes * 60L)
        done.send(Receipt(order, coroutineContext[CoroutineName]!!.name))
    }
    println("$name goes home")
}

fun main() = runBlocking {
    val orders = Channel<Order>(capacity = 2)
    val receipts = Channel<Receipt>(Channel.UNLIMITED)
    val cooks = listOf("Ana", "Ben").map { cook(it, orders, receipts) }
    launch {
        intArrayOf(5, 1, 2, 4, 1).forEachIndexed { id, minutes -> orders.send(Order(id, minutes)) }
        orders.close()
        cooks.joinAll()
        receipts.close()
    }
    val all = receipts.toList()
    println(all.map { it.order.id })
    all.groupBy({ it.cook }, { it.order.minutes }).toSortedMap().forEach { (cook, times) -> println("$cook ${times.sum()}") }
}
