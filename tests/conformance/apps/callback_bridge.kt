// A callback API wrapped so that cancelling the coroutine cancels the call.
import kotlinx.coroutines.*
import java.util.Timer
import kotlin.concurrent.schedule
import kotlin.coroutines.resume
import kotlin.coroutines.resumeWithException

interface Callback<T> {
    fun onSuccess(value: T)
    fun onError(error: Throwable)
}

val timer = Timer("network", true)

class Call(private val path: String, private val millis: Long) {
    private var task: java.util.TimerTask? = null

    fun enqueue(callback: Callback<String>) {
        task = timer.schedule(millis) {
            println("answering on ${Thread.currentThread().name}")
            if (path.startsWith("/")) callback.onSuccess("200 $path") else callback.onError(RuntimeException("400"))
        }
    }

    fun cancel() = println("call to $path cancelled: ${task?.cancel()}")
}

suspend fun Call.await(): String = suspendCancellableCoroutine { continuation ->
    enqueue(object : Callback<String> {
        override fun onSuccess(value: String) = continuation.resume(value)
        override fun onError(error: Throwable) = continuation.resumeWithException(error)
    })
    continuation.invokeOnCancellation { cancel() }
}

fun main() = runBlocking {
    println(Call("/users", 30).await())
    println(runCatching { Call("users", 30).await() })
    println(withTimeoutOrNull(100) { Call("/slow", 2000).await() })
}
