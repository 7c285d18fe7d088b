"""A grid, a word list and rules, read together into what each slot may hold."""

from array import array
from collections import Counter
from functools import cached_property
from typing import Any, cast

from letterlock.crossword.design import Design, Obstacle, OpenSlot
from letterlock.crossword.grid import Cell, Grid, Slot, choices, given
from letterlock.crossword.kernel.tables import WordTable
from letterlock.crossword.rules import RuleOptions, Rules, Spelling, Words, read_rules, several
from letterlock.crossword.selection import MOST_LETTERS, Selection, Shape
from letterlock.crossword.tokens import EMPTY, UNFILLED
from letterlock.crossword.vocabulary import Vocabulary
from letterlock.errors import BadInput
from letterlock.words.limits import SCORE_LIMIT
from letterlock.words.spelling import graphemes, spell
from letterlock.words.wordlist import WordList, as_word_list

UNLISTED_SCORE = 50
"""Of a required, theme or slot word that no list scores, as of a bare word in a list."""

_FILE_ENDINGS = (".txt", ".grid", ".dat", ".puz", ".ipuz", ".jpz", ".xd")


class Puzzle:
    """Everything heavy is worked out on first use, and is left out of a pickle."""

    def __init__(self, grid: Grid, words: WordList, rules: Rules) -> None:
        self.grid, self.words, self.rules = grid, words, rules
        self.patterns = [(grid.slot(name), pattern) for name, pattern in rules.patterns]
        self.slot_words = [(grid.slot(name), listed) for name, listed in rules.slot_words]
        chosen = grid.slots if rules.only is None else map(grid.slot, rules.only)
        cells = {cell for slot in chosen for cell in slot.cells}
        self.open_cells = sorted(cell for cell in cells if grid[cell] != UNFILLED and not given(grid[cell]))
        self._numbers = {cell: number for number, cell in enumerate(self.open_cells)}
        shapes = {slot: self._shape(slot) for slot in grid.slots}
        self.typed = {slot: word for slot, shape in shapes.items() if (word := shape.typed)}
        self.shapes = {
            slot: shape
            for slot, shape in shapes.items()
            if shape.open_positions or (shape.loose and shape.tests and rules.only is None)
        }
        if rules.use_all and any(shape.loose for shape in self.shapes.values()):
            raise BadInput("a fill-in cannot have slots that run into unfilled cells")

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (self.grid, self.words, self.rules)

    def _shape(self, slot: Slot) -> Shape:
        tests: list[tuple[int, Spelling]] = []
        open_positions: list[int] = []
        length, loose = 0, False
        for cell in slot.cells:
            token = self.grid[cell]
            if letters := given(token):
                for symbol in spell(letters, self.words.language) or (letters,):
                    tests.append((length, (symbol,)))
                    length += 1
                continue
            if letters := choices(token):
                tests.append((length, self._choices(letters, cell)))
            if cell in self._numbers:
                open_positions.append(length)
            else:
                loose = True
            length += 1
        return Shape(length, tuple(tests), tuple(open_positions), loose)

    def _choices(self, letters: str, cell: Cell) -> Spelling:
        spellings = [spell(letter, self.words.language) for letter in graphemes(letters)]
        if any(len(spelling) > 1 for spelling in spellings):
            where = f"row {cell[0] + 1}, column {cell[1] + 1}"
            raise BadInput(f"{where}: [{letters}] offers a letter that this language spells with two cells")
        return tuple(dict.fromkeys(symbol for spelling in spellings for symbol in spelling))

    def own_cells(self, slot: Slot) -> tuple[Cell, ...]:
        """What to clear to remove a typed entry: the cells that no other has or, failing those, all."""
        shared = {cell for other in self.typed if other != slot for cell in other.cells}
        return tuple(cell for cell in slot.cells if cell not in shared) or slot.cells

    def score(self, word: Spelling, default: int = UNLISTED_SCORE) -> int:
        return self.words.get("".join(word), default)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        rules = self.rules
        lengths = {shape.length for shape in self.shapes.values()}
        lexicon = self.words.lexicon(lengths, min_score=-SCORE_LIMIT if rules.use_all else rules.min_score)
        guests = [*rules.require, *rules.theme, *(word for _, words in self.slot_words for word in words)]
        return Vocabulary(lexicon, {word: self.score(word) for word in guests})

    @cached_property
    def places(self) -> int:
        """How many of the kernels' cells stand for one cell of the grid."""
        size = len(self.vocabulary.alphabet)
        return next(places for places in range(1, 6) if MOST_LETTERS**places >= size)

    @cached_property
    def needs(self) -> Counter[Spelling]:
        """The words that the open slots must take, and how often."""
        wanted = self.words.listed() if self.rules.use_all else Counter(self.rules.require)
        return wanted - Counter(self.typed.values())

    @cached_property
    def tables(self) -> dict[Slot, WordTable]:
        return Selection(self).tables()

    @cached_property
    def design(self) -> Design:
        """For the kernels. It leaves out what `obstacle` reports, so ask that first."""
        rules, vocabulary, places = self.rules, self.vocabulary, self.places
        slots = [
            OpenSlot(slot, self.tables[slot], self._kernel_cells(slot, places), shape.length, shape.loose)
            for slot, shape in self.shapes.items()
            if shape.open_positions
        ]
        lengths = {slot.length for slot in slots if not slot.loose}
        typed = set(self.typed.values())
        theme = [word for word in rules.theme if word not in typed and word not in self.needs]
        entries = vocabulary.locate(word for word in [*self.needs, *theme] if len(word) in lengths)
        wishes = [(len(word), entry, self.needs[word]) for word, entry in entries.items()]
        copies = {
            length: array("i", [0]) * len(vocabulary.scores[length]) for length in lengths if rules.use_all
        }
        for length, entry, needed in wishes if rules.use_all else ():
            copies[length][entry] = needed
        return Design(
            cell_count=len(self.open_cells) * places,
            slots=slots,
            typed_score=sum(self.score(word, 0) for word in self.typed.values()),
            score_range=vocabulary.score_range(),
            repeats=rules.allow_repeats and not rules.use_all,
            copies={length: counts.tobytes() for length, counts in copies.items()},
            max_shared=min(rules.max_shared or 0, max(lengths, default=0)),
            symbols={
                length: vocabulary.texts[length].encode("utf-32-le", "surrogatepass")
                for length in lengths
                if rules.max_shared and length > rules.max_shared
            },
            wishes=wishes,
            quota=max(0, rules.min_theme - (len(rules.theme) - len(theme))),
        )

    def _kernel_cells(self, slot: Slot, places: int) -> tuple[int, ...]:
        numbers = [self._numbers[cell] for cell in slot.cells if cell in self._numbers]
        return tuple(number * places + place for number in numbers for place in range(places))

    @cached_property
    def obstacle(self) -> Obstacle | None:
        """Why there is no fill, if the tables alone show that."""
        if all(self.tables.values()) and not self.needs and not self.rules.use_all:
            return None
        from letterlock.crossword.obstacles import plain_obstacle

        return plain_obstacle(self)


def read_puzzle(grid: Grid | str, words: Words, options: RuleOptions) -> Puzzle:
    """The puzzle that a caller's arguments describe."""
    options = cast(RuleOptions, {name: value for name, value in options.items() if value is not None})
    language = options.get("language")
    if isinstance(grid, str):
        # It would pass for one row of letters with an empty cell.
        if grid.endswith(_FILE_ENDINGS) and "\n" not in grid:
            raise BadInput(f"{grid!r} is a file's name, not a grid; Grid.read(path) reads a file")
        grid = Grid.parse(grid, language=language)
    elif not isinstance(grid, Grid):
        raise BadInput(f"the grid must be a Grid or its text, not {type(grid).__name__}; see Grid.read")
    if words is None and grid.entries:
        words, options = grid.entries, {**options, "use_all": True}
    if words is None and options.get("use_all"):
        raise BadInput("a fill-in needs its entries: give a word list, or a file that holds them")
    if cells := [cell for name in several(options.get("refill", ())) for cell in grid.slot(name).cells]:
        grid = grid.with_cells({cell: EMPTY for cell in cells if given(grid[cell])})
    word_list = as_word_list(words, language)
    return Puzzle(grid, word_list, read_rules(options, word_list.language))
