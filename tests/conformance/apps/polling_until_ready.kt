// Polls a job's status until it is final or the time is up.
import kotlinx.coroutines.*
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

enum class Status(val isFinal: Boolean) { QUEUED(false), RUNNING(false), DONE(true) }

fun interface StatusApi {
    suspend fun status(): Status
}

suspend fun <T : Any> poll(every: Duration, limit: Duration, probe: suspend () -> T?): T? = withTimeoutOrNull(limit) {
    var found = probe()
    while (found == null) {
        delay(every)
        found = probe()
    }
    found
}

suspend fun watch(api: StatusApi, limit: Duration) {
    val last = poll(200.milliseconds, limit) { api.status().also { println("status ${it.name.lowercase()}") }.takeIf { it.isFinal } }
    println(last?.let { "finished as $it" } ?: "gave up after $limit")
}

fun main() = runBlocking {
    val steps = Status.entries.iterator()
    watch({ steps.next() }, 2.seconds)
    watch(StatusApi { Status.RUNNING }, 500.milliseconds)
}
