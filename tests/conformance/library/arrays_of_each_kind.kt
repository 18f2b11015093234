fun total(vararg values: Int): Int = values.sum()
fun describe(vararg parts: Any?): String = parts.joinToString("-")

fun main() {
    val squares = IntArray(5) { it * it }
    squares[0] = 30
    squares[1] += 2
    println("${squares.contentToString()} ${squares.size} ${squares.sum()} ${squares.max()} ${squares.average()} ${squares.indices} ${9 in squares}")
    println(listOf(squares.map { it + 1 }, squares.filter { it > 4 }, squares.sorted(), squares.reversed(), squares.take(2), squares.toList()))
    val copy = squares.copyOf(7)
    copy.sort()
    println("${copy.joinToString()} ${copy.copyOfRange(2, 4).toList()} ${copy.binarySearch(9)} ${(copy + 1).size} ${total(1, *squares)}")
    copy.fill(1, 0, 3)
    copy.reverse()
    println("${copy.asList()} ${copy == copy.copyOf()} ${copy contentEquals copy.copyOf()}")

    val names = arrayOf("cy", "al", "bob")
    names.sortBy { it.length }
    names.forEachIndexed { index, name -> print("$index$name ") }
    println("${names.first()} ${names.last()} ${names.indexOf("al")} ${names.associateWith { it.length }} ${describe(*names, null)}")
    val (one, two) = names
    println("$one $two ${names.isNotEmpty()} ${emptyArray<Int>().isEmpty()} ${arrayOfNulls<String>(2).toList()} ${names.maxOf { it.length }}")
    val grid = Array(2) { row -> IntArray(3) { column -> row * 3 + column } }
    println(grid.contentDeepToString() + grid.sumOf { it.sum() })
    println(listOf(LongArray(2).toList(), DoubleArray(1).toList(), BooleanArray(2) { it == 1 }.toList(), charArrayOf('o', 'k').concatToString(), byteArrayOf(1, -1).toList()))
    println(listOf(3, 1).toIntArray().toTypedArray().toSet().toString() + listOf("x").toTypedArray().size + doubleArrayOf(1.5, 2.0).sum())
}
