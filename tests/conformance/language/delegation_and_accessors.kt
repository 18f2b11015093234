// Delegated properties, interface delegation, lateinit and accessors around suspensions.
import kotlinx.coroutines.*
import kotlin.properties.Delegates
import kotlin.reflect.KProperty

class Logged<T>(private var held: T) {
    operator fun getValue(owner: Any?, property: KProperty<*>): T { println("get ${property.name}"); return held }
    operator fun setValue(owner: Any?, property: KProperty<*>, value: T) { println("set ${property.name}=$value"); held = value }
}

interface Store { val size: Int; suspend fun put(key: String): Boolean; fun name() = "store" }
class Memory : Store {
    private val keys = mutableSetOf<String>()
    override val size get() = keys.size
    override suspend fun put(key: String): Boolean { yield(); return keys.add(key) }
}
class Noisy(private val inner: Store) : Store by inner { override fun name() = "noisy " + inner.name() }

class Settings(values: Map<String, Any?>) {
    val host: String by values
    var retries by Delegates.observable(0) { p, old, new -> println("${p.name}: $old -> $new") }
    val banner by lazy { println("banner built"); "<$host>" }
    lateinit var user: String
    var volume = 1
        private set
    val isReady get() = ::user.isInitialized
    val refresh: suspend () -> String = { yield(); volume++; banner + volume }
    val String.shout: String get() = uppercase() + volume
    suspend fun greet() = refresh().shout
}

var counter by Logged(0)
val List<Int>.middle get() = this[size / 2]
var StringBuilder.first: Char
    get() = this[0]
    set(value) { setCharAt(0, value) }

suspend fun number(n: Int): Int { yield(); return n }

suspend fun locals() {
    val late by lazy { println("late computed"); 5 }
    var watched by Logged("w")
    lateinit var text: String
    yield()
    watched += number(late)
    try { println(text.length) } catch (e: UninitializedPropertyAccessException) { println(e.message) }
    text = watched
    yield()
    println(text)
}

fun main() = runBlocking {
    val store = Noisy(Memory())
    println("${store.put("a")} ${store.put("a")} ${store.size} ${store.name()}")
    val settings = Settings(mapOf("host" to "here"))
    settings.retries += number(2)
    println(runCatching { settings.user }.exceptionOrNull()?.message + settings.isReady)
    settings.user = "me"
    println("${settings.greet()} ${settings.refresh()} ${settings.isReady}")
    counter += number(listOf(1, 2, 3).middle)
    counter++
    println(StringBuilder("cat").apply { first = 'b' + number(0) })
    locals()
}
