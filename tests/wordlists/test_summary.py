"""The rows that a spreadsheet adds under a list are no entries, and entries with their names are kept."""

import pytest

from letterlock import WordList
from letterlock.wordlists.read.entries import parse_entries

PETS = "cat;60\ndog;55\nemu;10\n"


@pytest.mark.parametrize("separator", ";,\t")
@pytest.mark.parametrize(
    "summary",
    [
        "Sum;125\nAverage;41.7\n",
        "Average;42\nSum;125\n",
        "Average;41.67\n",
        "Min;10\nMax;60\nCount;3\n",
        ";\nMedian;55\nMax.;60\n",
        "Totals:;125\n;\nMean;41.7\n;\n# checked\n",
    ],
)
def test_a_summary_is_skipped(summary, separator):
    words = WordList.parse((PETS + summary).replace(";", separator))
    assert dict(words) == {"CAT": 60, "DOG": 55, "EMU": 10}
    assert len(words.notes) == 1 and "up the list, so" in words.notes[0]


@pytest.mark.parametrize("count", [100, 9000])
@pytest.mark.parametrize("summary", ["Sum;{}\nAverage;50\nMin;1\nMax;99\n", "Average;49.5\nSum;{}\n"])
def test_the_summary_of_a_long_list(count, summary):
    scores = {f"W{number}X": number % 99 + 1 for number in range(count)}
    text = "".join(f"{word};{score}\n" for word, score in scores.items())
    assert dict(WordList.parse(text + summary.format(sum(scores.values())))) == scores


def test_the_labels_may_be_in_a_later_column():
    text = "score,word\n60,cat\n55,dog\n10,emu\n125,Sum\n41.7,Average\n"
    assert dict(WordList.parse(text)) == {"CAT": 60, "DOG": 55, "EMU": 10}


def test_the_note_names_the_lines():
    assert WordList.parse(PETS + "Sum;125\nAverage;41.7\n", name="mine").notes == (
        "mine: lines 4 and 5 sum up the list, so they are not entries",
    )
    assert WordList.parse("#\n" * 9 + PETS, name="mine").notes == (
        "mine: lines 1, 2, 3 and 6 more are comments",
    )


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("cat;50\ndog;50\naverage;50\n", "average"),
        (PETS + "max;60\n", "max"),
        (PETS + "mean;30\nTotal;155\n", "mean"),
        ("cat;60\n\ndog;55\n\nemu;10\n\nsum;50\n", "sum"),
    ],
)
def test_an_entry_with_the_name_of_a_summary_is_kept_with_a_note(text, word):
    words = WordList.parse(text, name="mine")
    assert word in words and "total" not in words
    assert words.notes[0].startswith(f"mine: {word!r} is read as an entry; if that row sums up the list")


def test_terms_with_clues_are_entries():
    listing = parse_entries("angle,Corner\narea,Size\n\nmean,Average\ntotal,Sum\n", "mine", clues=True)
    assert ([entry.text for entry in listing.entries], listing.notes) == (
        ["angle", "area", "mean", "total"],
        [],
    )
