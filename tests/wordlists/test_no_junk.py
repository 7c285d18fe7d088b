"""Lists in other people's layouts give their entries, a note or an error, and never junk in silence."""

import pytest

from letterlock import BadInput, WordList
from letterlock.wordlists.read.entries import parse_entries


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("1 cat 60\n2 dog 40\n", {"CAT": 60, "DOG": 40}),
        ("cat 3 60\nbird 4 40\n", {"CAT": 60, "BIRD": 40}),
        ("word year score\ncat 1999 60\ndog 2001 40\n", {"CAT": 60, "DOG": 40}),
        ("cat (60)\nice cream (40)\n", {"CAT": 60, "ICECREAM": 40}),
        ("cat a small pet [n -s]\ndog to follow [v]\n", {"CAT": 50, "DOG": 50}),
        ("cat (a pet)\nMercury (planet, small)\n", {"CAT": 50, "MERCURY": 50}),
        ("cat A small pet\ndog Loyal friend\n", {"CAT": 50, "DOG": 50}),
        ("cat - A pet (3)\ndog - A friend (3)\n", {"CAT": 50, "DOG": 50}),
        ("CAT a small pet (n)\nDOG to follow (v)\n", {"CAT": 50, "DOG": 50}),
        ("cat;dog\n", {"CAT": 50, "DOG": 50}),
        ("5\nant\nbee\ncat/S\ndog\nemu\n", dict.fromkeys(["ANT", "BEE", "CAT", "DOG", "EMU"], 50)),
    ],
)
def test_layouts_are_read_with_a_note(text, entries):
    words = WordList.parse(text)
    assert dict(words) == entries
    assert words.notes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cat 60 1999\ndog 50 2001\n", "columns 2 and 3"),
        ('["cat", "dog"]', "JSON"),
        ('{\n "cat": 60,\n "dog": 50\n}', "JSON"),
    ],
)
def test_layouts_that_are_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        WordList.parse(text)


def test_lines_like_sentences_are_doubted():
    assert (
        "one entry, even if it has several words"
        in WordList.parse("cat a small pet\ndog a loyal friend\n").notes[0]
    )


def test_numbers_that_may_be_clues_are_not_dropped_in_silence():
    assert "word,clue" in parse_entries("ten,10\nnine,9\n", "sums", clues=True).notes[0]
    named = parse_entries("word,clue\nten,10\nnine,9\n", "sums", clues=True)
    assert [entry.clue for entry in named.entries] == ["10", "9"]


def test_bare_words_that_lower_an_earlier_list_are_named():
    scored, bare = WordList.parse("cat;90\ncot;80\n"), WordList.parse("emu\ncat\n")
    assert "CAT from 90" in (scored | bare).notes[0]
    assert (bare | scored).notes == ()


@pytest.mark.parametrize("text", ["cat (A pet)\ntan (Light brown)\n", "cat A pet\ntan Light brown\n"])
def test_clues_with_no_separator(text):
    entries = parse_entries(text, "class", clues=True).entries
    assert [(entry.text, entry.clue) for entry in entries] == [("cat", "A pet"), ("tan", "Light brown")]
