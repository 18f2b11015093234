package shelf.core

import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.flowOf

const val PAGE_SIZE = 20

typealias Loader<T> = suspend (Int) -> T

data class Book(val title: String, val pages: Int = 1)

@JvmInline
value class Isbn(val digits: Long)

enum class Format { PAPER, AUDIO }

sealed interface Outcome<out T> {
    class Found<T>(val value: T) : Outcome<T>
    object Missing : Outcome<Nothing>
}

fun interface Listener<in T> {
    suspend fun changed(value: T)
    fun describe(): String = "listener"
}

interface Source<out T> {
    suspend fun next(): T
    fun peek(): T?
}

open class Catalog(val name: String) : Source<Book> {
    var visits: Int = 0

    override suspend fun next(): Book = find(Isbn(1))
    override fun peek(): Book? = null

    suspend fun find(isbn: Isbn, format: Format = Format.PAPER): Book = Book("$isbn $format").also { delay(1) }
    fun find(title: String): Book = Book(title)
    suspend operator fun get(index: Int): Outcome<Book> = Outcome.Found(find(Isbn(index.toLong())))
    fun watch(listener: Listener<Book>) = listener.describe()
    fun books(): Flow<Book> = flowOf(Book(name))

    internal suspend fun reindex() = delay(1)

    @Deprecated("Use find", level = DeprecationLevel.HIDDEN)
    suspend fun count(): Int = 0
    fun count(limit: Int = PAGE_SIZE): Int = limit

    class Session {
        suspend fun lend(vararg books: Book): Int = books.size.also { delay(1) }
    }

    inner class Cursor<K>(val key: K) {
        suspend fun advance(): K = key.also { delay(1) }
    }

    companion object Factory {
        const val DEFAULT_NAME = "main"
        suspend fun open(name: String = DEFAULT_NAME): Catalog = Catalog(name).also { delay(1) }
    }
}
