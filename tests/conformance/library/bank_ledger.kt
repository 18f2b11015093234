import kotlinx.coroutines.*
import kotlinx.coroutines.sync.*
import kotlin.math.abs
import kotlin.math.pow

@JvmInline
value class Cents(val amount: Long) : Comparable<Cents> {
    operator fun plus(other: Cents) = Cents(amount + other.amount)
    operator fun unaryMinus() = Cents(-amount)
    override fun compareTo(other: Cents) = amount compareTo other.amount
    override fun toString() = "${if (amount < 0) "-" else ""}$${abs(amount) / 100}.${(abs(amount) % 100).toString().padStart(2, '0')}"
}

sealed class Failure(message: String) : RuntimeException(message) {
    class Unknown(id: String) : Failure("no account $id")
    data class Overdrawn(val missing: Cents) : Failure("short by $missing")
    object Frozen : Failure("frozen")
}

class Ledger(vararg opening: Pair<String, Long>) {
    private val mutex = Mutex()
    private val balances = opening.associateTo(sortedMapOf()) { (id, amount) -> id to Cents(amount) }
    private val _log = ArrayDeque<Triple<String, String, Cents>>()
    val log: List<Triple<String, String, Cents>> get() = _log.toList()

    suspend fun transfer(from: String, to: String, sum: Cents): Result<Cents> = runCatching {
        mutex.withLock {
            val source = balances[from] ?: throw Failure.Unknown(from)
            if (to !in balances) throw Failure.Unknown(to)
            if (to.startsWith("_")) throw Failure.Frozen
            if (source < sum) throw Failure.Overdrawn(sum + -source)
            delay(10)
            balances[from] = source + -sum
            balances.merge(to, sum, Cents::plus)
            _log.addLast(Triple(from, to, sum))
            if (_log.size > 3) _log.removeFirst()
            balances.getValue(from)
        }
    }

    override fun toString() = balances.entries.joinToString(", ", "{", "}") { (id, sum) -> "$id: $sum" }
    fun total() = balances.values.fold(Cents(0), Cents::plus)
    fun richest() = balances.maxBy { it.value }.key
}

fun main() = runBlocking {
    val ledger = Ledger("bo" to 500, "ana" to 10_000, "_old" to 1)
    val requests = listOf("ana>bo:2505", "bo>cy:1", "bo>ana:99999", "ana>_old:5", "bo>ana:5", "ana>bo:x")
    val pattern = "(\\w+)>(\\w+):(\\d+)".toRegex()
    requests.mapNotNull { pattern.matchEntire(it)?.destructured }
        .map { (from, to, sum) -> async { ledger.transfer(from, to, Cents(sum.toLong())) } }
        .awaitAll()
        .forEach { result ->
            println(when (val failure = result.exceptionOrNull()) {
                null -> "ok, ${result.getOrThrow()} left"
                is Failure.Overdrawn -> "$failure ${failure.message}"
                is Failure -> failure.toString()
                else -> throw failure
            })
        }
    println("$ledger ${ledger.total()} ${ledger.richest()}")
    println(ledger.log.map { (from, _, sum) -> from to sum }.sortedBy { it.second }.toMap())
    println((1..3).map { year -> (100 * 1.05.pow(year)).let { Math.round(it * 100) / 100.0 } })
    println(List(4) { attempt -> (100L shl attempt).coerceAtMost(500) + (100 * 2.0.pow(attempt)).toLong() })
}
