"""Saved work survives reloads, restarts, other tabs and other versions."""

import itertools
import json
from pathlib import Path

import pytest
from page_user import Tab
from page_words import WORDS
from playwright.sync_api import expect

from letterlock import Grid

pytestmark = pytest.mark.browser

# What version 1 of the page stored. Every later version has to read it: never edit this file.
VERSION_1 = json.loads((Path(__file__).parent / "saved-v1.json").read_text())
PUZZLE = next(key for key in VERSION_1["localStorage"] if ".puzzle." in key)

STORE_LISTS = """([version, lists]) => new Promise((done) => {
    const opening = indexedDB.open("letterlock", version);
    opening.onupgradeneeded = () =>
        version === 1 && opening.result.createObjectStore("lists", {keyPath: "id"});
    opening.onsuccess = () => {
        const transaction = opening.result.transaction("lists", "readwrite");
        const store = transaction.objectStore("lists");
        for (const list of lists) store.put({ ...list, file: new Blob([list.file]) });
        transaction.oncomplete = () => done(opening.result.close());
    };
})"""


def store(tab, texts):
    tab.page.evaluate(
        "(texts) => Object.entries(texts).forEach((pair) => localStorage.setItem(...pair))", texts
    )


def store_version_1(tab):
    store(tab, {key: json.dumps(record) for key, record in VERSION_1["localStorage"].items()})
    tab.page.evaluate(STORE_LISTS, [1, VERSION_1["lists"]])


def test_version_1_is_read(tab):
    store_version_1(tab)
    tab.reload()
    tab.settled()
    assert tab.rows() == ["bAT#", "ore#", "wen#"]
    assert (tab.marked("accepted"), tab.marked("circle")) == ([2], [5])
    grid = Grid.from_bytes(tab.save("ipuz"), "a.ipuz")
    assert (grid.title, grid.author, grid.clues) == ("Pets", "A. Setter", {"1A": "Cave flyer"})
    tab.click("Cryptarithm", "tab")
    expect(tab("#puzzle")).to_have_value("TWO + TWO = FOUR")


def test_a_reload_loses_nothing(tab):
    tab.start_blank(4, 4)
    tab("#title").fill("Kept")
    tab.page.get_by_label("Clue for 5 Across").fill("A clue")
    tab.press("Escape")
    tab.type("ab")
    tab.reload()
    assert (tab.typed()[1], tab.marked("cursor")) == ("AB..", [6])
    expect(tab("#title")).to_have_value("Kept")
    expect(tab.page.get_by_label("Clue for 5 Across")).to_have_value("A clue")
    tab.press("Control+z")
    assert tab.typed()[1] == "A..."


def test_a_chosen_preview_outlives_a_reload(tab):
    tab.open("small.txt", ".A.\n...\n...\n")
    tab.use_only(WORDS)
    tab.settled()
    tab.click("Another")
    tab.settled()
    chosen = tab.rows()
    tab.reload()
    assert tab.rows() == chosen
    expect(tab("#verdict")).not_to_have_attribute("data-state", "searching")
    assert tab.rows() == chosen != ["cAt", "ore", "wen"]


def test_a_large_list_survives_a_restart_of_the_server(context, command, tmp_path):
    filler = "".join(f"{''.join(word)};50\n" for word in itertools.product("ABCDEFGHI", repeat=6))
    path = tmp_path / "large.dict"
    path.write_text(filler + WORDS)
    assert path.stat().st_size > 5_000_000
    tab = Tab(context, command.address)
    tab.open("small.txt", ".A.\n...\n...\n")
    tab.click("Words", "tab")
    tab("#list-file").set_input_files(path)
    expect(tab("#lists")).to_contain_text("531,451 entries")
    tab.page.get_by_label("Built-in English list").uncheck()
    tab.settled()
    path.unlink()

    command.end()
    tab("#keys").press("b")
    expect(tab("#detail")).to_contain_text("Letterlock is not running")
    command.start()
    tab.settled()
    assert tab.rows() == ["BAt", "ore", "wen"]

    tab.page.close()
    command.end()
    command.start()
    tab = Tab(context, command.address)
    tab.settled()
    assert tab.rows() == ["BAt", "ore", "wen"]


def test_a_new_puzzle_leaves_the_last_in_place(tab):
    tab.type("first")
    tab("#title").fill("First")
    tab.start_pattern("Mini")
    tab.click("My puzzles")
    tab("#shelf .card", has_text="First").click()
    assert tab.typed()[0].startswith("FIRST")
    tab.click("My puzzles")
    tab.click("Delete Untitled 5×5")
    assert len(tab.stored()) == 1


SAVED = VERSION_1["localStorage"][PUZZLE]
UNREADABLE = {
    "cut short": json.dumps(SAVED)[:-9],
    "null": "null",
    "newer": json.dumps(SAVED | {"version": 2}),
    "wrong size": json.dumps(SAVED | {"content": SAVED["content"] | {"width": 7}}),
    "no clues": json.dumps(SAVED | {"content": SAVED["content"] | {"clues": None}}),
}


@pytest.mark.parametrize("text", UNREADABLE.values(), ids=UNREADABLE)
def test_unreadable_work_is_kept_and_can_be_downloaded(tab, text):
    tab.type("a")
    (key,) = tab.stored()
    store(tab, {key: text})
    tab.reload()
    expect(tab(".notice.warning")).to_contain_text("It is kept as it is")
    tab.type("b")
    assert (tab.stored()[key], len(tab.stored())) == (text, 2)
    tab.click("My puzzles")
    with tab.page.expect_download() as download:
        tab.click("Download this saved work")
    assert download.value.path().read_text() == text


def test_lists_from_a_newer_version_are_left_alone(tab):
    store_version_1(tab)
    tab.page.evaluate(STORE_LISTS, [2, []])
    tab.reload()
    expect(tab(".notice.warning")).to_contain_text("saved by a newer Letterlock")
    assert tab.page.evaluate("indexedDB.databases()") == [{"name": "letterlock", "version": 2}]


def test_two_tabs_on_one_puzzle_follow_each_other(tab, context, server):
    tab.start_blank(4, 4)
    other = Tab(context, server.address)
    other.type("ab")
    expect(tab("#cell-1:not(.preview) .letter")).to_have_text("B")
    tab.press("Tab")
    tab.type("c")
    expect(other("#cell-4:not(.preview) .letter")).to_have_text("C")
    assert tab.typed() == other.typed() == ["AB..", "C...", "....", "...."]
    assert len(tab.stored()) == 1


def test_a_change_that_a_tab_missed_is_not_written_over(tab):
    tab.type("a")
    (key,) = tab.stored()
    theirs = json.dumps(SAVED)
    store(tab, {key: theirs})
    tab.type("b")
    expect(tab(".notice.warning")).to_contain_text("separate copy")
    assert tab.stored()[key] == theirs
    tab.reload()
    assert tab.typed()[0].startswith("AB")


def test_full_storage_is_reported_until_a_save_succeeds(tab):
    tab.page.evaluate(
        """() => { for (let size = 2 ** 23; size > 8; size /= 2) try {
            localStorage.setItem(size, "x".repeat(size));
        } catch {} }"""
    )
    tab.type("a")
    expect(tab("#saved")).to_have_text("Not saved")
    tab.page.evaluate("localStorage.clear()")
    tab.type("b")
    expect(tab("#saved, .notice.warning")).to_have_text([""])
    tab.reload()
    assert tab.typed()[0].startswith("AB")
