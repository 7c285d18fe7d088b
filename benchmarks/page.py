"""The page in Chromium: from a key or a click to the result on screen, and from closing it to idle cores."""

import argparse
import re
import shutil
import subprocess
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.harness import LETTERLOCK, expect, print_table
from benchmarks.page_tools import tool_rows

# For each stock pattern, what a constructor types into which slots, a key at a time.
THEMES = {
    "Four theme slots": {"17 Across": "letterlock", "28 Across": "wordforword", "47 Across": "spellbinder"},
    "Three 15s": {"17 Across": "crosswordpuzzle", "40 Across": "betweenthelines"},
    "Themeless": {"1 Across": "jazzhands"},
}
# Milliseconds between a verdict and the next key: long enough for the suggestions to be at work.
PAUSE = 200
# The system counts processor time in ticks of 10 ms, so a quiet spell must span several.
QUIET_SPELL = 0.3
CLOSINGS = 5

# A key that only confirms the preview has its answer at once, and is not counted.
STOPWATCH = """() => {
    window.times = [];
    const verdict = document.getElementById("verdict");
    let pressed, waiting = false;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    new MutationObserver(() => {
        const { kind } = verdict.dataset, from = pressed;
        if (waiting && kind !== "searching")
            requestAnimationFrame(() => setTimeout(() => times.push([kind, performance.now() - from])));
        waiting = kind === "searching";
    }).observe(verdict, { attributes: true });
}"""


def open_pattern(browser, address, name):
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.goto(address)
    page.wait_for_selector("[data-kind=fills]")
    page.click("#new")
    page.get_by_role("button", name=re.compile(f"^{name}")).click()
    page.wait_for_selector("[data-kind=fills]")
    return page


def answers(browser, address, name):
    page = open_pattern(browser, address, name)
    page.evaluate(STOPWATCH)
    for slot, word in THEMES[name].items():
        page.get_by_label(f"Clue for {slot}").press("Escape")
        for letter in word:
            page.keyboard.press(letter)
            page.wait_for_selector("#verdict:not([data-kind=searching])")
            page.wait_for_timeout(PAUSE)
    kinds, times = zip(*page.evaluate("times"), strict=True)
    page.close()
    expect(f"{name}: errors", kinds.count("error"), 0)
    return name, len(times), median(times), float(max(times)), sum(time <= 200 for time in times)


def time_to_idle(browser, address, process):
    page = open_pattern(browser, address, "Themeless")
    page.wait_for_timeout(500)
    expect("a search under way", page.get_attribute("#verdict", "data-state"), "searching")
    closed = perf_counter()
    page.close()
    last_busy, used = perf_counter(), sum(process.cpu_times()[:2])
    while perf_counter() - last_busy < QUIET_SPELL:
        sleep(0.005)
        # An idle server still takes a stray tick.
        if (now := sum(process.cpu_times()[:2])) - used > 0.015:
            last_busy, used = perf_counter(), now
    return 1000 * (last_busy - closed)


def run(options: argparse.Namespace) -> None:
    import psutil
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        print("chromium is not on PATH, so this suite is left out.")
        return
    folder = TemporaryDirectory()
    command = [LETTERLOCK, "serve", "--no-browser", "--port", "0", "--folder", folder.name]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        address = server.stdout.readline().split()[3]
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            print_table(
                ["15x15 pattern", "keys", "median ms to the verdict", "slowest ms", "keys within 200 ms"],
                (answers(browser, address, name) for name in THEMES if options.only in name),
            )
            times = [time_to_idle(browser, address, psutil.Process(server.pid)) for _ in range(CLOSINGS)]
            print_table(
                ["tabs closed", "median ms to idle", "slowest ms"], [(CLOSINGS, median(times), max(times))]
            )
            # Last, since a new tab opens the latest work, and the others expect a grid that fills.
            print_table(
                ["tool", "input", "ms to the first result", "ms to the last"],
                tool_rows(browser, address, options.only),
            )
    finally:
        server.terminate()
        server.wait()
        folder.cleanup()
