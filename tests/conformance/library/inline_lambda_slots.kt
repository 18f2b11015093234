import kotlinx.coroutines.*

suspend fun show(value: Any?) { yield(); println(value) }
inline fun both(action: (String, String) -> Unit) = action("a", "b")
inline fun three(action: String.(Int, String, Int) -> Unit) = "r".action(1, "b", 2)
inline fun <T> T.tap(action: (T) -> Unit): T { action(this); return this }

suspend fun parameters(names: List<String>, ages: Map<String, Int>) {
    both { first, second -> show(first); println(first + "!") }
    both { _, second -> show(second) }
    three { a, b, c -> show(a); println(b + c) }
    names.fold("") { all, name -> show(name); all }
    ages.forEach { (name, _) -> show(name) }
    ages.entries.forEachIndexed { index, (name, age) -> show(index); println(name + age) }
    println("done")
}

suspend fun discardedResults(word: String) {
    word.uppercase().also { show(it) }
    word.also { show(it) }
    word.apply { show(this) }
    word.tap { show(it) }
    word.takeIf { show(it); true }
    word.let { val kept = it + "!"; show(1); kept }
    println("done")
}

fun main() = runBlocking {
    parameters(listOf("x"), mapOf("y" to 1))
    discardedResults("w")
}
