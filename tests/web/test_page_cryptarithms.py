"""Solving, playing and making cryptarithms."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

pytestmark = pytest.mark.browser


@pytest.fixture
def tab(tab):
    tab.click("Cryptarithm", "tab")
    return tab


def test_cryptarithms_are_worked_counted_and_marked(tab):
    expect(tab("#answer")).to_have_text("The solution is unique")
    expect(tab("#worked .digits > div")).to_have_text(["9567", "+ 1085", "", "10652"])
    tab("#puzzle").fill("TWO + TWO = FOUR")
    expect(tab("#answer")).to_have_text("Not unique: 7 solutions")
    tab.click("More solutions")
    expect(tab("#solutions li")).to_have_count(7)
    tab.click("734 + 734 = 1468")
    expect(tab("#digits")).to_contain_text("T = 7")
    tab("#puzzle").fill("A + B = C\n𝐀 $ B = <b>")
    expect(tab("#puzzle-mirror mark")).to_have_text("$")
    expect(tab("#worked")).to_be_empty()
    tab("#puzzle").fill("A + B = ABC")
    expect(tab("#answer")).to_have_text("No solution")


def test_a_theme_makes_puzzles_that_can_be_solved_and_survive_a_reload(tab):
    tab.click("weather")
    tab("#made-puzzles button").first.click()
    puzzle = tab("#made-puzzles button").first.text_content()
    tab.reload()
    expect(tab("#puzzle")).to_have_value(puzzle)
    expect(tab("#answer")).to_have_text("The solution is unique")
    expect(tab("#theme")).to_have_value(re.compile("^rain"))
    expect(tab("#harvest")).to_have_text(re.compile(r"\d+ puzzles in all"))


def test_make_has_a_base_of_its_own(tab):
    tab("#base").fill("16")
    tab("#theme").fill("send more money")
    tab("#made-puzzles button").click()
    expect(tab("#base")).to_have_value("")
    expect(tab("#answer")).to_have_text("The solution is unique")


def test_a_long_division_is_laid_out_graded_explained_and_decoded(tab):
    tab.click("a long division")
    expect(tab("#worked .digits > div").first).to_have_text("79")
    expect(tab("#grade")).to_have_text("Easy")
    tab("#explanation summary").click()
    expect(tab("#steps")).to_contain_text("The only solution is")
    tab("summary", has_text="Decode").click()
    tab("#decode").fill("450")
    expect(tab("#decoded")).to_have_text("DAY")


def test_a_puzzle_is_played_with_its_answer_hidden(tab):
    def enter(**digits):
        for letter, digit in digits.items():
            tab(f"#play [data-name={letter}]").first.press(str(digit))

    tab.click("Play", "radio")
    tab.click("Hint")
    expect(tab("#hints li")).to_have_text([re.compile("M = 1")])
    expect(tab("#answers")).to_be_hidden()
    enter(S=9, E=9)
    expect(tab("#clashes")).to_have_text("S and E cannot both be 9.")
    expect(tab("#play [aria-invalid=true]")).to_have_count(4)
    enter(E=5, N=6, D=7, M=1, O=0, R=8)
    tab.reload()
    enter(Y=2)
    expect(tab("#well-done")).to_be_visible()


def printed(tab):
    return [page.extract_text() for page in PdfReader(BytesIO(tab.page.pdf())).pages]


def test_a_made_puzzle_prints_without_its_answer(tab):
    tab("#theme").fill("send more money")
    tab("#made-puzzles button").click()
    expect(tab("#digits")).to_contain_text("s = 9")
    puzzle, key = ("".join(text.split()) for text in printed(tab))
    assert "MONEY" in puzzle.upper() and "10652" not in puzzle and "10652" in key
    tab.click("Worksheet")
    expect(tab("#print-pages")).to_contain_text(re.compile(r"M\s*O\s*N\s*E\s*Y"))


def test_long_divisions_of_a_grade_make_a_worksheet(tab):
    tab("[data-field=kind]").select_option("long-division")
    tab("[data-field=grade]").select_option("easy")
    tab("#key_word").fill("pathfinder")
    tab("#made-puzzles button").nth(1).click()
    expect(tab("#grade")).to_have_text("Easy")
    for tick in tab("#made-puzzles input").all()[:2]:
        tick.check()
    tab.click("Worksheet of 2")
    tab.page.get_by_label("Heading").fill("For Monday")
    with tab.page.expect_download() as download:
        tab.click("Save as PDF")
    assert "For Monday" in PdfReader(download.value.path()).pages[0].extract_text()


def made(tab):
    return tab("#made-puzzles button")


def test_doubly_true_sums_need_no_theme_and_survive_a_reload(tab):
    tab("#theme").fill("send more money")
    tab("#doubly_true").select_option(label="English numbers")
    expect(tab("#harvest")).to_have_text("12 puzzles in all")
    expect(tab("#theme")).to_be_hidden()
    tab("#up_to").fill("11")
    expect(tab("#harvest")).to_contain_text("These numbers make no puzzle")
    tab("#allow_repeats").check()
    tab("#total").fill("eleven")
    tab("#fewest").fill("5")
    tab.reload()
    expect(made(tab).filter(has_text="one + two + two + three + three = eleven")).to_have_count(1)
    expect(tab("#doubly_true")).to_have_value("en")
    tab("#total").fill("")
    tab("#fewest").fill("")
    tab("#doubly_true").select_option(label="Theme words")
    expect(made(tab).first).to_have_text("send + more = money")


def test_lengths_and_sizes_shape_only_their_own_kind(tab):
    tab("[data-field=kind]").select_option("long-division")
    tab("#divisor").fill("2")
    expect(made(tab).first).to_have_text(re.compile(r"^\w{6} / \w{2} ="))
    tab("#dividend").fill("2")
    expect(tab("#harvest")).to_contain_text("must be longer than the divisor")
    tab("[data-field=kind]").select_option("long-multiplication")
    tab("#multiplicand").fill("4")
    expect(made(tab).first).to_have_text(re.compile(r"^\w{4} \* \w{3} ="))
    tab("[data-field=kind]").select_option("grid")
    tab("#size").select_option("4")
    tab("#addend").fill("2")
    expect(made(tab).first).to_have_text(re.compile(r"^\w{2} \+ \w{2} \+ \w{2} ="))


def test_a_heading_typed_while_the_pages_are_laid_out_asks_for_them_once_more(tab):
    held = []
    tab.page.route("**/api/worksheet", lambda route: held.append(route))
    tab("#print").click()
    tab.page.get_by_label("Heading").press_sequentially("For Monday")
    assert len(held) == 1
    with tab.page.expect_request("**/api/worksheet") as second:
        held[0].continue_()
    assert second.value.post_data_json["printing"]["title"] == "For Monday"
    tab.page.unroute("**/api/worksheet")
    expect(tab("#print-pages")).to_contain_text("For Monday")
