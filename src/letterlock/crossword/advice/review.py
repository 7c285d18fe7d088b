"""`review`: reads a puzzle's entries and clues as an editor would."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple, Unpack

from letterlock.crossword.arguments import FillOptions, GridSource, Words, read_puzzle, with_keywords
from letterlock.crossword.compile.constraints import Constraints
from letterlock.crossword.compile.decoder import Entry
from letterlock.crossword.quality import is_unlabelled, related_pairs, weak_entries
from letterlock.wording import counted, listed
from letterlock.wordlists.english.dictionary import are_english, glue_of, roots_of, words_of
from letterlock.wordlists.spelling import spell

HEADINGS = {
    "banned": "Banned",
    "unlisted": "Not in the word list",
    "weak": "Weak",
    "related": "Related",
    "hard crossing": "Hard names that cross",
    "old clue": "Clued for another answer",
    "no clue": "No clue",
    "answer in clue": "An answer's word in a clue",
}
"""The kinds of finding, in the order of a review."""

# An entry this long is likely the constructor's own choice, so the mere lack of a label is no fault in it.
SHORTEST_THEME_ANSWER = 8
# Shorter words, and those with which clues refer to each other, give nothing away.
SHORTEST_GIVEAWAY = 3
_REFERENCE = re.compile(r"(?i)\bsee (?=\d)|(?<=\d)[- ]?(?:across|down)\b")
# A possessive's ending is no word of its own.
_CLUE_WORD = re.compile(r"((?:[^\s\-–—/'’]|['’](?!s\b))+)(?:['’]s\b)?")


class Finding(NamedTuple):
    kind: str
    """A key of `HEADINGS`."""
    slots: tuple[str, ...]
    text: str


class Review(NamedTuple):
    findings: tuple[Finding, ...]

    def as_json(self) -> list[dict[str, Any]]:
        return [finding._asdict() for finding in self.findings]

    def __str__(self) -> str:
        lines = []
        for kind, heading in HEADINGS.items():
            texts = [finding.text for finding in self.findings if finding.kind == kind]
            lines += [f"{heading}:", *(f"  {text}" for text in texts)] if texts else []
        return "\n".join(lines) or "The review found nothing to change."


class _Reviewer:
    def __init__(self, puzzle: Constraints) -> None:
        self._puzzle, self._grid = puzzle, puzzle.grid
        self._entries = [
            Entry(slot.name, "".join(word), puzzle.score(word, 0), True)
            for slot, word in puzzle.typed.items()
        ]
        self._english = are_english([entry.word for entry in self._entries], puzzle.words.language)

    def findings(self) -> Iterator[Finding]:
        yield from self._single_entries()
        for one, other in related_pairs(self._entries) if self._english else ():
            yield _about_pair("related", one, other)
        yield from self._hard_crossings()
        yield from self._missing_clues()
        yield from self._answers_in_clues()

    def _single_entries(self) -> Iterator[Finding]:
        puzzle = self._puzzle
        banned, allowed = set(map("".join, puzzle.banned)), []
        own = set(map("".join, [*puzzle.theme, *puzzle.required]))
        for entry in self._entries:
            is_listed = entry.word in puzzle.words
            if entry.word in banned or (is_listed and entry.score <= 0):
                yield Finding("banned", (entry.slot,), _named(entry))
            elif entry.word in own:
                continue
            elif is_listed:
                allowed.append(entry)
            else:
                yield Finding("unlisted", (entry.slot,), _named(entry))
        for weak in weak_entries(allowed, self._english):
            if len(weak.word) < SHORTEST_THEME_ANSWER or not is_unlabelled(weak):
                yield Finding("weak", (weak.slot,), str(weak))

    def _hard_crossings(self) -> Iterator[Finding]:
        """A solver who knows neither name has to guess the letter that they share."""
        holders: dict[tuple[int, int], Entry] = {}
        for slot, entry in zip(self._puzzle.typed, self._entries, strict=True):
            if self._english and glue_of(entry.word) == "name":
                for cell in slot.cells:
                    if (other := holders.setdefault(cell, entry)) != entry:
                        yield _about_pair("hard crossing", other, entry, f", at the {self._grid[cell]}")

    def _missing_clues(self) -> Iterator[Finding]:
        grid = self._grid
        linked = {cell for name, cells in grid.clue_cells.items() if name in grid.clues for cell in cells}
        old_clues = {old.slot: old for old in grid.set_aside}
        missing = []
        for slot, entry in zip(self._puzzle.typed, self._entries, strict=True):
            if slot.name in grid.clues or linked.issuperset(slot.cells):
                continue
            if old := old_clues.get(slot.name):
                text = f"{_named(entry)}: {old.text!r} was written for {old.answer or 'another slot'}"
                yield Finding("old clue", (slot.name,), text)
            else:
                missing.append(slot.name)
        if missing:
            every = len(missing) == len(self._entries) > 1
            text = f"all {counted(len(missing), 'entry', 'entries')}" if every else listed(missing)
            yield Finding("no clue", tuple(missing), text)

    def _answers_in_clues(self) -> Iterator[Finding]:
        holders: dict[Hashable, list[Entry]] = defaultdict(list)
        for entry in self._entries:
            words = words_of(entry.word) if self._english else []
            for root in {root for word in [entry.word, *words] for root in self._roots(word)}:
                holders[root].append(entry)
        for name, clue in self._grid.clues.items():
            given_away: dict[Entry, str] = {}
            for text in _CLUE_WORD.findall(_REFERENCE.sub(" ", clue)):
                word = "".join(spell(text, self._puzzle.words.language))
                for root in self._roots(word):
                    given_away |= dict.fromkeys(holders.get(root, ()), word)
            for entry, word in sorted(given_away.items()):
                whose = "its own answer" if entry.slot == name else _named(entry)
                text = f"{name} {clue!r} has {word}, as in {whose}"
                yield Finding("answer in clue", tuple(dict.fromkeys((name, entry.slot))), text)

    def _roots(self, word: str) -> frozenset[Hashable]:
        if len(word) < SHORTEST_GIVEAWAY:
            return frozenset()
        return roots_of(word, whole=False) if self._english else frozenset([word])


def _named(entry: Entry) -> str:
    return f"{entry.slot} {entry.word}"


def _about_pair(kind: str, one: Entry, other: Entry, place: str = "") -> Finding:
    return Finding(kind, (one.slot, other.slot), f"{_named(one)} and {_named(other)}{place}")


def review_of(puzzle: Constraints) -> Review:
    kinds = list(HEADINGS)
    return Review(tuple(sorted(_Reviewer(puzzle).findings(), key=lambda finding: kinds.index(finding.kind))))


@with_keywords
def review(grid: GridSource, words: Words = None, **options: Unpack[FillOptions]) -> Review:
    """What an editor would query in the entries that are complete, and in the clues. It needs no search."""
    return review_of(read_puzzle(grid, words, options))
