// Flow idioms from app code.
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*
import kotlin.time.Duration.Companion.milliseconds

data class Form(val name: String = "", val age: Int? = null, val tags: Set<String> = emptySet())
suspend fun one() = 1.also { delay(1) }
fun <T> Flow<T>.pairs(): Flow<Pair<T?, T>> = runningFold(null as Pair<T?, T>?) { a, v -> a?.second to v }.filterNotNull()
class Prefs(private val inner: MutableStateFlow<Form> = MutableStateFlow(Form())) : StateFlow<Form> by inner {
    var form by inner::value
}

@OptIn(FlowPreview::class, ExperimentalCoroutinesApi::class)
fun main() = runBlocking {
    println(::one.asFlow().single() + { 2 }.asFlow().first() + suspend { 3 }.asFlow().last())
    println(flowOf("a", "bb").pairs().map { (a, b) -> (a?.length ?: 0) + b.length }.toList(mutableListOf()))
    val prefs = Prefs()
    val job = prefs.map { it.name }.distinctUntilChanged(String::equals).onEach(::println).launchIn(this)
    yield(); prefs.form = prefs.form.copy(name = "Al"); yield(); job.cancel()
    println(combine(List(3) { flowOf(it) }) { it.sum() }.first())
    println(combine(flowOf(1), flowOf("x"), flowOf(true), ::Triple).first().second.length)
    println(flowOf(1, 2).zip(flowOf("a", "b"), ::Pair).toList().toMap())
    println(flowOf<Any>(1, "s").filterIsInstance(String::class).toList())
    println(flowOf(1, 2, 3).onEach { delay(20) }.debounce { if (it == 1) 0.milliseconds else 200.milliseconds }.toList())
    flowOf(1).collect(object : FlowCollector<Int> { override suspend fun emit(value: Int) { yield(); println(value) } })
    val (evens, odds) = List(2) { Channel<Int>(Channel.UNLIMITED) }
    (1..4).asFlow().onCompletion { evens.close(); odds.close() }.collect { (if (it % 2 == 0) evens else odds).send(it) }
    with(evens.iterator()) { while (hasNext()) print(next()) }
    println(odds.consumeAsFlow().fold("") { a, b -> a + b })
}
