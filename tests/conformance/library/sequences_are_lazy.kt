fun main() {
    val pipeline = listOf(1, 2, 3, 4, 5).asSequence()
        .onEach { print("see$it ") }
        .filter { it % 2 == 1 }
        .map { print("map$it "); it * 10 }
    println("built")
    println(pipeline.take(2).toList())
    println(pipeline.first { it > 10 })
    val iterator = pipeline.iterator()
    println(iterator.hasNext())
    println(iterator.next())

    val naturals = generateSequence(1) { it + 1 }
    println(naturals.drop(2).takeWhile { it < 7 }.joinToString())
    println(naturals.chunked(2).take(2).toList() + naturals.windowed(3, 2).take(2).toList())
    println(naturals.zip(sequenceOf("a", "b")).toMap())
    println(naturals.runningFold(0) { sum, n -> sum + n }.take(5).toList() + naturals.runningReduce { a, b -> a * b }.elementAt(4))
    println(naturals.mapIndexed { index, n -> index * n }.dropWhile { it < 5 }.zipWithNext().first())
    println(naturals.flatMap { listOf(it, it) }.distinct().mapNotNull { n -> n.takeIf { it > 2 } }.take(3).sum())
    println(generateSequence(0 to 1) { (a, b) -> b to a + b }.map { it.first }.take(10).sortedDescending().toList())
    println((sequenceOf(3, 1) + 2).withIndex().toList())
    println(sequenceOf("a", "bb", "cc").groupBy { it.length }.toString() + emptySequence<Int>().count() + naturals.any { it > 3 })

    var countdown = 3
    val once = generateSequence { (countdown--).takeIf { it > 0 } }
    for (n in once) print(n)
    println(runCatching { once.toList() })
}
