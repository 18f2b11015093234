import java.util.PriorityQueue
import kotlinx.coroutines.*

data class Edge(val to: Char, val cost: Int)
data class Cell(val row: Int, val column: Int) {
    fun neighbours() = sequenceOf(-1 to 0, 1 to 0, 0 to -1, 0 to 1).map { (r, c) -> Cell(row + r, column + c) }
}

class Tree<T>(val value: T, val children: MutableList<Tree<T>> = arrayListOf()) {
    fun walk(): Sequence<T> = sequence { yield(value); children.forEach { yieldAll(it.walk()) } }
    val depth: Int get() = 1 + (children.maxOfOrNull { it.depth } ?: 0)
}

val graph: Map<Char, List<Edge>> = "ab4 ac1 cb2 bd5 cd9".split(' ')
    .groupBy({ it[0] }) { Edge(it[1], it.drop(2).toInt()) }
    .withDefault { emptyList() }

suspend fun shortest(start: Char): Map<Char, Int> {
    val best = mutableMapOf(start to 0).withDefault { Int.MAX_VALUE }
    val open = PriorityQueue(compareBy<Pair<Char, Int>> { it.second }.thenBy { it.first })
    open += start to 0
    while (open.isNotEmpty()) {
        val (node, cost) = open.remove()
        yield()
        for ((next, step) in graph.getValue(node)) if (cost + step < best.getValue(next)) {
            best[next] = cost + step
            open.offer(next to cost + step)
        }
    }
    return best.toSortedMap()
}

fun flood(maze: List<String>): Int {
    val distance = Array(maze.size) { IntArray(maze[0].length) { -1 } }
    val queue = ArrayDeque(listOf(Cell(0, 0)))
    distance[0][0] = 0
    while (queue.isNotEmpty()) {
        val cell = queue.removeFirst()
        cell.neighbours()
            .filter { it.row in maze.indices && it.column in maze[0].indices }
            .filterNot { maze[it.row][it.column] == '#' || distance[it.row][it.column] >= 0 }
            .forEach { distance[it.row][it.column] = distance[cell.row][cell.column] + 1; queue += it }
    }
    println(distance.joinToString("\n") { row -> row.joinToString(" ") { "%2d".format(it) } })
    return distance.last().last()
}

fun <T> List<T>.permutations(): List<List<T>> =
    if (size <= 1) listOf(this) else flatMap { head -> (this - head).permutations().map { listOf(head) + it } }

fun primes(limit: Int): List<Int> {
    val composite = BooleanArray(limit + 1)
    return (2..limit).filter { n -> (!composite[n]).also { if (it) (n * n..limit step n).forEach { m -> composite[m] = true } } }
}

val memo = hashMapOf(0 to 0L, 1 to 1L)
fun fibonacci(n: Int): Long = memo.getOrPut(n) { fibonacci(n - 1) + fibonacci(n - 2) }

fun main() = runBlocking {
    println(shortest('a'))
    println(flood(listOf("..#", "#..", "...")))
    val tree = Tree(1, mutableListOf(Tree(2, mutableListOf(Tree(3))), Tree(4)))
    println("${tree.walk().toList()} ${tree.depth} ${tree.walk().filter { it % 2 == 0 }.sumOf { it * 1.5 }}")
    println("abc".toList().permutations().map { it.joinToString("") })
    println("${primes(30)} ${fibonacci(80)}")
    val matrix = listOf(listOf(1, 2, 3), listOf(4, 5, 6))
    println(matrix.first().indices.map { column -> matrix.map { it[column] } })
    val values = intArrayOf(5, 2, 9)
    values[0] = values[2].also { values[2] = values[0] }
    println(values.withIndex().maxBy { it.value }.toString() + values.maxByOrNull { -it } + values.zip(values.drop(1)) + values.runningFold(0, Int::plus))
}
