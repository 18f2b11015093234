import kotlin.coroutines.*
import kotlinx.coroutines.*

private suspend fun two() = 2 // hint
suspend fun launches(scope: CoroutineScope) { scope.launch { delay(1) } } // hint

suspend fun waits() = repeat(2) { delay(1) }
suspend fun context() = coroutineContext[Job]
suspend fun unknown() = fetch()
suspend fun unfinished(): Int = TODO()
interface Source { suspend fun read() = 1 }
class Fixed : Source { override suspend fun read() = 2 }
@Suppress("RedundantSuspendModifier") suspend fun meant() = 3
suspend fun main() { println() }
suspend fun empty() {}
