import kotlin.coroutines.*
import kotlin.coroutines.intrinsics.*
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*
import kotlinx.coroutines.sync.*

suspend fun u() = yield()
suspend fun i(): Int { yield(); return 1 }
suspend fun s(): String { yield(); return "s" }
suspend fun x(): String? { yield(); return null }
suspend fun b(): Boolean { yield(); return true }

suspend fun l(): List<Int> = listOf(i())
suspend fun c1() {
    val t = s()
        .trim()
    println(t)
}
suspend fun c2() {
    val t = s()
        .uppercase()
        .length
    println(t)
}
suspend fun c3() {
    val t = x()
        .orEmpty()
    println(t)
}
suspend fun c4() {
    println(
        s()
    )
    println(s()
        .isEmpty())
    println(s() +
        s())
}
suspend fun c5() {
    l()
        .map { it }
        .forEach { println(it) }
    s()
        .let { println(it) }
    l()
        .isNotEmpty()
    x()
        ?.trim()
    s()
        .toInt()
}
suspend fun c6(): Int {
    val t =
        s()
            .trim()
    return l()
        .sumOf { it }
}
suspend fun c7(m: MutableMap<String, Int>, a: MutableList<Int>) {
    m[s()] =
        i()
    a +=
        i()
    require(
        b()
    ) { "x" }
    println(maxOf(i(),
        i()))
    val r = runCatching { s() }
        .getOrNull()
    val q = Result.success(s())
        .getOrNull()
    l()
        .filter { b() }
        .count()
}
suspend fun c8(d: Deferred<String>, f: Flow<Int>) {
    println(d
        .await()
        .trim())
    val n = f
        .toList()
        .count()
    val k = d.await()
        .lowercase()
    if (s().isNotEmpty() &&
        b()
    ) u()
    println(listOf(1).map { it }.size + i())
    println(s().trim() + s())
    println(s().let { it } + s())
}
