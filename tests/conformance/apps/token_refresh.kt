// Several requests meet an expired token, and only one of them refreshes it.
import kotlinx.coroutines.*
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock

class HttpException(val code: Int) : RuntimeException("HTTP $code")

object Server {
    var valid = "t1"
    suspend fun get(path: String, token: String): String {
        delay(40)
        return if (token == valid) "body of $path" else throw HttpException(401)
    }
}

class Client {
    private val mutex = Mutex()
    @Volatile private var token = "t0"
    var refreshes = 0
        private set

    suspend fun get(path: String): String {
        val used = token
        return try {
            Server.get(path, used)
        } catch (e: HttpException) {
            if (e.code != 401) throw e
            Server.get(path, refresh(used))
        }
    }

    private suspend fun refresh(stale: String): String = mutex.withLock {
        if (token != stale) return token
        delay(100)
        refreshes += 1
        Server.valid.also { token = it }
    }
}

fun main(): Unit = runBlocking {
    val client = Client()
    val (a, b, c) = listOf("/a", "/b", "/c").map { path -> async { client.get(path) } }.awaitAll()
    println("$a, $b, $c after ${client.refreshes} refresh")
    Server.valid = "t2"
    client.get("/d").let(::println)
    println(client.refreshes)
}
