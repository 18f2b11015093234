// References, anonymous functions, receivers and higher-order helpers mixed with suspension.
import kotlinx.coroutines.*

data class Person(val name: String, var age: Int) {
    suspend fun older(by: Int = 1): Person { yield(); return copy(age = age + by) }
    operator fun compareTo(other: Person) = age - other.age
}

class Tree(val name: String) {
    val children = mutableListOf<Tree>()
    suspend fun node(name: String, build: suspend Tree.() -> Unit = {}) { yield(); children += Tree(name).also { it.build() } }
    suspend operator fun String.unaryPlus() = node("$name.$this")
    override fun toString() = if (children.isEmpty()) name else "$name$children"
}

infix fun <A, B, C> (suspend (A) -> B).then(next: suspend (B) -> C): suspend (A) -> C = { next(this(it)) }
suspend fun twice(n: Int): Int { yield(); return n * 2 }
fun <A, R> memoize(load: suspend (A) -> R): suspend (A) -> R { val seen = HashMap<A, R>(); return { a -> seen.getOrPut(a) { load(a) } } }
class Doubler : suspend (Int) -> Int { override suspend fun invoke(n: Int): Int { yield(); return n * 2 } }
tailrec fun countDown(n: Int, sum: Long = 0): Long = if (n == 0) sum else countDown(n - 1, sum + n)
fun endless(n: Int): Int = endless(n + 1) + 1

suspend fun retry(times: Int = 2, onError: (suspend (Throwable) -> Unit)? = null, block: suspend (Int) -> String): String {
    repeat(times) { attempt ->
        try { return block(attempt) } catch (e: IllegalStateException) { onError?.invoke(e) }
    }
    return "gave up"
}

fun main() = runBlocking {
    val people = listOf("Al" to 30, "Bo" to 20).map { (name, age) -> Person(name, age) }
    println(people.map { it.older() }.sortedBy(Person::age).map(Person::name))
    val make = ::Person
    val age = Person::age
    println("${age(make("Cy", 5))} ${people[0] > people[1]} ${age.name} ${age.get(people[0])}")
    println(Tree("root").apply { node("a") { +"x"; node("b") { +"y" } }; +"z" })
    val chain = ::twice then { "<$it>" } then memoize { text: String -> println("load $text"); text.length }
    println("${chain(50)} ${chain(50)} ${(Doubler() then ::twice)(3)}")
    println(listOf(1, 2, 3).filter(fun(n): Boolean { if (n == 2) return false; return true }).map { twice(it) })
    println(retry(onError = { println("error ${it.message}") }) { check(it > 0) { "first" }; "ok $it" })
    println(retry(1) { error("always") })
    println(countDown(100_000))
    println(try { endless(0) } catch (e: StackOverflowError) { "overflow" })
    val jobs = (1..2).map { i -> launch { outer@ for (a in 0..2) for (b in 0..2) { if (b > a) continue@outer; if (a == i) break@outer; yield(); print("$i$a$b ") } } }
    jobs.forEach(Job::start)
    jobs.joinAll()
    println()
}
