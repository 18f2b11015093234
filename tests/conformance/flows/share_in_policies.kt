// shareIn starts and stops its upstream as the policy says.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

fun sensor(name: String) = flow {
    println("$name on")
    try {
        var n = 0
        while (true) { emit(n++); delay(200) }
    } finally {
        println("$name off")
    }
}

suspend fun trial(name: String, started: SharingStarted) = coroutineScope {
    val shared = sensor(name).shareIn(this, started, replay = 1)
    delay(100)
    println("cache ${shared.replayCache}")
    println("first reader ${shared.take(2).toList()}")
    delay(300)
    println("cache ${shared.replayCache}")
    println("second reader ${shared.first()}")
    coroutineContext.cancelChildren()
}

fun main() = runBlocking {
    trial("eager", SharingStarted.Eagerly)
    trial("lazy", SharingStarted.Lazily)
    trial("subscribed", SharingStarted.WhileSubscribed())
    trial("forgetful", SharingStarted.WhileSubscribed(stopTimeoutMillis = 100, replayExpirationMillis = 0))
}
