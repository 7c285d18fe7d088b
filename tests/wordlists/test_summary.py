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


@pytest.mark.parametrize(
    ("text", "word", "score"),
    [
        (",word,score\n0,cat,60\n1,dog,55\n2,emu,10\n3,count,50\n", "COUNT", 50),
        ("id,word,score\n1,cat,60\n2,dog,55\n3,sum,50\n", "SUM", 50),
        ("word,length,score\ncat,3,60\nhorse,5,55\nmean,4,20\n", "MEAN", 20),
        ("cat;0\ndog;0\nsum;0\n", "SUM", 0),
        ("cat;40\ndog;60\nemu;50\nmean;50\n", "MEAN", 50),
        ("cat;10\ndog;20\nsum;50\n", "SUM", 50),
        ("cat;10\ndog;20\nmax;50.5\n", "MAX", 50),
        (PETS + "\nmax;50\n", "MAX", 50),
        (PETS + "\nmean;60\n", "MEAN", 60),
        ("CAT;50\nDOG;50\n\nTOTAL;50\n", "TOTAL", 50),
    ],
)
def test_an_ordinary_score_does_not_make_a_summary(text, word, score):
    assert dict(WordList.parse(text))[word] == score


@pytest.mark.parametrize("word", ["TOTAL", "COUNT", "AVERAGE"])
def test_the_sample_of_a_long_list_is_not_what_a_row_sums_up(word):
    text = "".join(f"W{number}X;{number % 2 * 2}\n" for number in range(300))
    for score in range(1, 60):
        assert dict(WordList.parse(f"{text}{word};{score}\n"))[word] == score


def test_terms_with_clues_are_entries():
    listing = parse_entries("angle,Corner\narea,Size\n\nmean,Average\ntotal,Sum\n", "mine", clues=True)
    assert ([entry.text for entry in listing.entries], listing.notes) == (
        ["angle", "area", "mean", "total"],
        [],
    )
