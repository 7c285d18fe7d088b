"""Word lists as people save them."""

import random

import pytest

from letterlock import BadInput, WordList
from letterlock.wordlists.limits import LINE_LIMIT, LONGEST_LINE
from letterlock.wordlists.read import reader
from letterlock.wordlists.read.scanner import Scanner
from letterlock.wordlists.spelling import LANGUAGES

PETS = {"CAT": 60, "DOG": 55, "EMU": 10}


@pytest.mark.parametrize(
    "text",
    [
        "CAT;60\nDOG;55\nEMU;10",
        "\ufeffcat;60\r\nDog;55\r\n\r\nemu;10\r\n",
        "cat;60\rdog;55\remu;10\r",
        "  cat ; 60 \n\tdog;55\t\nemu;+10\n",
        'word,score\ncat,60\n"dog",55\nemu, 10\n',
        '"Wort";"Punkte"\n"cat";"60"\n"dog";"55,0"\n"emu";"10"\n',
        "# mine\ncat\t60\tPet\ndog\t55\tPet, too; loyal\n// birds\nemu\t10\n",
        "cat;60 # good\ndog;55// fair\n#ant;70\nemu;10\n",
        'cat,60,"Pet,\nof ""sorts"""\ndog,55,"12"" sub"\nemu,10,6\' bird\n',
        'cat;60;12" pet\ndog;55;6" pet\nemu;10\n',
        "My list,,\n,,\nEntry,Score,Clue\ncat,60,\ndog,55,\nemu,10,\n,,\n",
        "My list\n\ncat;60\ndog;55\nemu;10\n",
        "My list\t\n\t\ncat\t60\ndog\t55\nemu\t10\n",
        '"c\nat",６０\ndog,55\nemu,10\n\x1b[32mant,5\n',
        "```csv\ncat,60\ndog,55\nemu,10\n```\n",
        "sep=;\nword;score\ncat;60\ndog;55\nemu;10\n",
        "score,word\n60,cat\n55,dog\n10,emu\n",
        "60\tcat\n55\tdog\n10\temu\n",
        ",word,score\n0,cat,60.0\n1,dog,55.0\n2,emu,10.0\n",
        ",cat,60\n,dog,55\n,emu,10\n",
        "word,length,score\ncat,3,60\ndog,3,55\nemu,3,10\n",
        "cat,Pet,60\ndog,Pal,55\nemu,Bird,10\n",
        "cat;60\ndog,55\nemu\t10\n",
        "cat|60\ndog|55\nemu|10\n",
        "word score\ncat 60\ndog 55\nemu 10\n",
        "cat 60\ndog 55\nemu 10\n",
        "cat: 60\ndog: 55\nemu:10\n",
        "cat=60\ndog = 55\nemu=10\n",
        "cat - 60\ndog - 55\nemu - 10\n",
        "     60 cat\r\n     55 dog\r\n     10 emu\r\n",
        "1. cat 60\n2. dog 55\n3. emu 10\n",
        "sep=;\ncat;60\ndog;55\nemu;10\n",
        '"sep=,"\r\ncat,60\r\ndog,55\r\nemu,10\r\n',
        "name,score\ncat,60\ndog,55\nemu,10\n",
        "word,score\ncat,60\ndog,55\nemu,10\nTotal,125\n",
        "cat;60\ndog;55\nemu;10\nTOTAL;125",
        "cat;60\ndog;55\nemu;10\n;\nTotal;41.7\n;\n",
        "id,word,score\n7,cat,60\n3,dog,55\n9,emu,10\nTotal,3,125\n",
        "1,cat,60\n2,dog,55\n3,emu,10\n",
        "17,cat,60\n40,dog,55\n52,emu,10\n",
        "1,60,cat\n2,55,dog\n3,10,emu\n",
        "cat,3,60\ndog,3,55\nemu,3,10\n",
        "cat;60;3\ndog;55;3\nemu;10;3\n",
        "cat;1\ndog;55\nemu;10\nC.A.T.;60\n",
        "cat;60.9\ndog;5.5e1\nemu;010\n",
    ],
)
def test_one_list_however_it_is_saved(text):
    assert dict(WordList.parse(text)) == PETS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat\ndog;70\nemu;\nant;;Insect\n", {"CAT": 50, "DOG": 70, "EMU": 50, "ANT": 50}),
        ("word\nscore\n", {"WORD": 50, "SCORE": 50}),
        ("word;60\nscore;70\n", {"WORD": 60, "SCORE": 70}),
        ("cat\ndog\nhello, world\n", {"CAT": 50, "DOG": 50, "HELLOWORLD": 50}),
        ("oh, no\nyes, sir\n", {"OHNO": 50, "YESSIR": 50}),
        ("cat,60\noh, no,70\nyes, sir\ndog,5\n", {"CAT": 60, "OHNO": 70, "YESSIR": 50, "DOG": 5}),
        ('"oh, no",70\n"tl;dr",60\n', {"OHNO": 70, "TLDR": 60}),
        ("cat;60\ntl;dr;70\noh, no;80\n", {"CAT": 60, "TLDR": 70, "OHNO": 80}),
        ("cat,60\n1,000,70\nr2d2,100\n", {"CAT": 60, "1000": 70, "R2D2": 100}),
        ("1,000\n10,000 maniacs\n", {"1000": 50, "10000MANIACS": 50}),
        ("012\n007;60\n", {"012": 50, "007": 60}),
        ('catch 22;\n"area 51"\n', {"CATCH22": 50, "AREA51": 50}),
        ("we're #1;60\nc#;55\nac/dc;70\n", {"WERE1": 60, "C": 55, "ACDC": 70}),
        ('"weird" al;60\n12" sub;55\n', {"WEIRDAL": 60, "12SUB": 55}),
        ("cat;Pet\ndog;Pal, often\n", {"CAT": 50, "DOG": 50}),
        ("answer,clue\ncat,Pet\norwell,1984\ndog,Pal\n", {"CAT": 50, "ORWELL": 50, "DOG": 50}),
        ("cat;60;1984\ndog;55\nemu;5\n", {"CAT": 60, "DOG": 55, "EMU": 5}),
        ("cat;-5\ndog;0.2\nemu;-0.5\nant;1000000\n", {"CAT": -5, "DOG": 1, "EMU": -1, "ANT": 10**6}),
        ("cat\ndog,0\nJuly 4, 1776\n20,000\n", {"CAT": 50, "DOG": 0, "JULY41776": 50, "20000": 50}),
        ("cat;Pet\nanswer;Reply\n", {"CAT": 50, "ANSWER": 50}),
        (
            "4\ncat/SM\ncow/SMG po:noun\nten\nwin/S\tpo:verb\n",
            dict.fromkeys(["CAT", "COW", "TEN", "WIN"], 50),
        ),
        ("cat/SM\ncow/SMG\nten\n", {"CAT": 50, "COW": 50, "TEN": 50}),
        ("ac/dc\ncat\ndog\n", {"ACDC": 50, "CAT": 50, "DOG": 50}),
        (
            "AA rough, cindery lava [n -S]\nAAHED <aah=v> [v]\nICE CREAM A treat\n",
            dict.fromkeys(["AA", "AAHED", "ICECREAM"], 50),
        ),
        ("TV dinner\nTV guide\nNEW YORK CITY\n", {"TVDINNER": 50, "TVGUIDE": 50, "NEWYORKCITY": 50}),
        ("cat, a small pet\ndog, a loyal one\n", {"CAT": 50, "DOG": 50}),
        ("CAT\nCOW 60\nTEN 5\n", {"CAT": 50, "COW": 60, "TEN": 5}),
        ("1 cat\n2 dog\n3 emu\n", {"CAT": 50, "DOG": 50, "EMU": 50}),
        ("1,cat\n2,dog\n3,emu\n", {"CAT": 50, "DOG": 50, "EMU": 50}),
        ("cat;50\ndog;40\ntotal;60\n", {"CAT": 50, "DOG": 40, "TOTAL": 60}),
        ("cat\ndog\n\ntotal\n", {"CAT": 50, "DOG": 50, "TOTAL": 50}),
        ("60,cat\n70,oh, no\n5,dog\n", {"CAT": 60, "OHNO": 70, "DOG": 5}),
        ("cat,dog,emu\nant,bee\n", dict.fromkeys(["CAT", "DOG", "EMU", "ANT", "BEE"], 50)),
        ('cat,NaN,"Pet, furry"\ndog,55,Pal\nemu,5,Bird\n', {"CAT": 50, "DOG": 55, "EMU": 5}),
        ("007\nac/dc\nant\nbee\ncat\n", dict.fromkeys(["007", "ACDC", "ANT", "BEE", "CAT"], 50)),
        ("cat,Pet\nname,Type\ndog,Pal\n", {"CAT": 50, "NAME": 50, "DOG": 50}),
        ("name, type, cat\n", {"NAME": 50, "TYPE": 50, "CAT": 50}),
        ("012;60;A clue\n", {"012": 60}),
        ("cat,dog,emu\n", {"CAT": 50, "DOG": 50, "EMU": 50}),
        ("cat, dog, emu, ant, bee, cow\n", dict.fromkeys(["CAT", "DOG", "EMU", "ANT", "BEE", "COW"], 50)),
    ],
)
def test_entries_and_scores(text, expected):
    assert dict(WordList.parse(text)) == expected


@pytest.mark.parametrize("count", [1, 2, 9, 10, 11, 45, 5000])
def test_scores_after_a_space_mean_the_same_at_any_length(count):
    words = WordList.parse("".join(f"big x{number}y {number % 90}\n" for number in range(count)))
    assert dict(words) == {f"BIGX{number}Y": number % 90 for number in range(count)}
    assert "read as a score" in words.notes[0]


def test_nothing_is_dropped_in_silence():
    text = "word;score\n# pets\ncat;60\ndog;high\n???;50\nemu;x\ncaf\ufffd;50\ncat;70\nant;2.5\n"
    words = WordList.parse(text, name="mine")
    assert dict(words) == {"CAT": 70, "ANT": 2}
    assert words.notes == (
        "mine: line 1 is a heading",
        "mine: line 2 is a comment",
        "mine: skipped lines 4 and 6: the score is not a number",
        "mine: skipped line 5: the entry has no letter or digit",
        "mine: skipped line 7: the entry has a damaged or unprintable character",
        "mine: 1 line repeats an earlier entry, such as CAT; the last score is used",
        "mine: rounded 1 score with decimals; scores are whole numbers",
    )
    assert WordList.parse("cat;60\n\nDog\n").notes == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n", "mine: holds no words"),
        ("# soon\n", "mine: holds no words; line 1 is a comment"),
        ("a;1\r\nb;1000001\r\n", "line 2: the score 1000001 is outside"),
        ("a;1\nb;" + "9" * 5000, "line 2: the score 9+ is outside"),
        ("cat,812,60\ndog,77,55\n", "mine: columns 2 and 3 could each hold the scores; name the columns"),
        ("60,cat,812\n55,dog,77\n", "columns 1 and 3 could each"),
        ("a;1,500\n", "line 1: the score 1,500 could be a decimal or thousands"),
        ("c\0a\0t\0", "line 1: .*--encoding utf-16"),
        ("cat\n\udc80\n", "line 2: not valid Unicode"),
        ("cat " * LONGEST_LINE, "line 1: longer than"),
        ("a\n" * (LINE_LIMIT + 1), "limit of 10,000,000 lines"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_refusals(text, message):
    with pytest.raises(BadInput, match=message):
        WordList.parse(text, name="mine")


def test_files_and_encodings(tmp_path):
    path = tmp_path / "mine.txt"
    for saved_as, named in [("utf-8-sig", None), ("utf-16", "utf-16"), ("cp1252", "cp1252")]:
        path.write_bytes("# mine\nBär;60\n".encode(saved_as))
        assert dict(WordList.read(path, encoding=named)) == {"BÄR": 60}
    with pytest.raises(BadInput, match=r"mine\.txt, line 2: not UTF-8"):
        WordList.read(path)


class Idle:
    """A scanner that leaves every line to the general reader."""

    def __init__(self, *arguments, **options):
        self.scanner = Scanner(*arguments, **options)

    def __getattr__(self, name):
        return getattr(self.scanner, name)

    def scan(self, position, stop):
        return position


def outcome(text, language):
    try:
        words = WordList.parse(text, language=language)
    except BadInput as error:
        assert "\n" not in str(error)
        return str(error)
    return list(words.items()), words.notes, words.listed()


PIECES = [*'abijIJzZ@[`{019;;,,\t""#/ .-\'\n\r', "//", "50", "000", ".0", *"ßÄéñĳŉ’\u0301\u00a0яकि한😀\x1a"]


def test_the_scanner_agrees_with_the_general_reader_on_damaged_lists(monkeypatch):
    chance = random.Random(1)
    for _ in range(1500):
        separator = chance.choice(";,\t;, ")
        order = chance.choice(
            [(0, 1), (0, 1, 2), (1, 0), (3, 0, 1), (0, 2), (0, 4, 1), (2, 1, 0), (3, 0, 1, 4)]
        )
        lines = []
        for _ in range(chance.randint(1, 12)):
            cells = ["".join(chance.choices("abijXZ2", k=chance.randint(1, 19))), str(chance.randint(0, 120))]
            cells = [[*cells, "clue", str(len(lines)), '"a clue"'][column] for column in order]
            line = list(separator.join(cells[: chance.choice([1, 2, 4, 4, 4])]))
            for _ in range(chance.choice([0, 0, 1, 2, 5])):
                line.insert(chance.randint(0, len(line)), chance.choice(PIECES))
            lines.append("".join(line))
        text, language = "\n".join(lines), chance.choice([None, *LANGUAGES])
        quick = outcome(text, language)
        with monkeypatch.context() as patch:
            patch.setattr(reader, "Scanner", Idle)
            assert outcome(text, language) == quick, (text, language)


@pytest.mark.parametrize(
    ("text", "entries", "note"),
    [
        ("send, more,\r\nmoney\n", {"SEND", "MORE", "MONEY"}, "several entries"),
        ("cat, dog\nemu, owl\n", {"CATDOG", "EMUOWL"}, "one entry, even if it has commas"),
        ("1. cat\n2. dog\n", {"CAT", "DOG"}, "start of each line is ignored"),
    ],
)
def test_a_list_typed_by_hand_says_how_it_was_taken(text, entries, note):
    words = WordList.parse(text)
    assert set(words) == entries
    assert note in words.notes[0]
