"""--function, --cancel-at and --fail-at."""

UPLOAD = """
    suspend fun upload(): String {
        try {
            delay(10)
            println("sent")
            delay(10)
            return "stored"
        } catch (e: Exception) {
            println("caught ${e.message}")
            return "abandoned"
        }
    }
    """
MAIN = "fun main() = runBlocking { val job = launch { upload() }; job.join(); println(job.isCancelled) }"


def test_a_function_runs_without_main_and_its_result_is_printed(printed):
    assert printed(UPLOAD, function="upload") == ["sent", "stored"]


def test_cancel_at_cancels_the_coroutine_that_gets_there(printed):
    assert printed(UPLOAD + MAIN, cancel_at=[("upload", 2)]) == [
        "sent",
        "caught cancelled by --cancel-at upload:2",
        "true",
    ]


def test_cancel_at_works_in_suspend_main(printed):
    lines = printed(UPLOAD + "suspend fun main() { upload() }", cancel_at=[("upload", 1)])
    assert lines == ["caught cancelled by --cancel-at upload:1"]


def test_fail_at_throws_only_the_first_time(printed):
    lines = printed(UPLOAD + "suspend fun main() { upload(); println(upload()) }", fail_at=[("upload", 1)])
    assert lines == ["caught thrown by --fail-at upload:1", "sent", "stored"]


def test_a_point_that_is_never_reached_is_reported(run_kotlin):
    outcome = run_kotlin(UPLOAD + "fun main() { }", fail_at=[("upload", 1)])
    assert outcome == (0, "", "unsuspend: upload:1 was never reached\n")


def test_a_point_that_does_not_exist_is_refused(run_kotlin):
    outcome = run_kotlin(UPLOAD + MAIN, cancel_at=[("upload", 7)])
    assert outcome.status == 2
    assert outcome.stdout == ""
    assert "upload" in outcome.stderr
