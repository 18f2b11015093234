// Comparing a primitive with a safe call, kotlinc evaluates the safe call's receiver first.
import kotlinx.coroutines.*

class Box(val n: Int) { fun size(): Int { print("size "); return n } }
suspend fun number(): Int { print("number "); yield(); return 1 }
suspend fun box(present: Boolean): Box? { print("box "); yield(); return if (present) Box(1) else null }
fun plainNumber(): Int { print("plainNumber "); return 1 }
fun plainBox(present: Boolean): Box? { print("plainBox "); return if (present) Box(1) else null }

suspend fun compare(present: Boolean) {
    println(
        number() !=
            box(present)?.size()
    )
    println(plainNumber() == plainBox(present)?.size())
    println(box(present)?.size() == number())
    println(plainBox(present)?.size() != plainNumber())
}

fun main() = runBlocking {
    compare(true)
    compare(false)
}
