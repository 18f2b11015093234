// An event bus hands each subscriber the events of one type.
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

sealed class Event {
    data class SignedIn(val user: String) : Event()
    data class Bought(val item: String, val cents: Int) : Event()
    object SignedOut : Event()
}

object Bus {
    private val _events = MutableSharedFlow<Event>(extraBufferCapacity = 8)
    val events = _events.asSharedFlow()
    suspend fun publish(event: Event) = _events.emit(event)
    inline fun <reified T : Event> on(scope: CoroutineScope, crossinline action: suspend (T) -> Unit): Job =
        scope.launch(start = CoroutineStart.UNDISPATCHED) { events.filterIsInstance<T>().collect { action(it) } }
}

fun main() = runBlocking {
    var spent = 0
    val jobs = listOf(
        Bus.on<Event.SignedIn>(this) { println("hello ${it.user}") },
        Bus.on<Event.Bought>(this) { spent += it.cents; println("${it.item}, total $spent") },
    )
    val session = async { Bus.events.takeWhile { it !is Event.SignedOut }.count() }
    yield()
    listOf(Event.SignedIn("Mo"), Event.Bought("pen", 120), Event.Bought("ink", 450), Event.SignedOut).forEach { Bus.publish(it) }
    println("${session.await()} events")
    jobs.forEach(Job::cancel)
}
