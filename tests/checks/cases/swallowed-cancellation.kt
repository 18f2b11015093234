import java.io.IOException
import kotlin.coroutines.*
import kotlinx.coroutines.*

suspend fun load(): Int { delay(1); return 1 }
fun report(e: Throwable) = println(e)
fun Throwable.rethrowIfCancelled() { if (this is CancellationException) throw this }
fun <T> Result<T>.cancellable() = onFailure { it.rethrowIfCancelled() }

suspend fun broad() { try { load() } catch (e: Exception) { report(e) } } // warning
suspend fun broadest() = try { load() } catch (_: Throwable) { 0 } // warning
suspend fun runtime() = try { load() } catch (e: RuntimeException) { 0 } // warning
suspend fun itsSuperclass() = try { load() } catch (e: IllegalStateException) { 0 } // warning
suspend fun itself() { try { load() } catch (e: CancellationException) { report(e) } } // warning
suspend fun wrapped() = try { Result.success(load()) } catch (e: Exception) { Result.failure(e) } // warning
suspend fun inlined() { try { repeat(2) { load() } } catch (e: Exception) { } } // warning
suspend fun logged() { try { load() } catch (e: Exception) { Log.e("tag", "failed", e) } } // warning
suspend fun wrongTest() { try { load() } catch (e: Exception) { if (e is IOException) throw e } } // warning
suspend fun reversed() { try { load() } catch (e: Exception) { if (e !is CancellationException) throw e } } // warning
suspend fun secondClause() {
    try {
        load()
    } catch (e: IOException) {
        throw e
    } catch (e: Exception) { // warning
        report(e)
    }
}
suspend fun outer() {
    try {
        try { load() } catch (e: CancellationException) { throw e }
    } catch (e: Exception) { // warning
    }
}
suspend fun inner() {
    try {
        try { load() } catch (e: Exception) { } // warning
    } catch (e: Throwable) {
    }
}
suspend fun result() = runCatching { load() } // warning
suspend fun orNull() = runCatching { load() }.getOrNull() // warning
suspend fun handled() { runCatching { load() }.onSuccess { check(it > 0) }.onFailure { report(it) } } // warning
suspend fun mapped(given: Result<Int>) = given.mapCatching { load() } // warning
suspend fun kept() { val result = runCatching { load() }; println(result.isSuccess) } // warning

suspend fun rethrows() { try { load() } catch (e: Exception) { report(e); throw e } }
suspend fun tests() { try { load() } catch (e: Exception) { if (e is CancellationException) throw e } }
suspend fun branches() { try { load() } catch (e: Exception) { when (e) { is IOException -> {} else -> throw e } } }
suspend fun earlier() { try { load() } catch (e: CancellationException) { throw e } catch (e: Exception) { } }
suspend fun ensures() { try { load() } catch (e: Exception) { currentCoroutineContext().ensureActive() } }
suspend fun ensuresAfter() { try { load() } catch (e: Exception) { }; coroutineContext.ensureActive() }
suspend fun helper() { try { load() } catch (e: Exception) { e.rethrowIfCancelled() } }
suspend fun unknownHelper() { try { load() } catch (e: Exception) { handle(e) } }
suspend fun unrelated() { try { load() } catch (e: IOException) { } catch (e: IllegalArgumentException) { } }
suspend fun timeout() { try { withTimeout(1) { load() } } catch (e: TimeoutCancellationException) { } }
suspend fun noSuspension() { load(); try { "1".toInt() } catch (e: Exception) { load() } }
suspend fun unknownBody() { load(); try { fetch() } catch (e: Exception) { } }
suspend fun elsewhere(scope: CoroutineScope) { try { scope.launch { load() } } catch (e: Exception) { } }
suspend fun forwards(to: CompletableDeferred<Int>) { try { load() } catch (e: Throwable) { to.completeExceptionally(e) } }
suspend fun shielded() = withContext(NonCancellable) { try { load() } catch (e: Exception) { 0 } }
suspend fun rollback() { try { load() } catch (e: Exception) { runCatching { load() }; throw e } }
fun noJob() = sequence { try { yield(1) } catch (e: Exception) { } }
suspend fun unwrapped() = runCatching { load() }.map { it + 1 }.getOrThrow()
suspend fun onFailure() = runCatching { load() }.onFailure { if (it is CancellationException) throw it }
suspend fun orElse() = runCatching { load() }.getOrElse { e -> coroutineContext.ensureActive(); 0 }
suspend fun folded() = runCatching { load() }.fold({ it }, { throw it })
suspend fun extension() = runCatching { load() }.cancellable()
suspend fun later() { val result = runCatching { load() }; result.exceptionOrNull()?.let { throw it } }
suspend fun plainResult() = runCatching { "1".toInt() }.also { load() }

inline fun <T> orNull(block: () -> T): T? = try { block() } catch (e: Exception) { null }
inline fun fails(block: () -> Unit) { try { block() } catch (e: Throwable) { return }; throw AssertionError() }

suspend fun ownCatch() = orNull { load() } // warning
suspend fun thrownOn() { try { runCatching { load() }.getOrThrow() } catch (e: Exception) { } } // warning
suspend fun tooLate() { try { load() } catch (e: Exception) { } catch (e: CancellationException) { throw e } } // warning
suspend fun assertion() = fails { load() }
suspend fun namedHandlers() = runCatching { load() }.fold(onFailure = { throw it }, onSuccess = { it })
suspend fun chosen(ask: Boolean) = (if (ask) runCatching { load() } else Result.success(1)).getOrThrow()
suspend fun retries() { var last: Exception? = null; try { load() } catch (e: Exception) { last = e }; throw last!! }
@Test fun expectsFailure() = runBlocking { println(runCatching { load() }.isFailure) }
