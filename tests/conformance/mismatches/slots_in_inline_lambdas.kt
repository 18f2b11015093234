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

class Item(val id: Int, val name: String?, val tags: List<String>)
suspend fun a1(l: List<Item>) { l.forEach { val t = it.tags.map { x -> x.length }; val r = s(); u(); println(r + t) } }
suspend fun a2(l: List<Item>) { l.forEach { val t = it.name?.let { x -> x + "a" }; val r = s(); u(); println(r + t) } }
suspend fun a3(l: List<Item>) { l.forEach { val t = it.name ?: "a"; val r = s(); u(); println(r + t) } }
suspend fun a4(m: Mutex, l: List<Item>) { m.withLock { val t = l.firstOrNull { it.id > 1 }; val r = s(); val q = s(); u(); println(r + t + q) } }
suspend fun a5() { repeat(2) { val t = try { s() } catch (e: Exception) { "x" }; val r = s(); u(); println(r + t) } }
suspend fun a6() { repeat(2) { val t = runCatching { s() }; val r = s(); u(); println(r + t) } }
suspend fun a7(log: MutableList<String>, w: String) { repeat(1) { log.add(w.let { s() + it }) } }
suspend fun a8(l: List<Map<String, Int>>) { println(l.fold(mapOf<String, String>()) { done, x -> done + x.mapValues { s() } }) }
suspend fun a9(l: List<Item>) { l.forEach { val t = when (val n = it.id) { 1 -> "a"; else -> "b$n" }; val r = s(); val k = i(); u(); println(r + t + k) } }
suspend fun a10(l: List<Item>) { l.forEach { println("a ${s()}"); val r = s(); println("b ${s()} $r") } }
suspend fun a11(l: List<Item>) { l.forEach { val r = s(); println("b ${s()} $r"); val q = s(); println("c ${s()} $q") } }
suspend fun a12(l: List<Item>) { run { val n = l.count { it.id > 1 }; val k = i(); val j = i(); u(); println(n + k + j) } }
suspend fun a13(l: List<Item>) { run { for (e in l.filter { it.id > 1 }) { val r = s(); u(); println(r + e) } } }
suspend fun a14(l: List<Item>) { run { val (a, c) = l.partition { it.id > 1 }; val r = s(); u(); println(r + a + c) } }
suspend fun a15(l: List<Item>) { run { val t = if (b()) { val z = s(); z + s() } else "n"; val r = s(); u(); println(r + t) } }
suspend fun a16(l: List<Item>) { val took = kotlin.system.measureTimeMillis { val jobs = l.map { it.id }; val r = s(); u(); println(r + jobs) }; println(took) }
suspend fun a17(l: List<Item>) = coroutineScope { val took = kotlin.system.measureTimeMillis { val one = async { i() }; val two = async { i() }; println("sum ${one.await() + two.await()}") }; println(took) }
suspend fun a18(l: List<Item>) = coroutineScope { kotlin.system.measureTimeMillis { val jobs = List(3) { launch { u() } }; jobs.forEach { it.join() } } }
suspend fun a19(l: List<Item>) = coroutineScope { kotlin.system.measureTimeMillis { val jobs = l.map { async { i() } }; val all = jobs.awaitAll(); u(); println(all) } }
suspend fun a20(l: List<Item>) { run { val t = l[0].name?.length; val r = s(); val k = i(); u(); println(r + t + k) } }
suspend fun a21(l: List<Item>) { run { val t = buildString { append(1) }; val r = s(); val q = s(); u(); println(r + t + q) } }
suspend fun a22(l: List<Item>) { run { val t = l.first().apply { println(id) }; val r = s(); val q = s(); u(); println(r + t + q) } }
suspend fun a23(l: List<Item>, m: Mutex) { repeat(2) { val t = m.withLock { l.first() }; val r = s(); u(); println(r + t) } }
suspend fun a24(l: List<Item>) { run { val t = l.first().name.orEmpty().trim(); val r = s(); u(); println(r + t) } }
suspend fun a25(l: List<Item>) { run { val t = listOf("a", "b"); val r = s(); u(); println(r + t) } }
suspend fun a26(l: List<Item>) { run { println(l.size); val t = l.sumOf { it.id }; for (k in 0 until t) u() } }
suspend fun a27(l: List<Item>) { run { val t = l.first().name ?: return; val r = s(); u(); println(r + t) } }
suspend fun a28(l: List<Item>) { run { val t = Item(name = "a" + l.size, id = l.size, tags = listOf()); val r = s(); u(); println(r + t) } }
