import java.util.LinkedList
import java.util.PriorityQueue
import java.util.Queue
import java.util.Stack
import java.util.TreeSet

fun main() {
    val list = mutableListOf(3, 1, 2)
    list.add(4)
    list.add(0, 9)
    list += 7
    list += listOf(5, 6)
    list -= 1
    list[1] = 30
    println(list)
    println("${list.removeAt(0)} ${list.remove(2)} ${list.removeLast()} ${list.removeFirstOrNull()} $list")
    list.addAll(1, listOf(10, 11))
    list.removeAll { it == 11 }
    list.sort()
    println(list)
    list.sortByDescending { it % 5 }
    list.reverse()
    println(list)
    list.subList(1, 3).clear()
    list.replaceAll { it + 1 }
    println(list)
    val cursor = list.listIterator()
    while (cursor.hasNext()) if (cursor.next() % 2 == 0) cursor.remove() else cursor.add(0)
    println(list)

    val set = mutableSetOf("b", "a")
    println("${set.add("a")} ${set.add("c")} ${set.remove("b")} $set ${set == setOf("c", "a")} ${set.hashCode()}")
    println(listOf(set + "z", set - "a", set union setOf("q"), set intersect setOf("c"), set subtract setOf("c")))
    println(setOf<Any>(1, 1L, 1.0, true, '1', "1").size)

    val deque = ArrayDeque<Int>()
    deque.addLast(1)
    deque.addFirst(0)
    deque.add(2)
    println("$deque ${deque.first()} ${deque.removeFirst()} ${deque.removeLast()} ${deque.removeLastOrNull()} ${deque.firstOrNull()}")

    val queue: Queue<String> = LinkedList()
    queue.offer("x")
    queue.add("y")
    println("${queue.peek()} ${queue.poll()} ${queue.remove()} ${queue.poll()} ${queue.isEmpty()}")

    val stack = Stack<Char>()
    "abc".forEach { stack.push(it) }
    println("${stack.pop()} ${stack.peek()} $stack")

    val tasks = PriorityQueue<Pair<Int, String>>(compareBy { it.first })
    listOf(3 to "c", 1 to "a", 3 to "d", 2 to "b", 1 to "e", 3 to "f").forEach { tasks.add(it) }
    println(tasks)
    while (tasks.isNotEmpty()) print(tasks.poll().second)
    println()

    val sorted = TreeSet(listOf(5, 1, 9, 3))
    println("$sorted ${sorted.first()} ${sorted.floor(4)} ${sorted.higher(9)} ${sorted.pollLast()} $sorted")
}
