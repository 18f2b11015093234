// A pipeline grows by one filtering stage for each prime that it finds.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*

@OptIn(ExperimentalCoroutinesApi::class)
fun CoroutineScope.countFrom(start: Int) = produce<Int> {
    var next = start
    while (true) send(next++)
}

@OptIn(ExperimentalCoroutinesApi::class)
fun CoroutineScope.without(factor: Int, numbers: ReceiveChannel<Int>) = produce<Int> {
    for (n in numbers) if (n % factor != 0) send(n)
}

fun main() = runBlocking {
    var stage = countFrom(2)
    val primes = buildList {
        repeat(12) {
            val prime = stage.receive()
            add(prime)
            stage = without(prime, stage)
        }
    }
    println(primes.joinToString(" "))
    coroutineContext.cancelChildren()
}
