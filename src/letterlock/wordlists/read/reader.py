"""Turns a word list's text into a lexicon. The scanner takes the plain lines, and the table the rest."""

from itertools import islice

from letterlock.wording import counted
from letterlock.wordlists.limits import LONGEST_ENTRY
from letterlock.wordlists.read.lines import SEPARATORS
from letterlock.wordlists.read.scanner import Scanner
from letterlock.wordlists.read.table import NO_LETTERS, Table
from letterlock.wordlists.spelling import DIGRAPHS, spell, stands_alone
from letterlock.wordlists.store.lexicon import LATIN, Lexicon
from letterlock.wordlists.store.shelf import Shelf

PLAIN_SCORE = 50

# Plain ASCII: all but separators, comment marks and control characters.
_FIRST_LESSON = [chr(code) for code in range(32, 127) if chr(code) not in SEPARATORS + "#`"]


class _AlphabetOutgrown(Exception):
    """Symbol numbers need more bytes."""


def read_lexicon(data: bytes, name: str, language: str | None, has_layout: bool = True) -> Lexicon:
    """Read valid UTF-8. Without `has_layout` the lines are `WORD;SCORE`."""
    table = Table(data, name, has_layout=has_layout)
    width = 1
    while True:
        try:
            return _Reader(table, language, width).read()
        except _AlphabetOutgrown:
            width *= 2


class _Reader:
    def __init__(self, table: Table, language: str | None, width: int) -> None:
        self.table, self.language, self.width = table, language, width
        self.numbers = {cell: number for number, cell in enumerate(LATIN)}
        self.met: set[str] = set(map(chr, range(128)))
        self.scanner = Scanner(
            table.data, table.layout, width=width, longest=LONGEST_ENTRY, plain_score=PLAIN_SCORE
        )
        for character in _FIRST_LESSON:
            # A digit joins the alphabet when it is first met.
            if character.isdigit():
                self.met.remove(character)
            elif character != table.layout.separator:
                self.scanner.teach(character, self.number(spell(character)))
        if language in DIGRAPHS:
            self.scanner.join(*self.number(tuple("".join(DIGRAPHS[language]))))

    def read(self) -> Lexicon:
        table = self.table
        for position, _, entry, score in table.rows(self.scanner.scan):
            cells = spell(entry, self.language)
            if not cells:
                table.skip(position, NO_LETTERS)
            elif len(cells) > LONGEST_ENTRY:
                table.skip(position, f"the entry has over {LONGEST_ENTRY:,} letters")
            else:
                self.scanner.add(self.number(cells), table.score(score, position) if score else PLAIN_SCORE)
                if not self.met.issuperset(entry):
                    self.teach(entry)
        return self.lexicon()

    def teach(self, entry: str) -> None:
        for character in entry:
            if character not in self.met and (character.isascii() or stands_alone(character)):
                self.scanner.teach(character, self.number(spell(character, self.language)))
            self.met.add(character)

    def number(self, cells: tuple[str, ...]) -> list[int]:
        numbers = self.numbers
        symbols = [numbers.setdefault(cell, len(numbers)) for cell in cells]
        if len(numbers) > 1 << 8 * self.width:
            raise _AlphabetOutgrown
        return symbols

    def lexicon(self) -> Lexicon:
        bins = sorted(self.scanner.finish().items())
        shelves = {length: Shelf(length * self.width, *rows) for length, rows in bins}
        lexicon = Lexicon(list(self.numbers), shelves)
        notes = [*self.table.notes(), _retire_repeats(lexicon)]
        if self.table.rounded:
            notes.append(
                f"rounded {counted(self.table.rounded, 'score')} with decimals; scores are whole numbers"
            )
        lexicon.name = self.table.name
        lexicon.notes = tuple(f"{lexicon.name}: {note}" for note in notes if note)
        return lexicon


def _retire_repeats(lexicon: Lexicon) -> str:
    """Leave the last listing of each entry in force. The note names the entry that this lowers most."""
    repeats = {length: lexicon.shelf(length).retire_repeats() for length in lexicon.lengths}
    if not (total := sum(count for count, _, _, _ in repeats.values())):
        return ""
    length = max(repeats, key=lambda length: (repeats[length][0] > 0, repeats[length][3]))
    _, _, row, drop = repeats[length]
    word = "".join(next(islice(lexicon.rows(length), row, None)))
    repeated = f"{counted(total, 'line repeats', 'lines repeat')} an earlier entry"
    if not drop:
        return f"{repeated}, such as {word}; the last score is used"
    lowered = counted(sum(lowered for _, lowered, _, _ in repeats.values()), "entry", "entries")
    score = lexicon.shelf(length).scores[row]
    return (
        f"{repeated}; the last score is used, which lowers {lowered}, "
        f"such as {word} from {score + drop:,} to {score:,}"
    )
