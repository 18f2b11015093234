"""The virtual clock, turn taking, and the options that change them."""

import threading
import time

RACE = """
    fun main() = runBlocking {
        repeat(4) { n -> launch(Dispatchers.Default) { print(n); delay(10); print(n) } }
    }"""


def test_a_day_of_delays_and_sleeps_is_virtual(printed):
    assert printed("""
        fun main() = runBlocking {
            val start = System.currentTimeMillis()
            repeat(12) { delay(3_600_000); Thread.sleep(3_600_000) }
            println(System.currentTimeMillis() - start)
        }""") == ["86400000"]


def test_real_time_waits(printed):
    started = time.monotonic()
    [elapsed] = printed(
        "fun main() = runBlocking { println(kotlin.system.measureTimeMillis { delay(200) }) }", real_time=True
    )
    assert time.monotonic() - started >= 0.2
    assert int(elapsed) >= 199


def test_a_coroutine_on_default_resumes_on_another_worker(printed):
    assert printed("""
        fun main() = runBlocking(Dispatchers.Default) {
            println(Thread.currentThread().name)
            delay(1)
            println(Thread.currentThread().name)
        }""") == ["DefaultDispatcher-worker-1", "DefaultDispatcher-worker-2"]


def test_seeds_give_different_but_repeatable_interleavings(printed):
    assert printed(RACE) == ["01230123"]
    orders = [printed(RACE, seed=seed)[0] for seed in range(6)]
    assert len(set(orders)) > 2
    assert orders == [printed(RACE, seed=seed)[0] for seed in range(6)]
    assert all(sorted(order[:4]) == sorted(order[4:]) == list("0123") for order in orders)


def test_a_seed_leaves_one_thread_in_the_library_order(printed):
    program = RACE.replace("(Dispatchers.Default)", "")
    assert {printed(program, seed=seed)[0] for seed in range(4)} == {"01230123"}


def test_debug_names(printed):
    assert printed(
        """
        fun log() = println(Thread.currentThread().name)
        fun main() {
            runBlocking {
                log()
                launch(CoroutineName("loader")) { delay(1); log() }.join()
                withContext(Dispatchers.IO) { log() }
            }
            log()
        }""",
        debug_names=True,
    ) == ["main @coroutine#1", "main @loader#2", "DefaultDispatcher-worker-1 @coroutine#1", "main"]


def test_the_main_dispatcher_is_a_thread_of_its_own(printed):
    assert printed("""
        fun main() = runBlocking {
            MainScope().launch {
                launch { println("queued") }
                launch(Dispatchers.Main.immediate) { println("immediate") }
                delay(5)
                println(Thread.currentThread().name)
            }.join()
        }""") == ["immediate", "queued", "Main"]


def test_an_executor_left_running_is_named_instead_of_hanging(run_kotlin):
    outcome = run_kotlin("""
        fun main() { java.util.concurrent.Executors.newFixedThreadPool(2).execute { println("ran") } }""")
    assert (outcome.status, outcome.stdout) == (0, "ran\n")
    assert "would wait for ever for pool-1-thread-1" in outcome.stderr


def test_no_python_thread_outlives_a_run(printed):
    before = threading.active_count()
    printed("fun main() { repeat(20) { thread(isDaemon = true) { Thread.sleep(1000) } }; Thread.sleep(1) }")
    assert threading.active_count() == before


def test_run_test_has_a_clock_of_its_own(printed):
    assert printed("""
        import kotlinx.coroutines.test.*
        fun main() = runTest {
            var ticks = 0
            backgroundScope.launch { while (true) { delay(400); ticks++ } }
            launch { delay(1000); println("child at $currentTime") }
            advanceTimeBy(1000)
            println("advanced to $currentTime")
            runCurrent()
            println(withTimeoutOrNull(500) { awaitCancellation() })
            launch { delay(100) }
            advanceUntilIdle()
            println("$ticks ticks at $currentTime")
        }""") == ["advanced to 1000", "child at 1000", "null", "4 ticks at 1600"]


def test_a_test_dispatcher_can_be_eager_and_stand_in_for_main(printed):
    assert printed("""
        import kotlinx.coroutines.test.*
        fun main() {
            Dispatchers.setMain(UnconfinedTestDispatcher())
            runTest {
                MainScope().launch { println("at once"); delay(300); println("at $currentTime") }
                println("after launch")
                advanceUntilIdle()
            }
            Dispatchers.resetMain()
        }""") == ["at once", "after launch", "at 300"]


def test_run_test_throws_what_a_child_threw(run_kotlin):
    outcome = run_kotlin("""
        import kotlinx.coroutines.test.*
        fun main() = runTest { launch { error("broken") } }""")
    assert outcome.status == 1
    assert "IllegalStateException: broken" in outcome.stderr


def test_a_thread_sees_its_kotlin_stack(printed):
    assert printed("""
        fun callers() = Thread.currentThread().stackTrace.map { it.methodName }
        fun main() { println(callers()) }""") == ["[getStackTrace, callers, main]"]
