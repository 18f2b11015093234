// Inner classes see the type arguments of the instance that made them.
import kotlinx.coroutines.*

class Pool<R>(private val make: suspend () -> R) {
    private val idle = ArrayDeque<R>()
    inner class Lease(val resource: R) { suspend fun giveBack() { yield(); idle += resource; println("back") } }
    inner class Tagged<G>(val tag: G, val lease: Lease)
    suspend fun lease(): Lease = Lease(idle.removeFirstOrNull() ?: make())
    suspend fun <G> tagged(tag: G) = Tagged(tag, lease())
}
suspend fun widthOf(lease: Pool<StringBuilder>.Lease): Int { delay(1); return lease.resource.length }

fun main() = runBlocking {
    val pool = Pool { delay(1); StringBuilder("abc") }
    val first = pool.lease()
    first.resource.append("d")
    first.giveBack()
    val second = pool.tagged(2.5)
    println(widthOf(second.lease) + second.tag)
    println(listOf(first, pool.Lease(StringBuilder())).map { yield(); it.resource.length })
}
