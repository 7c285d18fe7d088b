import re
from pathlib import Path
from threading import Event
from xml.etree import ElementTree

import pytest

from letterlock import BadInput, Stopped, generate, worksheet
from letterlock.cli import run

PLANETS = Path(__file__).parents[2] / "examples/planets.txt"
SEND = "SEND + MORE = MONEY"


def texts(page):
    return [mark.text for mark in ElementTree.fromstring(page).iterfind(".//{*}text")]


def test_the_puzzles_come_first_and_give_nothing_away():
    sheet, key = map(texts, worksheet([SEND], title="<Week 3>").to_svg())
    assert "SEND+MOREMONEY" in "".join(sheet)
    assert {"Name", "<Week 3>"} < set(sheet)
    assert not re.search("[2-9]|base", " ".join(text for text in sheet if text != "<Week 3>"))
    assert "9567+108510652" in "".join(key)
    assert "D=7 E=5 M=1 N=6 O=0 R=8 S=9 Y=2" in " ".join(key)
    assert len(worksheet([SEND], key=False).to_svg()) == 1


def test_deductions_come_on_request():
    plain, reasoned = (" ".join(texts(worksheet([SEND], deductions=on).to_svg()[1])) for on in (False, True))
    assert "so M = 1" in reasoned.replace("So", "so")
    assert "M = 1" not in plain


def test_any_base_but_ten_is_named_on_the_sheet_and_the_key():
    pages = worksheet(generate(kind="long-division", key_word="ambidextrous", base=12, limit=1)).to_svg()
    sheet, key = (" ".join(texts(page)) for page in pages)
    assert "base 12" in sheet
    assert "base 12" in key
    assert ("AMBIDEXTROUS" in sheet, "Key word: AMBIDEXTROUS" in key) == (False, True)


@pytest.mark.parametrize(
    "rules",
    [
        {"kind": "grid", "size": 5},
        {"kind": "long-division", "lengths": (12, 3)},
        {"kind": "long-multiplication"},
        {"words": PLANETS},
    ],
)
def test_everything_stays_inside_the_margins(rules):
    for page in worksheet(generate(**rules, limit=5), paper="a4").to_svg():
        for mark in ElementTree.fromstring(page).iterfind(".//*[@x][@y]"):
            if mark.get("fill") != "white":
                assert 36 <= float(mark.get("x")) <= 559.3 - float(mark.get("width", 0))
                assert 36 <= float(mark.get("y")) <= 805.9 - float(mark.get("height", 0))


@pytest.mark.parametrize(
    ("puzzles", "options", "cause"),
    [
        ([SEND, "TWO + TWO = FOUR"], {}, "puzzle 2: it has more than one solution"),
        (["AB + CD = E"], {}, "puzzle 1: it has no solution"),
        ([], {}, "from 1 to 500"),
        ([SEND] * 501, {}, "from 1 to 500"),
        ([SEND], {"key": False, "deductions": True}, "part of the key"),
        ([f"{'A' * 200} = {'1' * 200}"], {}, "too large for a page"),
    ],
)
def test_bad_requests(puzzles, options, cause):
    with pytest.raises(BadInput, match=cause):
        worksheet(puzzles, **options)


def test_it_can_be_stopped():
    stop = Event()
    stop.set()
    with pytest.raises(Stopped):
        worksheet([SEND], stop=stop)


def test_the_command_writes_a_pdf(tmp_path, capsys):
    assert run(["generate", str(PLANETS), "-o", str(tmp_path / "sheet.PDF"), "--deductions", "-n", "2"]) == 0
    assert capsys.readouterr().err.endswith("sheet.PDF: 2 puzzles\n")
    assert (tmp_path / "sheet.PDF").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["--count"], 2),
        (["--json"], 2),
        (["--rows"], 2),
        (["-n", "501"], 2),
        (["--total", "zz"], 1),
        (["--timeout", "0"], 3),
    ],
)
def test_a_pdf_gets_a_worksheet_or_nothing(tmp_path, arguments, status):
    (tmp_path / "sheet.pdf").write_text("kept")
    assert run(["generate", str(PLANETS), "-o", str(tmp_path / "sheet.pdf"), *arguments]) == status
    assert (tmp_path / "sheet.pdf").read_text() == "kept"


def test_puzzles_from_key_words_stop_at_twelve(capsys):
    assert run(["generate", "--kind", "grid"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 12
    assert run(["generate", "--kind", "grid", "--deductions"]) == 2
