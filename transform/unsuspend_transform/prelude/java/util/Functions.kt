package java.util.function

fun interface Supplier<T> { fun get(): T }
fun interface Consumer<T> { fun accept(value: T): Unit }
fun interface BiConsumer<T, U> { fun accept(first: T, second: U): Unit }
fun interface Predicate<T> { fun test(value: T): Boolean }
fun interface Function<T, R> { fun apply(value: T): R }
fun interface BiFunction<T, U, R> { fun apply(first: T, second: U): R }
