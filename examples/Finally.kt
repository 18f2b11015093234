import kotlinx.coroutines.*

// `finally` is copied onto every way out of the `try`, so its one call gets several labels.

suspend fun upload(name: String): String {
    try {
        delay(100)
        if (name.isEmpty()) error("no name")
        return "sent $name"
    } catch (e: IllegalStateException) {
        return "failed: ${e.message}"
    } finally {
        disconnect()
    }
}

suspend fun disconnect() {
    delay(10)
    println("disconnected")
}

fun main() = runBlocking {
    println(upload("notes.txt"))
    println(upload(""))
}
