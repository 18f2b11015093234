// Code beside the suspension points must keep its meaning when it is printed again.
import kotlinx.coroutines.*

class Box(var n: Int, var next: Box? = null) {
    val items = mutableListOf<Int>()
    operator fun get(a: Int, b: Int) = a * b + n
    operator fun set(a: Int, b: Int, value: Int) { n = a + b + value }
    operator fun not() = Box(-n)
    operator fun rangeTo(other: Box) = n..other.n
    operator fun plusAssign(k: Int) { items += k }
    infix fun link(other: Box) = apply { next = other }
}
const val LIMIT = 2 * 3
const val NAME = "n$LIMIT"
suspend fun tick(n: Int): Int { yield(); return n }
fun sum(vararg xs: Int, scale: Int = 1, after: (Int) -> Int = { it }) = after(xs.sum() * scale)

suspend fun shapes(box: Box?, flag: Boolean): Any {
    tick(0)
    box?.next?.n = 5
    box?.next?.let { it.n++; it += 1 }
    box?.items?.add(box[2, 3])
    box!![1, 2] = 3
    box[0, 0] += 1
    box.next!!.n -= --box.n
    var i = 0
    val xs = intArrayOf(1, 2, 3)
    xs[i++] = xs[++i] + i--
    println("${xs.toList()} $i ${(!box).n} ${3 in box..Box(9)} ${(box link Box(4)).next?.n} $NAME")
    println(sum(1, 2, scale = 3) { -it } + sum(*xs, 4) + sum(scale = 0))
    val kind = when (val m = i % 2) { 0, 2 -> "even$m"; !in 0..1 -> "out"; else -> if (flag) "odd" else "ODD" }
    val text = if (flag) { val twice = kind + kind; twice.uppercase() } else when { kind.length > 3 || !flag && i > 0 -> "x"; else -> "y" }
    if (flag) if (i > 5) println("a") else println("b")
    val parsed = try { text.toInt() } catch (e: NumberFormatException) { -1 } finally { println("parsed") }
    do { val step = 2; i += step } while (i < LIMIT + step)
    loop@ while (true) { for (c in 'a'..'e' step 2) { when (c) { 'a' -> continue; 'c' -> break@loop }; println(c) } }
    val found = run search@{ xs.forEach { if (it > 1) return@search it }; null }
    val (p, _, q) = Triple(1 shl 2 + 1, "x", (if (flag) 1 else 2) + -i.inc() * (i - 1) % 4)
    val cast = (found as Any? as? Int ?: 0) < 3
    tick(1)
    val unit = if (cast) println("small") else Unit
    val nested = { a: Int -> { b: Int -> a * b + p } }
    with(box) { with(StringBuilder()) { append(n); items.forEach { append(it) }; println(this) } }
    return listOf(text, parsed, i, found, p, q, cast, unit, nested(2)(3), """a\b "$i" ${'$'}x""", i.toString() + 1 + 'c', 7 / 2.0, -7 / 2, 'a' < 'b')
}

fun main() = runBlocking {
    println(shapes(Box(1, Box(2)), true))
    println(shapes(Box(1, Box(2)), false))
}
