// An actor serialises changes to its state, starts lazily on request and closes its mailbox when it ends.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*

sealed class Order
class Deposit(val amount: Int) : Order()
class Balance(val reply: CompletableDeferred<Int>) : Order()

@OptIn(ObsoleteCoroutinesApi::class)
fun CoroutineScope.account() = actor<Order> {
    var balance = 0
    for (order in channel) {
        when (order) {
            is Deposit -> balance += order.amount
            is Balance -> order.reply.complete(balance)
        }
    }
    println("closed with $balance")
}

@OptIn(ObsoleteCoroutinesApi::class)
fun main() = runBlocking<Unit> {
    val account = account()
    withContext(Dispatchers.Default) { repeat(20) { launch { repeat(10) { account.send(Deposit(2)) } } } }
    val reply = CompletableDeferred<Int>()
    account.send(Balance(reply))
    println("balance ${reply.await()}")
    account.close()
    delay(100)
    val sleeper = actor<Int>(start = CoroutineStart.LAZY, capacity = 3) { println("woke for ${receive()}") }
    yield()
    println("still asleep")
    sleeper.send(1)
    yield()
    println(runCatching { sleeper.send(2) }.exceptionOrNull()?.message)
}
