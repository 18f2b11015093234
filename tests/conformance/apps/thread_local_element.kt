// A ThreadLocal follows a coroutine only through a context element.
import kotlinx.coroutines.*
import kotlin.concurrent.thread

val user = ThreadLocal<String?>()
val buffer = ThreadLocal.withInitial { StringBuilder("fresh") }

fun main() = runBlocking {
    user.set("root")
    val job = launch(Dispatchers.Default + user.asContextElement(value = "ada")) {
        println("start ${user.get()}")
        yield()
        withContext(user.asContextElement("bo")) { delay(10); println("inner ${user.get()}") }
        println("end ${user.get()}")
    }
    job.join()
    println("main ${user.get()}")
    withContext(user.asContextElement("cy")) { yield(); println("here ${user.get()}") }
    println("main ${user.get()}")
    buffer.get().append("!")
    thread { println("${user.get()} ${buffer.get()}") }.join()
    println(buffer.get())
}
