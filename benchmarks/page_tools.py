"""The page's tools, each on a small and a large input. The server is new, so a tool's first use loads it."""

from collections.abc import Iterator
from functools import partial

from benchmarks.generation import THEMES

KITCHEN = """
apron baking basin blender boiler bottle bowl bread broom butter cabinet candle carrot cereal cheese chopper
colander cooker corkscrew counter crockery cupboard cutlery dishes drawer flour fork freezer fridge funnel
garlic glass grater griddle grill kettle knife ladle lemon mixer napkin onion oven pantry pastry peeler pepper
pitcher plate recipe saucepan saucer scales sieve skillet spatula sponge spoon strainer teapot
""".split()
DESIGNS = {
    "a mini": ("", 5),
    "four answers, 15x15": ("paper tiger, rock lobster, scissor kick, paper chase", 15),
    "six answers, 21x21": (
        "morning glory, daylight hours, afternoon nap, twilight zone, midnight snack, evening dress",
        21,
    ),
}
SEARCHES = {"c?t": "pattern", "*": "pattern", "triangle": "anagram", "^(..).*\\1$": "regex"}
EXPLAINED = {
    "hard": "BASE + BALL = GAMES",
    "fiendish": "KETTLE + LADLE = BAKING",
}
# Milliseconds for any one result. A design improves for some seconds before it ends.
PATIENCE = 60_000
# Milliseconds between keys.
TYPING = 150

# Notes when each selector first matches after the next input of the user, once that has been painted.
STOPWATCH = """(selectors) => {
    window.times = selectors.map(() => null);
    const seen = new Set();
    let from = null;
    for (const type of ["click", "input"])
        addEventListener(type, (event) => (from ??= event.timeStamp), { capture: true, once: true });
    const observer = new MutationObserver(() => selectors.forEach((selector, place) => {
        if (from === null || seen.has(place) || !document.querySelector(selector)) return;
        if (seen.add(place).size === selectors.length) observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => (times[place] = performance.now() - from)));
    }));
    observer.observe(document.body, { attributes: true, childList: true, subtree: true });
}"""


def timed(page, action, first: str, last: str | None = None) -> list[float | None]:
    """The milliseconds from an action until each of two selectors matches."""
    page.evaluate(STOPWATCH, [first, last] if last else [first])
    action()
    # The page's content policy forbids Playwright's own polling of an expression.
    for _ in range(PATIENCE // 50):
        if None not in (times := page.evaluate("times")):
            return [*map(float, times), None][:2]
        if page.locator("[data-kind=error]").count():
            break
        page.wait_for_timeout(50)
    raise SystemExit(f"nothing came to match {first} and {last}")


def start(page, tab: str, form: str, text: str, rows: int | None = None) -> list[float | None]:
    page.click("#new")
    page.click(tab)
    page.fill(f"#{form}-form textarea", text)
    page.fill(f"#{form}-form [name=rows]", str(rows or ""))
    submit = page.locator(f"#{form}-form .primary").click
    times = timed(page, submit, f"#{form}-cards .card", f"#{form}-status[data-kind=fills]")
    page.locator(f"#{form}-cards .card").first.click()
    return times


def printing(page, name: str) -> Iterator[list[object]]:
    yield ["print", name, *timed(page, page.locator("#print").click, "#print-pages svg")]
    # A download changes nothing in the page, so this marks it.
    page.evaluate("""() => {
        const address = URL.createObjectURL;
        delete document.body.dataset.saved;
        URL.createObjectURL = (blob) => ((document.body.dataset.saved = ""), address(blob));
    }""")
    yield ["PDF", name, *timed(page, page.locator("#print-pdf").click, "[data-saved]")]
    page.click("#print-dialog .close")


def designing(page) -> Iterator[list[object]]:
    for name, (answers, rows) in DESIGNS.items():
        yield ["design", name, *start(page, "#from-theme-tab", "design", answers.replace(", ", "\n"), rows)]
        yield from printing(page, name)


def crisscrossing(page) -> Iterator[list[object]]:
    for count in (10, len(KITCHEN)):
        name, lines = f"{count} words", "\n".join(f"{word}, Clue for {word}" for word in KITCHEN[:count])
        yield ["criss-cross", name, *start(page, "#from-list-tab", "crisscross", lines)]
        yield from printing(page, name)


def finding(page) -> Iterator[list[object]]:
    page.click("#find-tab")
    field = page.locator("#find-form [name=text]")
    for text, by in SEARCHES.items():
        field.fill("")
        page.select_option("#find-form [name=by]", by)
        yield ["find", f"{by} `{text}`", *timed(page, partial(field.fill, text), "#matches li")]


def explaining(page) -> Iterator[list[object]]:
    page.click("#cryptarithm-tab")
    summary = page.locator("#explanation summary")
    for name, puzzle in EXPLAINED.items():
        typing = partial(page.fill, "#puzzle", puzzle)
        yield ["solve, grade", name, *timed(page, typing, "#solved[data-kind=fills]", "#grade:not(:empty)")]
        yield ["explain", name, *timed(page, summary.click, "#steps li")]
        summary.click()


def tick(page, count: int) -> None:
    script = "(boxes, count) => boxes.forEach((box, place) => (box.checked = place < count))"
    page.eval_on_selector_all("#made-puzzles input", script, count)


def deducing(page) -> Iterator[list[object]]:
    """The preview is drawn again for each key of the heading. The clock starts at the last key."""
    page.click("#print")
    page.wait_for_selector("#print-pdf:enabled")
    box, heading = page.get_by_label("How each is solved"), page.get_by_label("Heading")
    yield ["print", "12 sums with deductions", *timed(page, box.check, "#print-pdf:enabled")]
    heading.press_sequentially("For Monday", delay=TYPING)
    yield ["print", "their heading, typed", *timed(page, lambda: heading.press("!"), "#print-pdf:enabled")]
    page.click("#print-dialog .close")


def making(page) -> Iterator[list[object]]:
    def made(action):
        return timed(page, action, "#made-puzzles li", "#made:is([data-kind=fills], [data-kind=unknown])")

    page.click("#cryptarithm-tab")
    for name, words in {"trees": THEMES["trees"], "kitchen": " ".join(KITCHEN)}.items():
        yield ["make", f"sums of {name}", *made(partial(page.fill, "#theme", words))]
    for count in (12, 200):
        tick(page, count)
        yield from printing(page, f"{count} sums")
    tick(page, 12)
    yield from deducing(page)
    yield ["make", "doubly true", *made(lambda: page.select_option("#doubly_true", "es"))]
    yield ["make", "long divisions", *made(lambda: page.select_option("[data-field=kind]", "long-division"))]
    yield ["make", "easy long divisions", *made(lambda: page.select_option("[data-field=grade]", "easy"))]


TOOLS = {
    "find": finding,
    "design": designing,
    "crisscross": crisscrossing,
    "explain": explaining,
    "make": making,
}


def tool_rows(browser, address: str, only: str) -> Iterator[list[object]]:
    for name, rows in TOOLS.items():
        if only in name:
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            page.goto(address)
            page.wait_for_selector("#verdict[data-kind]:not([data-kind=searching])")
            yield from rows(page)
            page.close()
