"""From what a user gives to a checked puzzle."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence

from letterlock.cryptarithm.puzzle import BadPuzzle, Puzzle, check_rules
from letterlock.cryptarithm.read.characters import RELATIONS, SIGNS, folded, split_symbols
from letterlock.cryptarithm.read.characters import composed as composed
from letterlock.cryptarithm.read.doubts import check_boxes, with_plain_signs
from letterlock.cryptarithm.read.parser import Parser
from letterlock.cryptarithm.read.phrases import is_statement
from letterlock.errors import BadInput
from letterlock.files import FilePath, is_file_name, read_text

# Seventy times the longest published puzzle, and still read at once.
LONGEST_TEXT = 100_000
# A word must come first or second, so that a row with # for its blanks is refused and not dropped.
_COMMENT = r"(?<![^\r\n])#[^\S\r\n]+(?:[\w.]+ )?[^\W\d_]{2}[^\r\n]*"


def read_puzzle(
    text: str, base: int = 10, zeros: str = "none", given: Mapping[str, int] | None = None
) -> Puzzle:
    """Read equations or any printed layout, with the conditions under it."""
    check_rules(base, zeros)
    if len(text) > LONGEST_TEXT:
        raise BadInput(f"the puzzle has {len(text):,} characters; the limit is {LONGEST_TEXT:,}")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = str(text)
    if not text.isascii():
        text = composed(text)
        check_boxes(text)
    parser = None
    if "\n" in text or ";" in text or "ives" in text.lower():
        # These readers take as long to import as a hundred sums take to solve.
        from letterlock.cryptarithm.read.printed import read_layout

        parser = read_layout(text, base, zeros)
    parser = parser or Parser(with_plain_signs(text), base, zeros)
    parser.read_equations()
    puzzle = parser.puzzle
    if len(puzzle.letters) > base:
        raise _too_many_letters(text, list(puzzle.letters), base)
    if given:
        _fix(puzzle, given)
    return puzzle


def puzzle_text(parts: Sequence[str | Iterable[str] | os.PathLike[str]]) -> str:
    """The text of a puzzle that is given as `solve` takes it."""
    if len(parts) == 1:
        part = parts[0]
        if isinstance(part, str):
            if "." in part and names_a_file(part):
                raise BadInput(f"{part!r} looks like the name of a file; give it as a Path")
            return part
        if isinstance(part, os.PathLike):
            return read_puzzle_file(part)
    return join_parts([os.fspath(part) if isinstance(part, os.PathLike) else part for part in parts])


def names_a_file(text: str) -> bool:
    return is_file_name(text) and not _compares(text)


def read_puzzle_file(path: FilePath, encoding: str | None = None) -> str:
    """The file's text, with each line of comment left empty."""
    # A character takes at most four bytes.
    return re.sub(_COMMENT, "", read_text(path, encoding, limit=4 * LONGEST_TEXT))


def join_parts(parts: Sequence[str | Iterable[str]]) -> str:
    """One text from several: the rows of a sum with its total last, equations, or the pieces of one."""
    if len(parts) == 1 and not isinstance(parts[0], str):
        parts = _listed(parts[0])
    texts = [part if isinstance(part, str) else _row(part) for part in parts]
    if len(texts) < 2:
        return "".join(texts)
    if all(len(text.strip()) > 2 and (_compares(text) or is_statement(text)) for text in texts):
        return "; ".join(texts)
    if any(map(_compares, texts)):
        return " ".join(texts)
    for number, text in enumerate(texts, 1):
        if not text.strip() or any(character in SIGNS for character in text):
            raise BadInput(
                f"row {number} of the sum must be one word, not {text[:40]!r}; an equation needs an ="
            )
    return f"{' + '.join(texts[:-1])} = {texts[-1]}"


def _listed(items: Iterable[str]) -> list[str]:
    if not isinstance(items, Iterable) or isinstance(items, bytes):
        raise BadInput(f"a puzzle is text, or rows of letters, not {type(items).__name__}")
    return list(items)


def _row(letters: Iterable[str]) -> str:
    listed = _listed(letters)
    for letter in listed:
        if not isinstance(letter, str) or len(split_symbols(letter)) != 1:
            raise BadInput(f"each item of a row must be one letter, not {letter!r}")
    return "".join(listed)


def _compares(text: str) -> bool:
    return any(SIGNS.get(character) in RELATIONS for character in text)


def _too_many_letters(text: str, letters: list[str], base: int) -> BadPuzzle:
    shown = " ".join(letters[: base + 6]) + (" ..." if len(letters) > base + 6 else "")
    reason = f"{len(letters)} different letters ({shown}), but base {base} has only {base} digits"
    if ";" not in text and len(re.findall(r"(?m)^.*\w *= *\w", text)) > 1:
        reason += "; if each line is a puzzle of its own, solve them with --file"
    return BadPuzzle.at(text, text.index(letters[base]), reason)


def check_given(given: object) -> None:
    if not isinstance(given, Mapping):
        raise BadInput(f'given takes each letter with its digit, as in {{"S": 9}}, not {given!r}')


def _fix(puzzle: Puzzle, given: Mapping[str, int]) -> None:
    check_given(given)
    cells = {folded(letter): cell for letter, cell in puzzle.letters.items()}
    for letter, digit in given.items():
        cell = cells.get(folded(composed(str(letter))))
        if cell is None:
            raise BadInput(f"the given letter {letter!r} is not in the puzzle")
        if not (isinstance(digit, int) and 0 <= digit < puzzle.base):
            raise BadInput(f"{letter} must be given a digit from 0 to {puzzle.base - 1}, not {digit!r}")
        puzzle.domains[cell] &= 1 << digit
