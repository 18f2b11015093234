// The less common operators, each on a short flow.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*

data class Reading(val room: String, val degrees: Int)

suspend fun answer(): Int { yield(); return 42 }

@OptIn(ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    val readings = listOf(Reading("hall", 18), Reading("hall", 19), Reading("loft", 25), Reading("hall", 24)).asFlow()
    println(readings.distinctUntilChangedBy { it.room }.map { it.degrees }.toList())
    println(readings.distinctUntilChanged { old, new -> new.degrees - old.degrees < 3 }.count())
    println(readings.map { it.degrees }.runningReduce { a, b -> maxOf(a, b) }.toList())
    println(readings.runningFold("") { text, reading -> text + reading.room.first() }.last())
    println(readings.dropWhile { it.degrees < 20 }.filterNot { it.room == "loft" }.single())
    println(readings.transformWhile { emit(it.room); it.degrees < 25 }.toList())
    println(flowOf(1, "two", null, 4.0, "five").filterNotNull().filterIsInstance<String>().toList())
    println(emptyFlow<Int>().onEmpty { emit(-1) }.toList() + flowOf(1).onEmpty { emit(-1) }.toList())
    println(::answer.asFlow().single() + arrayOf(1, 2).asFlow().first() + intArrayOf(5).asFlow().first())
    println(flowOf(flowOf(1, 2), flowOf(3)).flattenConcat().toList())
    println(flowOf(1, 2, 3).mapLatest { yield(); it * 2 }.toList())
    println(flowOf(1, 2).transformLatest { emit("a$it"); yield(); emit("b$it") }.toList())
    readings.collectIndexed { index, reading -> yield(); println("$index ${reading.room}") }
    println(readings.fold(0) { sum, reading -> sum + reading.degrees + answer() })
    readings.take(1).onEach { println(it) }.collect()
    val channel = readings.map { it.degrees }.produceIn(this)
    println(channel.toList())
}
