import kotlin.coroutines.*
import kotlinx.coroutines.*

interface Listener { fun onValue(value: Int); fun onError(error: Throwable) }
fun listen(listener: Listener) {}
fun request(callback: (Int?, Throwable?) -> Unit) {}

suspend fun straight(): Int = suspendCoroutine { it.resume(1); it.resume(2) } // warning
suspend fun noReturn(): Int? = suspendCancellableCoroutine { c ->
    request { value, error ->
        if (error != null) c.resumeWithException(error)
        c.resume(value) // warning
    }
}
suspend fun afterLet(): Int? = suspendCoroutine { c ->
    request { value, error ->
        error?.let { c.resumeWithException(it) }
        if (value == 0) println("none")
        c.resumeWith(Result.success(value)) // warning
    }
}
suspend fun inObject(): Int = suspendCoroutine { c ->
    listen(object : Listener {
        override fun onValue(value: Int) {
            c.resume(value)
            if (value < 0) c.resume(0) // warning
        }
        override fun onError(error: Throwable) = c.resumeWithException(error)
    })
}
suspend fun loop(all: List<Int>): Int = suspendCoroutine { c -> for (each in all) c.resume(each) } // warning
suspend fun each(all: List<Int>): Int = suspendCoroutine { c -> all.forEach { c.resume(it) } } // warning
suspend fun search(all: List<Int>): Int = suspendCoroutine { c ->
    for (each in all) if (each > 0) { c.resume(each); break }
    c.resume(0) // warning
}
suspend fun cleanup(): Int = suspendCoroutine { c -> try { c.resume(1) } finally { c.resume(2) } } // warning

suspend fun exclusive(): Int? = suspendCoroutine { c ->
    request { value, error -> if (error != null) c.resumeWithException(error) else c.resume(value) }
}
suspend fun returns(): Int? = suspendCoroutine { c ->
    request { value, error ->
        if (error != null) { c.resumeWithException(error); return@request }
        value ?: return@request c.resume(0)
        c.resume(value)
    }
}
suspend fun opposite(ok: Boolean): Int = suspendCoroutine { c -> if (ok) c.resume(1); if (!ok) c.resume(2) }
suspend fun cases(n: Int): Int = suspendCoroutine { c -> when (n) { 0 -> c.resume(1) else -> c.resume(2) } }
suspend fun elvis(n: Int?): Int = suspendCoroutine { c -> n?.let { c.resume(it) } ?: c.resume(0) }
suspend fun result(r: Result<Int>): Int = suspendCoroutine { c ->
    r.onSuccess { c.resume(it) }.onFailure { c.resumeWithException(it) }
}
suspend fun caught(text: String): Int = suspendCoroutine { c ->
    try { c.resume(text.toInt()); println() } catch (e: Exception) { c.resumeWithException(e) }
}
suspend fun active(): Int = suspendCancellableCoroutine { c -> c.resume(1); if (c.isActive) c.resume(2) }
suspend fun found(all: List<Int>): Int = suspendCoroutine { c ->
    for (each in all) if (each > 0) { c.resume(each); return@suspendCoroutine }
    c.resume(0)
}
suspend fun others(waiting: List<Continuation<Int>>): Int = suspendCoroutine { c ->
    waiting.forEach { it.resume(1) }
    c.resume(1)
}
suspend fun earlyExit(n: Int): Int? = suspendCoroutine { c ->
    if (n < 0) c.resume(0)
    request { value, _ -> c.resume(value) } // warning
}
suspend fun twoCallbacks(): Int = suspendCoroutine { c -> request { _, _ -> c.resume(1) }; request { _, _ -> c.resume(2) } }
suspend fun flagged(n: Int): Int = suspendCoroutine { c -> var done = false; if (n > 0) { c.resume(1); done = true }; if (!done) c.resume(0) }
