"""`worksheet`: puzzles for a class, with their key, as a PDF or as pictures of its pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from letterlock.cryptarithm.explain.explain import explain
from letterlock.cryptarithm.explain.explanation import Explanation
from letterlock.cryptarithm.generate.result import NewPuzzle, capitals
from letterlock.cryptarithm.puzzle import Puzzle
from letterlock.cryptarithm.read.text import read_puzzle
from letterlock.cryptarithm.solve import Cryptarithm
from letterlock.cryptarithm.worksheet.pages import (
    TEXT,
    Exercise,
    add_key,
    add_puzzles,
    base_remark,
    instructions,
)
from letterlock.errors import BadInput, errors_at
from letterlock.files import FilePath, Format, ending_of, write_whole
from letterlock.printing.document import Document
from letterlock.search.options import SearchOptions, check_options
from letterlock.search.search import Search
from letterlock.search.watch import Flag, Watch

# Over a hundred pages.
MOST_PUZZLES = 500
DEFAULT_TITLE = "Cryptarithms"
# A sheet is often made again with another heading or paper, and its deductions take nearly all the time.
DEDUCTIONS_KEPT = 100


class Worksheet:
    """The pages, laid out and ready to save."""

    def __init__(self, document: Document) -> None:
        self._document = document

    def to_pdf(self) -> bytes:
        """Raises `BadInput` for a letter that the fonts lack."""
        return self._document.to_pdf()

    def to_svg(self) -> list[str]:
        """A picture of each page, in which the viewer's own fonts draw the text."""
        return self._document.to_svg()

    def write(self, path: FilePath) -> None:
        """Save the PDF. A failure leaves an existing file as it was."""
        if ending_of(path) != Format.PDF:
            raise BadInput(f"a worksheet is a PDF, so its name must end in .pdf, unlike {path}")
        write_whole(path, self.to_pdf())


def worksheet(
    puzzles: Iterable[str],
    *,
    title: str | None = None,
    paper: str = "letter",
    key: bool = True,
    deductions: bool = False,
    base: int = 10,
    zeros: str = "none",
    font: FilePath | Sequence[FilePath] = (),
    timeout: float | None = None,
    stop: Flag | None = None,
) -> Worksheet:
    """Set puzzles out with room to work, and then their `key`, which may give the `deductions` too.

    The puzzles come from `generate`, or are texts that `solve` reads under `base` and `zeros`. Each must have
    exactly one solution. `font` names TrueType files to use before the built-in fonts.
    """
    check_options({"timeout": timeout})
    if deductions and not key:
        raise BadInput("the deductions are part of the key, so they cannot go with no key")
    title = DEFAULT_TITLE if title is None else title
    document, watch = Document(paper, font, title=title), Watch(timeout, stop)
    texts = [puzzles] if isinstance(puzzles, str) else list(islice(puzzles, MOST_PUZZLES + 1))
    if not 1 <= len(texts) <= MOST_PUZZLES:
        raise BadInput(f"a worksheet takes from 1 to {MOST_PUZZLES} puzzles")
    rules = {(text.base, text.zeros) if isinstance(text, NewPuzzle) else (base, zeros) for text in texts}
    if len(rules) > 1:
        raise BadInput("the puzzles of a worksheet must have one base, and one rule for zeros")
    [(base, zeros)] = rules
    exercises = []
    for number, text in enumerate(texts, 1):
        with errors_at(f"puzzle {number}"):
            exercises.append(_exercise(number, text, base, zeros, deductions, watch, stop))

    document.add_name_line()
    document.add_heading(title)
    document.add_text(instructions(exercises, zeros), TEXT)
    add_puzzles(document, exercises)
    if key:
        document.new_page()
        document.add_heading(f"{title}: key" if title else "Key")
        document.add_text("" if base == 10 else base_remark(base), TEXT)
        add_key(document, exercises)
    return Worksheet(document)


def _exercise(
    number: int, text: str, base: int, zeros: str, deduce: bool, watch: Watch, stop: Flag | None
) -> Exercise:
    if not isinstance(text, str):
        raise BadInput(f"expected the text of a puzzle, not {text!r:.40}")
    key_word = grade = explanation = None
    if isinstance(text, NewPuzzle):
        # A grade is shown only if it is known already.
        key_word, grade = text.key_word and capitals(text.key_word), vars(text).get("grade")
        text = capitals(text.printed)
    puzzle = read_puzzle(text, base, zeros)
    digits = _only_solution(puzzle, watch)
    if deduce:
        left = None if watch.timeout is None else max(watch.timeout - watch.seconds, 0)
        explanation = _deduction(_Question(text, base, zeros, left, stop))
        grade = explanation.grade
    return Exercise(number, puzzle, digits, key_word, grade, explanation)


@dataclass(frozen=True)
class _Question:
    """A puzzle to explain. Two are equal whatever their limits, since a stopped deduction is not kept."""

    puzzle: str
    base: int
    zeros: str
    timeout: float | None = field(compare=False)
    stop: Flag | None = field(compare=False)


@lru_cache(DEDUCTIONS_KEPT)
def _deduction(question: _Question) -> Explanation:
    return explain(
        question.puzzle,
        base=question.base,
        zeros=question.zeros,
        timeout=question.timeout,
        stop=question.stop,
    )


def _only_solution(puzzle: Puzzle, watch: Watch) -> list[int]:
    """The digit of each cell."""
    watch.enforce()
    options: SearchOptions = {"limit": 2, "jobs": 1, "progress": lambda _: watch.enforce()}
    solutions = list(Search(Cryptarithm(puzzle), options))
    if len(solutions) != 1:
        raise BadInput(f"it has {'more than one' if solutions else 'no'} solution")
    cells = [*puzzle.letters.values(), *puzzle.blanks]
    digits = dict(zip(cells, [*solutions[0].values(), *solutions[0].blanks], strict=True))
    return [digits[cell] for cell in range(len(cells))]
