import kotlin.properties.Delegates
import kotlin.properties.ReadWriteProperty
import kotlin.reflect.KProperty

class Trimmed : ReadWriteProperty<Any?, String> {
    private var text = ""
    override fun getValue(thisRef: Any?, property: KProperty<*>) = "${property.name}=$text"
    override fun setValue(thisRef: Any?, property: KProperty<*>, value: String) { text = value.trim() }
}

class Settings(values: Map<String, Any?>) {
    val host: String by values
    val port: Int by values
    var title: String by Trimmed()
    var volume: Int by Delegates.vetoable(5) { _, _, new -> new in 0..10 }
    var theme: String by Delegates.observable("light") { property, old, new -> println("${property.name}: $old -> $new") }
    var token: String by Delegates.notNull()
    val address: String by lazy { println("computing"); "$host:$port" }
    lateinit var owner: String
    fun hasOwner() = ::owner.isInitialized
}

fun main() {
    val good = runCatching { "12".toInt() }
    val bad = runCatching { "x".toInt() }
    println(listOf(good, bad, good.map { it + 1 }, bad.map { it + 1 }.isFailure, good.mapCatching { it / 0 }, bad.recover { -1 }))
    println(listOf(good.getOrNull(), bad.getOrNull(), bad.getOrDefault(0), bad.getOrElse { it.message }, good == Result.success(12)))
    println(bad.fold(onSuccess = { "ok $it" }, onFailure = { "failed ${it::class.simpleName}" }))
    good.onSuccess { println("got $it") }.onFailure { println("never") }
    println(bad.recoverCatching { error("again") })
    println("5".runCatching { toInt() }.getOrThrow())

    val settings = Settings(mapOf("host" to "example", "port" to 80))
    println(settings.address + settings.address)
    settings.title = "  hi "
    settings.volume = 11
    settings.theme = "dark"
    println("${settings.title} ${settings.volume} ${runCatching { settings.token }} ${settings.hasOwner()}")
    settings.owner = "me"
    println(settings.hasOwner())
    val value = lazy { 1 }
    println("$value ${value.isInitialized()} ${value.value} $value")
    println(Triple(1, "b", 'c').copy(second = "x").toString() + (1 to 2).copy(first = 0).toList())
}
