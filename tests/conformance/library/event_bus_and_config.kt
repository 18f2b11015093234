import kotlinx.coroutines.*
import kotlin.reflect.KClass
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

sealed interface Event
data class Joined(val name: String, val roles: Set<String> = emptySet()) : Event
data class Left(val name: String) : Event

class Bus {
    val handlers = mutableMapOf<KClass<out Event>, MutableList<suspend (Event) -> Unit>>()

    inline fun <reified E : Event> on(noinline handler: suspend (E) -> Unit): AutoCloseable {
        val wrapped: suspend (Event) -> Unit = { handler(it as E) }
        handlers.computeIfAbsent(E::class) { mutableListOf() }.add(wrapped)
        return AutoCloseable { handlers[E::class]?.remove(wrapped) }
    }

    suspend fun publish(event: Event) = handlers[event::class].orEmpty().toList().onEach { it(event) }.size
}

data class Policy(val attempts: Int = 3, val first: Duration = 100.milliseconds, val cap: Duration = 1.seconds, val factor: Double = 2.5) {
    val delays: Sequence<Duration> get() = generateSequence(first) { minOf(it * factor, cap) }.take(attempts)
}

fun parse(text: String): Map<String, Map<String, String>> = buildMap<String, MutableMap<String, String>> {
    var section = ""
    text.lines().map { it.substringBefore('#').trim() }.filter { it.isNotEmpty() }.forEach { line ->
        if (line.first() == '[') section = line.trim('[', ']')
        else line.split("=", limit = 2).map(String::trim).let { (key, value) -> getOrPut(section, ::linkedMapOf)[key] = value }
    }
}

fun toJson(value: Any?): String = when (value) {
    null, is Number, is Boolean -> value.toString()
    is Map<*, *> -> value.entries.joinToString(",", "{", "}") { "${toJson(it.key)}:${toJson(it.value)}" }
    is Iterable<*> -> value.joinToString(",", "[", "]", transform = ::toJson)
    is Array<*> -> toJson(value.asList())
    else -> "\"${value.toString().replace("\"", "\\\"")}\""
}

fun main() = runBlocking {
    val bus = Bus()
    val online = linkedSetOf<String>()
    bus.on<Left> { online -= it.name }
    bus.on<Joined> { delay(5.milliseconds); online += it.name }.use {
        println(listOf(Joined("ana", setOf("admin")), Joined("bo"), Left("ana")).map { event -> bus.publish(event) })
    }
    println("${bus.publish(Joined("cy"))} $online ${bus.handlers.keys.map { it.simpleName }}")

    val config = parse("[retry]\nattempts = 5 # most\nfirst=50\n\n[ui]\ndark=true\nscale=1.5")
    val policy = config["retry"]?.run { Policy(getValue("attempts").toInt(), get("first")?.toLongOrNull()?.milliseconds ?: Duration.ZERO) } ?: Policy()
    println("$policy ${policy.delays.toList()} ${policy.delays.fold(Duration.ZERO, Duration::plus)} ${policy.delays.reduce { a, b -> a + b }.inWholeMilliseconds}")
    val typed = config.mapValues { (_, entries) -> entries.mapValues { (_, raw) -> raw.toIntOrNull() ?: raw.toDoubleOrNull() ?: raw.toBooleanStrictOrNull() ?: raw } }
    println(toJson(typed + mapOf("tags" to arrayOf("a\"b", null), "range" to 1..3)))
    println(config.flatMap { (section, entries) -> entries.keys.map { "$section.$it" } }.sorted().chunked(2) { it.joinToString("+") })
    println(listOf(90, 72, 55, 100).associateWith { when (it) { in 90..Int.MAX_VALUE -> 'A'; in 70 until 90 -> 'B'; else -> 'F' } }.entries.groupBy({ it.value }, { it.key }))
}
