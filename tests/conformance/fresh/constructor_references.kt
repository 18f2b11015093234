// Constructor references as suspend functions use up more class numbers than others.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

data class Box(val n: Int)

suspend fun zipped() { println(flowOf(1).zip(flowOf("a"), ::Pair).first()); coroutineScope { yield() }; yield() }
suspend fun mapped() { println(flowOf(1).map(::Box).first()); coroutineScope { yield() }; yield() }
suspend fun plainly() { println(sequenceOf(1).map(::Box).first()); coroutineScope { yield() }; yield() }

fun main() = runBlocking { zipped(); mapped(); plainly() }
