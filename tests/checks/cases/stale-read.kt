import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*
import kotlinx.coroutines.sync.*

data class State(val x: Int = 0, val loading: Boolean = false, val items: List<Int> = emptyList())
class Box(var n: Int = 0)
var global = 0
object Totals { var sum = 0L }
suspend fun load(): Int { delay(1); return 1 }
suspend fun refresh(old: Int): Int { delay(1); return old + 1 }

class Model(val scope: CoroutineScope, val box: Box) {
    var state = State()
    var total = 0
    var other = 0
    var text = ""
    var cache: Int? = null
    var items = listOf<Int>()
    val list = mutableListOf<Int>()
    val flow = MutableStateFlow(State())
    val count = MutableStateFlow(0)
    val mutex = Mutex()

    suspend fun copies() { state = state.copy(x = load()) } // warning
    suspend fun adds() { total += load() } // warning
    suspend fun spelledOut() { this.total = total + load() } // warning
    suspend fun template() { text = "$text ${load()}" } // warning
    suspend fun appends() { items += load() } // warning
    suspend fun stateFlow() { flow.value = flow.value.copy(x = load()) } // warning
    suspend fun stateFlowAdds() { count.value += load() } // warning
    suspend fun nested() { box.n -= load() } // warning
    suspend fun parameter(given: Box?) { given?.n = (given?.n ?: 0) + load() } // warning
    suspend fun topLevel() { global *= load() } // warning
    suspend fun inObject() { Totals.sum += load() } // warning
    suspend fun receiver() = with(box) { n += load() } // warning
    suspend fun viaLet() { state.let { state = it.copy(x = load()) } } // warning
    suspend fun viaRun() { state = state.run { copy(x = load()) } } // warning
    suspend fun inMap(ids: List<Int>) { items = items + ids.map { refresh(it) } } // warning
    suspend fun switches() { total += withContext(Dispatchers.IO) { 1 } } // warning
    fun launched() = scope.launch { state = state.copy(x = load()) } // warning
    fun android() = viewModelScope.launch { flow.value = flow.value.copy(x = load()) } // warning
    suspend fun throughLocal() {
        val seen = total
        delay(1)
        total = seen + 1 // warning
    }
    suspend fun throughTwoLocals(slow: Boolean) {
        val seen = state
        state = seen.copy(loading = true)
        val next = seen.copy(x = 2)
        if (slow) yield()
        state = next // warning
    }
    suspend fun inLoop() {
        var seen = total
        repeat(3) {
            seen += load()
        }
        total = seen // warning
    }

    suspend fun hoisted() { val x = load(); state = state.copy(x = x) }
    suspend fun callFirst() { total = load() + total }
    suspend fun callThenLet() { load().let { total += it } }
    suspend fun plainStore() { total = load() }
    suspend fun otherProperty() { total = other + load() }
    suspend fun otherObject(peer: Model) { total = peer.total + load() }
    suspend fun inPlace() { list += load() }
    suspend fun newValue() { total = refresh(total) }
    suspend fun lazily() { cache = cache ?: load() }
    suspend fun onlyTested() { total = if (total > 0) total else load() }
    suspend fun updates() { flow.update { it.copy(x = load()) } }
    suspend fun guarded() = mutex.withLock { total += load() }
    suspend fun guardedByHand() { mutex.lock(); try { total += load() } finally { mutex.unlock() } }
    suspend fun <T> locked(block: suspend () -> T): T = mutex.withLock { block() }
    suspend fun guardedByHelper() = locked { total += load() }
    private suspend fun addLocked() { total += load() }
    suspend fun guardedByCaller() = mutex.withLock { addLocked() }
    suspend fun unknownGuard() = exclusively { total += load() }
    suspend fun readEachTurn() { repeat(3) { val seen = total; total = seen + 1; delay(1) } }
    suspend fun readAgain() { var seen = total; delay(1); seen = total; total = seen + 1 }
    suspend fun buildsOnPresent() { val x = state.x; val found = refresh(x); state = state.copy(x = x + found) }
    suspend fun compares() { val seen = total; delay(1); if (total == seen) total = seen + 1 }
    suspend fun leaves(slow: Boolean) { val seen = total; if (slow) { delay(1); return }; total = seen + 1 }
    suspend fun restores() { val old = total; total = 0; try { load() } finally { total = old } }
    suspend fun suppressed() { @Suppress("stale-read") total += load() }
    @Suppress("unused", "stale-read") suspend fun suppressedWhole() { total += load() }
}

suspend fun privateLocal(): Int { var sum = 0; repeat(3) { sum += load() }; return sum }
suspend fun privateObject(): Box { val box = Box(); box.n += load(); return box }
suspend fun privateReceiver() = Box().apply { n += load() }
suspend fun collected(numbers: Flow<Int>) { var sum = 0; numbers.collect { sum += refresh(it) } }
suspend fun oneWriter() = coroutineScope { var sum = 0; launch { sum += load() }.join(); sum = 0 }
suspend fun ownLocal() = coroutineScope { repeat(3) { launch { var sum = 0; sum += load() } } }
suspend fun inTurn() = coroutineScope { var sum = 0; repeat(3) { launch { sum += load() }.join() } }
suspend fun manyWriters() = coroutineScope { var sum = 0; repeat(3) { launch { sum += load() } } } // warning
suspend fun listOfWriters() = coroutineScope { var sum = 0; List(3) { async { sum += load() } } } // warning
suspend fun sharedObject() = coroutineScope { val box = Box(); for (i in 1..2) launch { box.n += load() } } // warning
suspend fun twoWriters() = coroutineScope {
    var sum = 0
    launch { sum += load() } // warning
    launch { sum++ }
}
suspend fun localFunction() = coroutineScope {
    var sum = 0
    suspend fun add() { sum += load() } // warning
    launch { add() }
    launch { add() }
}

class Screen(val scope: CoroutineScope) {
    private val mutable = MutableStateFlow(State())
    val exposed = mutable.asStateFlow()
    var state = State()
    val mutex = Mutex()
    fun replace() { state = State() }

    suspend fun throughView() { mutable.value = exposed.value.copy(x = load()) } // warning
    suspend fun unpacked() { val (x, loading) = state; delay(1); state = State(x + 1, loading) } // warning
    suspend fun afterUnlock() { mutex.lock(); mutex.unlock(); state = state.copy(x = load()) } // warning
    suspend fun collector(xs: Flow<Int>) { val seen = state; xs.collect { state = seen.copy(x = it) } } // warning
    fun captured() { val seen = state; scope.launch { state = seen.copy(x = load()) } } // warning
    suspend fun restoresAfterHelper() { val old = state; try { replace(); load() } finally { state = old } }
}
suspend fun joinedEachTurn() = coroutineScope { var sum = 0; for (i in 1..3) { val job = launch { sum += load() }; job.join() } }
