import kotlinx.coroutines.*

// A continuation keeps only what is read after it resumes. `page` is kept over the first
// delay. At the second it is dead, so its field gets null and the text can be collected.

suspend fun countWords(): Int {
    val page = download()
    delay(100)
    val words = page.split(" ").size
    delay(100)
    return words
}

// Its only suspending call is the last thing it does, so this function needs no machine.
suspend fun download(): String = fetch("index.html")

suspend fun fetch(path: String): String {
    delay(50)
    return "the text of $path"
}

fun main() = runBlocking {
    println("${countWords()} words")
}
