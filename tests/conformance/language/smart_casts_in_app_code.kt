// Nullability and type checks in the many forms that app code has.
import kotlinx.coroutines.*

data class Address(val city: String?, val zip: Int? = null)
class User(val name: String, val address: Address?, var friend: User? = null)
interface Named { val name: String }
interface Aged { suspend fun age(): Int }
class Pet(override val name: String) : Named, Aged { override suspend fun age(): Int { yield(); return name.length } }

suspend fun <T> echo(value: T): T { yield(); return value }
fun size(text: String) = "text ${text.length}"
fun size(thing: Any?) = "thing $thing"

suspend fun describe(user: User?): String {
    if (user?.address?.city == null) return echo("nowhere")
    yield()
    val zip = user.address.zip ?: return "${user.name} in ${user.address.city.uppercase()}"
    return echo(size(user.address.city)) + (zip + echo(1))
}

suspend fun both(thing: Any): String = if (thing is Named && thing is Aged) "${thing.age()} ${thing.name}" else size(thing)

suspend fun walk(start: User): List<String> {
    val names = ArrayList<String>()
    var current: User? = start
    while (current != null) {
        names += echo(current.name)
        current = current.friend
    }
    return names
}

suspend fun assigned(flag: Boolean, text: String?): String {
    val chosen: String
    val count: Long
    if (flag) { chosen = echo("yes"); count = 1 } else { count = echo(2); chosen = "no" }
    yield()
    val known = text != null
    if (known) { yield(); return chosen + count + text.length }
    if (!text.isNullOrBlank()) return text.trim()
    val copy: Result<Int> = runCatching { echo(10) / (count.toInt() - 2) }
    yield()
    return chosen + copy.getOrElse { -1 }
}

suspend fun <T : CharSequence> T?.orThrow(): T { checkNotNull(this) { "absent" }; yield(); return this }

fun main() = runBlocking {
    for (address in listOf(null, Address(null), Address("Oslo"), Address("Rome", 7))) println(describe(User("U", address)))
    println(both(Pet("Rex")) + both(3))
    println(walk(User("a", null, User("b", null))))
    println(assigned(true, "abc") + assigned(false, null) + assigned(true, null))
    val name: String? = echo("n")
    if (name != null) launch { yield(); println(size(name)) }.join()
    println(name.orThrow().length)
    var maybe: Int? = null
    launch { maybe = echo(4) }.join()
    println(maybe?.let { it + echo(1) } ?: 0)
    maybe = maybe!! + 1
    println(listOfNotNull(maybe, null).sumOf { it * echo(2L) })
}
