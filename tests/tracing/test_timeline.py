import html
import json
import re
import shutil
import subprocess

import pytest

from unsuspend_runtime.tracing import timeline

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
needs_browser = pytest.mark.skipif(BROWSER is None, reason="needs Chromium")
MARKUP = '</script><img src="x"><!-- $& 한글 😀'


def embedded_run(page):
    return json.loads(re.search(r'<script id="run".*?>(.*?)</script>', page.read_text("utf-8"), re.S)[1])


def in_browser(page, script):
    """What `script` returns, given the loaded page's `document`. The page's own policy is in force."""
    driver = page.with_name("driver.html")
    driver.write_text(f"""<meta charset="utf-8"><pre id="answer"></pre>
        <script>function drive(window, document) {{
            const text = (query) => [...document.querySelectorAll(query)].map((each) => each.textContent);
            const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", {{ key }}));
            {script}
        }}</script>
        <iframe width="1200" height="800" src="{page.name}"
            onload="answer.append(JSON.stringify(drive(this.contentWindow, this.contentDocument)))">
        </iframe>""")
    flags = [
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        "--allow-file-access-from-files",
    ]
    command = [BROWSER, *flags, f"--user-data-dir={page.with_name('profile')}", "--dump-dom", driver.as_uri()]
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout
    return json.loads(html.unescape(re.search(r'<pre id="answer">(.*?)</pre>', dom, re.S)[1]))


@pytest.fixture
def page(tmp_path):
    return tmp_path / "timeline.html"


def test_the_page_holds_the_same_moments_as_the_json_trace(traced, shop, page):
    moments = traced(shop, "json", page).moments
    assert embedded_run(page)["moments"] == moments
    assert embedded_run(page)["sources"]["Shop.kt"] == shop.split("\n")


def test_a_failed_run_has_a_timeline_too(traced, page):
    traced('suspend fun main() { error("boom") }', None, page)
    run = embedded_run(page)
    assert run["status"] == 1
    assert [each["exception"] for each in run["moments"] if each["event"] == "completed"] == [
        'IllegalStateException("boom")'
    ]


def test_a_long_run_is_cut_and_says_so(traced, shop, page, monkeypatch):
    monkeypatch.setattr(timeline, "MAX_MOMENTS", 5)
    result = traced(shop, None, page)
    assert (result.out, result.trace) == (
        "ring\n30\n",
        "unsuspend: the timeline holds the first 5 moments of this run\n",
    )
    assert (len(embedded_run(page)["moments"]), embedded_run(page)["cut"]) == (5, True)


def test_an_unwritable_path_is_named(traced, shop, tmp_path):
    path = tmp_path / "missing" / "timeline.html"
    assert traced(shop, None, path).trace.startswith(f"unsuspend: cannot write the timeline to {path}: ")


@needs_browser
def test_stepping_through_a_run(traced, shop, page):
    traced(shop, None, page)
    first, resumed, clicked, last, dark = in_browser(
        page,
        """
        const panels = () => ({
            headline: text("#headline")[0], line: text("#source .here")[0].trim(), lanes: text("#names div"),
            stack: text("#stack li:not(.faint)"), heap: text("#heap strong"), output: text("#output")[0],
        });
        const seen = [panels()];
        while (!text("#headline")[0].includes("resumes")) press("ArrowRight");
        seen.push(panels());
        const dot = document.querySelectorAll(".printed")[1].getBoundingClientRect();
        const click = new MouseEvent("click", { clientX: dot.x, clientY: dot.y });
        document.querySelector("#chart").dispatchEvent(click);
        seen.push(panels());
        press("End");
        seen.push(panels());
        document.body.className = "vscode-dark";
        return [...seen, window.getComputedStyle(document.body).backgroundColor];""",
    )
    assert first["lanes"] == ["coroutine#1runBlocking", "bell#2launch"]
    assert (first["line"], first["stack"]) == (
        "delay(100)",
        ["priceline 4", "totalline 11", "lambda in mainline 23", "mainline 17"],
    )
    assert (resumed["stack"], resumed["heap"][:3]) == (
        ["priceline 4", "mainline 17"],
        ["price", "total", "lambda in main"],
    )
    assert (clicked["line"], clicked["output"]) == ('println("ring")', "ring\n")
    assert (last["heap"], last["output"]) == ([], "ring\n30\n")
    assert dark == "rgb(27, 29, 33)"


@needs_browser
def test_the_programs_text_stays_text(traced, page):
    literal = json.dumps(MARKUP, ensure_ascii=False)
    traced(f"fun main() = print({literal})", None, page, path="<b>&.kt")
    script = 'press("End"); return [text("#output"), text("h1"), text("#source .here"), text("img, b")];'
    assert in_browser(page, script) == [[MARKUP], ["<b>&.kt"], [f"fun main() = print({literal})"], []]
