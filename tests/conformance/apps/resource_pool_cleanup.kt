// Borrowed connections come back even when the borrower is cancelled or fails.
import kotlinx.coroutines.*
import java.io.Closeable

class Connection(val id: Int, private val onClose: (Connection) -> Unit) : Closeable {
    suspend fun query(sql: String): List<String> {
        delay(100)
        require("drop" !in sql) { "refused: $sql" }
        return sql.split(' ').drop(1)
    }

    suspend fun rollback() { delay(20); println("rollback on $id") }
    override fun close() = onClose(this)
}

class Pool(size: Int) {
    private val free = ArrayDeque((1..size).map { id -> Connection(id) { release(it) } })
    val available get() = free.size

    private fun release(connection: Connection) { free.addLast(connection) }

    suspend fun <T> transaction(block: suspend Connection.() -> T): T = free.removeFirst().use { connection ->
        try {
            connection.block()
        } catch (e: Throwable) {
            withContext(NonCancellable) { connection.rollback() }
            throw e
        }
    }
}

fun main() = runBlocking {
    val pool = Pool(2)
    println(pool.transaction { query("select a b") + query("select c") })
    println(runCatching { pool.transaction { query("drop all") } }.exceptionOrNull()?.message)
    val job = launch { pool.transaction { query("select slowly") } }
    delay(40)
    println("free ${pool.available}")
    job.cancelAndJoin()
    println("free ${pool.available}")
}
