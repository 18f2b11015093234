@file:JvmName("Shelves")
@file:JvmMultifileClass

package shelf.core

import kotlin.coroutines.Continuation
import kotlinx.coroutines.delay

val Book.isLong: Boolean get() = pages > 500

suspend fun <T> Catalog.session(block: suspend Catalog.Session.() -> T): T = Catalog.Session().block()

suspend fun <T : Comparable<T>> Source<T>.larger(): T = maxOf(next(), next())

fun loader(): Loader<Book> = { Book("book $it") }

// On the JVM it has the same signature as a suspend function.
fun lookalike(id: Int, continuation: Continuation<Book>): Any? = id

inline fun <T> timed(label: String, block: (Long) -> T): T = block(label.length.toLong())

inline fun <T> Outcome<T>.ifMissing(action: () -> Unit): Outcome<T> = also { if (it is Outcome.Missing) action() }

inline fun <reified T> later(crossinline first: () -> T, noinline second: () -> T): () -> T = { first() ?: second() }

suspend inline fun settle(millis: Long) = delay(millis)
