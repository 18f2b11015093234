package app

import shelf.core.*

suspend fun measured(catalog: Catalog): Int {
    val first = catalog.next()
    val second = timed(catalog.next().title) { start ->
        catalog.find(Isbn(start))
    }
    return first.pages + second.pages + catalog.next().pages
}

suspend fun guarded(catalog: Catalog): Int {
    catalog[1].ifMissing { return 0 }
    return catalog.next().pages
}

suspend fun patient(catalog: Catalog): Int {
    val first = catalog.next()
    settle(5)
    return first.pages + catalog.next().pages
}

suspend fun untouched(catalog: Catalog): Int {
    val size = timed("size") { it.toInt() }
    return size + catalog.next().pages
}
