// Lazy pages and tree walks with sequence builders.
class Node(val name: String, vararg val children: Node)

fun Node.walk(): Sequence<String> = sequence {
    yield(name)
    for (child in children) yieldAll(child.walk())
}

fun pages(size: Int) = sequence {
    var page = 0
    while (true) {
        println("loading page $page")
        yieldAll(page * size until ++page * size)
    }
}

fun main() {
    println(Node("a", Node("b", Node("c")), Node("d")).walk().joinToString("/"))
    println(pages(3).filter { it % 2 == 1 }.take(3).toList())
    val fibonacci = sequence {
        var pair = 0L to 1L
        while (true) { yield(pair.first); pair = pair.second to pair.first + pair.second }
    }
    println(fibonacci.elementAt(80))
    val broken = iterator { yield(1); error("page lost") }
    broken.next()
    println(runCatching { broken.hasNext() }.exceptionOrNull()?.message)
    println(runCatching { broken.hasNext() }.exceptionOrNull()?.message)
}
