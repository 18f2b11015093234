// Several workers share one channel of jobs and are served in the order they came to wait.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*

@OptIn(ExperimentalCoroutinesApi::class)
fun CoroutineScope.parcels() = produce {
    for (n in 1..8) send(n)
    println("no more parcels")
}

fun CoroutineScope.courier(id: Int, parcels: ReceiveChannel<Int>, done: SendChannel<String>) = launch {
    for (parcel in parcels) {
        repeat(id) { yield() }
        done.send("courier $id delivered $parcel")
    }
    println("courier $id goes home")
}

fun main() = runBlocking {
    val parcels = parcels()
    val done = Channel<String>(2)
    val couriers = List(3) { courier(it, parcels, done) }
    launch { couriers.joinAll(); done.close() }
    done.consumeEach { println(it) }
}
