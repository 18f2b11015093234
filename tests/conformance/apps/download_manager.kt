// Downloads report progress, one fails, and the rest are limited by a semaphore.
import kotlinx.coroutines.*
import kotlinx.coroutines.sync.Semaphore
import kotlinx.coroutines.sync.withPermit

data class Download(val url: String, val chunks: Int)

sealed class Outcome {
    data class Saved(val name: String, val bytes: Long) : Outcome()
    data class Failed(val name: String, val error: Throwable) : Outcome()
}

class Downloader(parallel: Int, private val onProgress: (String, Int) -> Unit) {
    private val slots = Semaphore(parallel)

    suspend fun fetchAll(downloads: List<Download>): List<Outcome> = supervisorScope {
        downloads.associateWith { async { slots.withPermit { fetch(it) } } }.map { (download, task) ->
            val name = download.url.substringAfterLast('/')
            try {
                Outcome.Saved(name, task.await())
            } catch (e: IllegalStateException) {
                Outcome.Failed(name, e)
            }
        }
    }

    private suspend fun fetch(download: Download): Long {
        var bytes = 0L
        for (chunk in 1..download.chunks) {
            delay(70L * download.chunks)
            check(!download.url.endsWith(".bad")) { "checksum mismatch" }
            bytes += 1024
            onProgress(download.url, chunk * 100 / download.chunks)
        }
        return bytes
    }
}

fun main() = runBlocking {
    val downloader = Downloader(2) { url, percent -> println("%-8s %3d%%".format(url, percent)) }
    val outcomes = downloader.fetchAll(listOf(Download("a/x.zip", 3), Download("a/y.bad", 1), Download("b/z.png", 2)))
    outcomes.forEach {
        when (it) {
            is Outcome.Saved -> println("${it.name}: ${it.bytes / 1024} KiB")
            is Outcome.Failed -> println("${it.name}: ${it.error.message}")
        }
    }
    println(outcomes.filterIsInstance<Outcome.Saved>().sumOf { it.bytes })
}
