import kotlinx.coroutines.*

suspend fun number(n: Int): Int { yield(); return n }
suspend fun even(n: Int): Boolean { yield(); return n % 2 == 0 }
suspend fun text(n: Int): String { yield(); return "n$n" }
suspend fun show(value: Any?) { yield(); println(value) }

suspend fun visiting(list: List<Int>) {
    list.forEach { show(it) }
    list.forEachIndexed { index, n -> show(index + n) }
    list.onEach { show(it) }
    list.iterator().forEach { show(it) }
    list.asSequence().forEach { show(it) }
    (1..2).forEach { show(it) }
    println("visited")
}

suspend fun mapping(list: List<Int>) {
    println(list.map { text(it) })
    println(list.mapIndexed { index, n -> text(index + n) })
    println(list.mapNotNull { text(it).takeIf { t -> t != "n2" } })
    println(list.mapIndexedNotNull { index, _ -> text(index) })
    println(list.flatMap { listOf(text(it)) })
    println(list.zip(list) { a, b -> text(a + b) })
    println(list.zipWithNext { a, b -> text(a + b) })
}

suspend fun filtering(list: List<Int>) {
    println(list.filter { even(it) })
    println(list.filterNot { even(it) })
    println(list.filterIndexed { index, _ -> even(index) })
    println(list.takeWhile { !even(it) })
    println(list.dropWhile { !even(it) })
    println(list.partition { even(it) })
    println(list.distinctBy { even(it) })
}

suspend fun searching(list: List<Int>) {
    println(list.any { even(it) })
    println(list.all { even(it) })
    println(list.none { even(it) })
    println(list.count { even(it) })
    println(list.first { even(it) })
    println(list.firstOrNull { even(it) })
    println(list.find { even(it) })
    println(list.last { even(it) })
    println(list.lastOrNull { even(it) })
    println(list.single { even(it) })
    println(list.indexOfFirst { even(it) })
    println(list.indexOfLast { even(it) })
    println(list.firstNotNullOfOrNull { text(it) })
    println(list.getOrElse(7) { number(it) })
}

suspend fun aggregating(list: List<Int>) {
    println(list.fold(0) { sum, n -> sum + number(n) })
    println(list.foldIndexed("") { index, all, _ -> all + text(index) })
    println(list.foldRight(0) { n, sum -> number(n) + sum })
    println(list.reduce { a, b -> number(a + b) })
    println(list.sumOf { number(it) })
    println(list.sumOf { number(it).toLong() })
    println(list.maxOf { number(it) })
    println(list.maxByOrNull { number(-it) })
    println(list.minBy { number(-it) })
}

suspend fun grouping(list: List<Int>) {
    println(list.associate { it to text(it) })
    println(list.associateBy { text(it) })
    println(list.associateBy({ text(it) }, { even(it) }))
    println(list.associateWith { text(it) })
    println(list.groupBy { even(it) })
    println(list.groupBy({ even(it) }, { text(it) }))
}

suspend fun building() {
    println(List(2) { text(it) })
    println(MutableList(2) { text(it) })
    println(Array(2) { text(it) }.toList())
    println(LongArray(listOf(1).size) { number(it).toLong() }.toList())
    println(IntArray(2) { number(it) }.toList())
    println(buildList { add(text(1)) })
    println(buildSet { add(text(1)) })
    println(buildMap { put(1, text(1)) })
    println(buildString { append(text(1)) })
    println(buildString { appendLine(text(1)) })
}

suspend fun maps(map: MutableMap<Int, String>) {
    println(map.getOrPut(2) { text(2) })
    println(map.getOrElse(3) { text(3) })
    map[4] = text(4)
    map += 5 to text(5)
    map.forEach { (key, value) -> show(value + key) }
    println(map.map { text(it.key) })
    println(map.mapValues { text(it.key) })
    println(map.mapKeys { text(it.key) })
    println(map.filter { even(it.key) })
    println(map.filterKeys { even(it) })
    println(map.any { even(it.key) })
}

suspend fun others(array: Array<Int>, ints: IntArray, word: String, log: MutableList<String>) {
    array.forEach { show(it) }
    println(array.map { text(it) })
    ints.forEachIndexed { index, n -> show(index + n) }
    println(ints.sumOf { number(it) })
    word.forEach { show(it) }
    println(word.map { text(it.code) })
    println(word.filter { even(it.code) })
    println(word.ifEmpty { text(0) })
    log += text(1)
    println(log.ifEmpty { listOf(text(2)) })
}

fun main() = runBlocking {
    val list = listOf(1, 2, 3)
    visiting(list)
    mapping(list)
    filtering(list)
    searching(list)
    aggregating(list)
    grouping(list)
    building()
    maps(mutableMapOf(1 to "one"))
    others(arrayOf(1, 2), intArrayOf(3, 4), "ab", mutableListOf())
}
