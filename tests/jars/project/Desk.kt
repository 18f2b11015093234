package desk

import kotlinx.coroutines.flow.first
import shelf.core.*
import shelf.core.Catalog.Session

class Desk(private val catalog: Catalog) {
    suspend fun borrow(isbn: Isbn): Int {
        val known = catalog.find("Dune")
        val found = catalog.find(isbn, format = Format.AUDIO)
        val total = catalog.count() + PAGE_SIZE
        return catalog.session { lend(known, found) + lend() } + total
    }

    suspend fun firstTitle(): String {
        val outcome = catalog[0]
        val book = if (outcome is Outcome.Found) outcome.value else catalog.books().first()
        val (title, pages) = book.copy(pages = 2)
        return if (book.isLong) title else catalog.next().title + pages
    }

    fun follow(session: Session) = catalog.watch {
        session.lend(it)
        println(it.title)
    }
}

class Numbers : Source<Int> {
    override suspend fun next(): Int = loader()(1).pages + 1
    override fun peek(): Int? = null
}
