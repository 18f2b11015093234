// Functions with contracts give smart casts to their callers.
import kotlin.contracts.*
import kotlinx.coroutines.*

sealed class Reply { class Ok(val body: String) : Reply(); class Bad(val code: Int) : Reply() }

@OptIn(ExperimentalContracts::class)
fun Reply.isOk(): Boolean { contract { returns(true) implies (this@isOk is Reply.Ok) }; return this is Reply.Ok }

@OptIn(ExperimentalContracts::class)
fun demand(condition: Boolean) { contract { returns() implies condition }; if (!condition) error("no") }

@OptIn(ExperimentalContracts::class)
fun mustBeText(value: Any?) { contract { returns() implies (value is String) }; value as String }

@OptIn(ExperimentalContracts::class)
inline fun <T> once(block: () -> T): T { contract { callsInPlace(block, InvocationKind.EXACTLY_ONCE) }; return block() }

suspend fun fetch(n: Int): Reply { delay(1); return if (n > 0) Reply.Ok("b$n") else Reply.Bad(n) }

suspend fun main() {
    val reply = fetch(1)
    if (reply.isOk()) println(reply.body)
    val other = fetch(0)
    demand(other is Reply.Bad)
    println(other.code)
    val any: Any? = "four"
    mustBeText(any)
    println(any.length)
    val late: Int
    once { late = 3; yield() }
    println(late)
}
