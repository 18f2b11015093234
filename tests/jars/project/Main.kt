package app

import desk.Desk
import desk.Numbers
import shelf.core.Catalog
import shelf.core.Isbn
import shelf.core.larger as largerOfTwo
import shelf.legacy.Ledger

suspend fun main() {
    val catalog = Catalog.open()
    val isbn = Isbn(9)
    val lent = Desk(catalog).borrow(isbn)
    val key = catalog.Cursor("a").advance()
    println("$lent $key ${Numbers().largerOfTwo()}")
}

suspend fun audit(): Int {
    val ledger = Ledger.of("a", "b")
    var pages = ledger.count { it.isNotEmpty() }
    for (row in ledger.rows) {
        pages += ledger.catalog.next().pages + row.length
    }
    val path = ledger.urlPath
    return if (ledger.isEmpty) pages else ledger.getCatalog().find(Isbn(Ledger.LIMIT)).pages + path.length
}
