// `sequence` uses the same lowering: `yield` is a suspension point, and the iterator resumes it.

fun fibonacci() = sequence {
    var current = 0
    var next = 1
    while (true) {
        yield(current)
        val sum = current + next
        current = next
        next = sum
    }
}

fun main() {
    println(fibonacci().take(10).toList())
}
