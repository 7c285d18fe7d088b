"""What an editor holds against entries: that one is weak, or that two are related."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from letterlock.crossword.compile.decoder import Entry
from letterlock.wordlists.english.dictionary import glue_of, roots_of
from letterlock.wordlists.grades import CLEAN_SCORE, GLUE, UNGRADED_SCORE
from letterlock.wordlists.wordlist import WordList

NOT_GRADED, DOUBTFUL = "not graded", "doubtful"
# The built-in list gives this to entries that are labelled junk, and more to any that has no label.
JUNK_SCORE = 10


class WeakEntry(NamedTuple):
    slot: str
    word: str
    score: int
    reason: str
    """Such as "partial" or "lesser name"."""

    def __str__(self) -> str:
        return f"{self.slot} {self.word} ({self.reason})"


def weak_entries(entries: Sequence[Entry], english: bool) -> list[WeakEntry]:
    """Those that score less than a clean entry, the weakest first."""
    weak = sorted((entry for entry in entries if entry.score < CLEAN_SCORE), key=lambda entry: entry.score)
    return [WeakEntry(slot, word, score, _reason(word, score, english)) for slot, word, score, _ in weak]


def _reason(word: str, score: int, english: bool) -> str:
    if english and (glue := glue_of(word)):
        return GLUE[glue]
    if english and WordList.builtin().get(word) == score:
        return NOT_GRADED if score >= UNGRADED_SCORE else DOUBTFUL
    return f"scores {score}"


def is_unlabelled(weak: WeakEntry) -> bool:
    """Whether it is weak only because the built-in list has no label for it, and estimates its score."""
    return weak.reason in (NOT_GRADED, DOUBTFUL) and weak.score > JUNK_SCORE


def related_pairs(entries: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    """The pairs of different words that have a root in common.

    The search also avoids a word plus an ending, but that may be chance (RAT, RATED), so it is not named.
    """
    holders: dict[int, list[int]] = {}
    for number, entry in enumerate(entries):
        for root in roots_of(entry.word):
            holders.setdefault(root, []).append(number)
    pairs = sorted({pair for numbers in holders.values() for pair in combinations(numbers, 2)})
    return [
        (entries[one], entries[other]) for one, other in pairs if entries[one].word != entries[other].word
    ]
