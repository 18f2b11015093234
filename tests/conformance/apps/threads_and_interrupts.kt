// Threads by subclass and by builder, with joins, interrupts and a volatile flag.
import kotlin.concurrent.thread

class Greeter(private val who: String) : Thread() {
    override fun run() = println("hello $who from $name")
}

@Volatile
var running = true

fun main() {
    val greeter = Greeter("world")
    println(greeter.state)
    greeter.start()
    greeter.join()
    println("${greeter.state} ${greeter.isAlive} ${Thread.currentThread()}".replace(Regex("#\\d+,"), ""))

    val sleeper = thread(name = "sleeper") {
        try { Thread.sleep(10_000) } catch (e: InterruptedException) { println("woken: ${e.message}") }
    }
    Thread.sleep(100)
    println(sleeper.state)
    sleeper.interrupt()
    sleeper.join()

    val spinner = thread { var turns = 0L; while (running) turns++; println("spinner stops") }
    Thread.sleep(50)
    running = false
    spinner.join()

    val failing = thread(start = false, name = "failing") { error("boom") }
    failing.setUncaughtExceptionHandler { t, e -> println("${t.name} died of ${e.message}") }
    failing.start()
    failing.join()
    thread(isDaemon = true) { Thread.sleep(5000); println("never") }
    thread { Thread.sleep(100); println("outlives main") }
    println("main ends")
}
