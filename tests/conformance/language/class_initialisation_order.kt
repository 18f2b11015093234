// Constructors, initializers, companions and objects run in the JVM's order around suspensions.
import kotlinx.coroutines.*

fun note(text: String): String { println(text); return text }

open class Base(val tag: String = note("base default"), size: Int = 2) {
    open val label: String = note("base label")
    protected var cells = size * 2
    init { println("base init sees ${describe()}") }
    constructor(size: Int) : this("sized", size) { println("base secondary") }
    open fun describe(): String = "base"
}

class Child : Base {
    private val count = 7
    override val label = note("child label") + super.label
    init { println("child init") }
    constructor() : super() { println("child empty") }
    constructor(size: Int) : super(size) { println("child sized $cells") }
    constructor(a: Int, b: Int = 5) : this(a + b)
    override fun describe() = "child $count"
    companion object Factory {
        init { println("companion ready") }
        private var made = 0
        suspend fun make(): Child { yield(); made++; return Child(made, b = made) }
    }
}

object Registry {
    val names = mutableListOf(note("registry first"))
    var last: String = "none"
        set(value) { names += "$field>$value"; field = value }
    suspend fun add(name: String) { yield(); last = name }
}

enum class Level(val weight: Int) {
    LOW(1) { override suspend fun handle(): String { yield(); return "low $weight" } },
    HIGH(9) { override suspend fun handle() = "high $ordinal"; override fun toString() = "H!" };
    abstract suspend fun handle(): String
    companion object { fun of(weight: Int) = entries.first { it.weight >= weight } }
}

fun main() = runBlocking {
    println(Child().label)
    println(Child.make().tag)
    Registry.add("a"); Registry.add("b")
    println(Registry.names)
    for (level in Level.values()) println("$level ${level.name} ${level.handle()}")
    println(Level.of(5) > Level.valueOf("LOW"))
    println(runCatching { Level.valueOf("MID") }.exceptionOrNull()?.message)
}
