"""Saved work survives reloads, restarts, other tabs and other versions."""

import itertools
import json
from pathlib import Path

import pytest
from page_user import Tab
from page_words import HOPELESS, WORDS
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


def contents(folder, kind="Crosswords"):
    return [json.loads(path.read_text())["content"] for path in (folder / kind).iterdir()]


def test_version_1_comes_to_the_folder_whole_and_once(tab, folder):
    store_version_1(tab)
    tab.reload()
    tab.settled()
    assert tab.rows() == ["bAT#", "ore#", "wen#"]
    assert (tab.marked("accepted"), tab.marked("circle")) == ([2], [5])
    grid = Grid.from_bytes(tab.save("ipuz"), "a.ipuz")
    assert (grid.title, grid.author, grid.clues) == ("Pets", "A. Setter", {"1A": "Cave flyer"})
    tab.click("Cryptarithm", "tab")
    expect(tab("#puzzle")).to_have_value("TWO + TWO = FOUR")
    expect(tab("#theme")).to_have_value("send more money")
    (work,) = contents(folder)
    assert (work["symmetry"], work["rules"]["min_score"], work["rules"]["ban"]) == ("top-bottom", 45, ["CAT"])
    assert (folder / "Word lists/mine.dict").read_text() == VERSION_1["lists"][0]["file"]
    assert json.loads(tab.page.evaluate("(key) => localStorage[key]", PUZZLE)) == SAVED
    next((folder / "Crosswords").iterdir()).unlink()
    tab.reload()
    assert contents(folder) == []


def test_a_version_1_fill_keeps_its_scores_and_a_new_puzzle_takes_today_s(tab):
    changes = {
        "height": 1,
        "width": 5,
        "cells": list("ENFEU"),
        "circles": [],
        "lists": ["builtin"],
        "floor": None,
    }
    store(tab, {PUZZLE: json.dumps(SAVED | {"content": SAVED["content"] | changes})})
    tab.reload()
    tab.settled("complete")
    tab.start_pattern("Mini")
    tab.click("Words", "tab")
    expect(tab("#lists input:checked")).to_have_value("builtin")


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


def test_a_large_list_survives_a_restart_and_a_change_of_port(context, command, tmp_path):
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
    # A server that dies between a write and its receipt rightly causes a warning, and a second copy.
    tab.page.evaluate("import('/static/saving/outbox.js').then(({ flush }) => flush())")

    command.end()
    tab("#keys").press("b")
    expect(tab("#detail")).to_contain_text("Letterlock is not running")
    command.start()
    tab.settled()
    assert tab.rows() == ["BAt", "ore", "wen"]
    expect(tab(".notice.warning")).to_have_count(0)

    tab.page.close()
    command.end()
    command.port = 0
    command.start()
    tab = Tab(context, command.address)
    tab.settled()
    assert tab.rows() == ["BAt", "ore", "wen"]


def test_a_deleted_puzzle_can_be_restored(tab, folder):
    tab.type("first")
    tab("#title").fill("First")
    tab.start_pattern("Mini")
    tab.click("My puzzles")
    tab.click("Delete First")
    tab("#deleted-count").click()
    assert [work["title"] for work in contents(folder)] == [""]
    tab.click("Restore First")
    tab("#shelf .card", has_text="First").click()
    expect(tab("#title")).to_have_value("First")
    assert tab.typed()[0].startswith("FIRST")


SAVED = VERSION_1["localStorage"][PUZZLE]
UNREADABLE = [
    json.dumps(SAVED)[:-9],
    "null",
    json.dumps(SAVED | {"version": 3}),
    json.dumps(SAVED | {"content": SAVED["content"] | {"width": 7}}),
    json.dumps(SAVED | {"content": SAVED["content"] | {"clues": None}}),
]


def test_unreadable_work_is_kept_as_it_is(tab, folder):
    store(tab, {f"letterlock.puzzle.{number}": text for number, text in enumerate(UNREADABLE)})
    tab.reload()
    expect(tab(".notice.warning")).to_contain_text("It is kept as it is")
    tab.type("b")
    tab.click("My puzzles")
    expect(tab("#shelf .unreadable")).to_have_count(len(UNREADABLE))
    assert {path.read_text() for path in (folder / "Crosswords").iterdir()} > set(UNREADABLE)


def test_two_tabs_follow_each_other_and_undo_spares_the_other_s_work(tab, context, server, folder):
    tab.start_blank(4, 4)
    tab.type("z")
    tab.flush()
    other = Tab(context, server.address)
    other.press("Tab")
    other.type("ab")
    expect(tab("#cell-5:not(.preview) .letter")).to_have_text("B")
    tab.type("c")
    expect(other("#cell-1:not(.preview) .letter")).to_have_text("C")
    tab.press("Control+z", "Control+z", "Control+z")
    expect(other("#cell-1.written")).to_have_count(0)
    assert tab.typed() == other.typed() == ["Z...", "AB..", "....", "...."]
    assert len(contents(folder)) == 1


def test_a_change_that_a_tab_missed_is_kept_and_can_be_opened(tab, folder):
    tab.type("a")
    tab.flush()
    (path,) = (folder / "Crosswords").iterdir()
    path.write_text(theirs := path.read_text().replace('"title":""', '"title":"Theirs"'))
    tab.type("b")
    expect(tab(".notice.warning")).to_contain_text("separate copy")
    assert (path.read_text(), len(contents(folder))) == (theirs, 2)
    assert tab.typed()[0].startswith("AB")
    tab.click("Open the other")
    expect(tab("#title")).to_have_value("Theirs")


def test_a_puzzle_that_was_deleted_elsewhere_stays_open(tab, context, server, folder):
    tab.type("keep")
    tab("#title").fill("Doomed")
    tab.flush()
    other = Tab(context, server.address)
    other.start_pattern("Mini")
    other.click("My puzzles")
    other.click("Delete Doomed")
    expect(tab(".notice.warning")).to_contain_text("deleted elsewhere")
    tab.reload()
    assert tab.typed()[0].startswith("KEEP")
    tab.click("Keep it")
    tab.flush()
    assert sorted(work["title"] for work in contents(folder)) == ["", "Doomed"]


def test_each_cryptarithm_tab_keeps_its_own_text(tab, context, server):
    tab.click("Cryptarithm", "tab")
    tab("#puzzle").fill("TO + GO = OUT")
    tab.flush()
    other = Tab(context, server.address)
    other.click("Cryptarithm", "tab")
    other("#puzzle").fill("I + BB = ILL")
    other.flush()
    tab.reload()
    expect(tab("#puzzle")).to_have_value("TO + GO = OUT")
    tab.click("My puzzles")
    expect(tab("#shelf .card span")).to_have_text(["I + BB = ILL", "TO + GO = OUT"])


def test_what_is_typed_while_the_server_is_down_outlives_the_tab(context, command):
    tab = Tab(context, command.address)
    command.end()
    tab.type("late")
    expect(tab(".notice.warning")).to_contain_text("Not saved yet")
    tab.page.close()
    command.start()
    assert Tab(context, command.address).typed()[0].startswith("LATE")
    assert len(contents(command.folder)) == 1


def test_the_secret_is_asked_for_once_and_leaves_the_address(context, server):
    page = context.new_page()
    page.goto(server.address)
    page.get_by_label("The address with the secret").fill(server.lasting_address)
    page.wait_for_selector("body[data-half]")
    assert Tab(context, f"{server.address}#secret=stale").page.url == server.address
    Tab(context, server.address).type("a")


def test_the_browser_that_the_command_opens_gets_in_by_a_ticket(context, server):
    Tab(context, server.one_time_address).type("a")
    assert server.access.ticket is None


def test_a_fourth_tab_loads_while_three_are_busy(tab, context, server):
    tab.start_blank(HOPELESS, HOPELESS)
    tab.flush()
    tabs = [tab, Tab(context, server.address), Tab(context, server.address)]
    expect(tabs[2]("#suggestions li").first).to_be_visible()
    Tab(context, server.address)
    # With no connection to spare, it would have waited for every other tab's search to end.
    expect(tabs[2]("#verdict")).to_have_attribute("data-state", "searching", timeout=1)
