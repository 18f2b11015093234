// Context keys that match subtypes, and dispatchers as keys.
import kotlin.coroutines.*
import kotlinx.coroutines.*

@OptIn(ExperimentalStdlibApi::class)
open class Role : AbstractCoroutineContextElement(Role) {
    companion object Key : CoroutineContext.Key<Role>
    override fun <E : CoroutineContext.Element> get(key: CoroutineContext.Key<E>): E? = getPolymorphicElement(key)
    override fun minusKey(key: CoroutineContext.Key<*>) = minusPolymorphicKey(key)
    override fun toString() = this::class.simpleName!!
}
@OptIn(ExperimentalStdlibApi::class)
class Admin : Role() { companion object Key : AbstractCoroutineContextKey<Role, Admin>(Role, { it as? Admin }) }

@OptIn(ExperimentalStdlibApi::class)
fun main(): Unit = runBlocking(CoroutineName("top")) {
    withContext(Admin()) {
        yield()
        println("${coroutineContext[Role]} ${coroutineContext[Admin]} ${coroutineContext.minusKey(Admin)[Role]}")
    }
    withContext(Role() + Dispatchers.IO) {
        println(coroutineContext[Admin])
        println(coroutineContext[CoroutineDispatcher])
        println(coroutineContext.minusKey(Job))
    }
    println(coroutineContext.job.key == Job)
    println(coroutineContext.fold(listOf<String>()) { l, e -> l + (e::class.simpleName ?: "?") })
    println(NonCancellable)
    println(Job().let { it::class.simpleName + it.javaClass.name })
    println(launch { }::class.java.simpleName)
    println(async { }.toString().substringBefore('@'))
}
