"""Reads the words and numbers of a puzzle, and gives each new letter or blank its cell."""

import re
from unicodedata import category

import cython
from cython.cimports.cpython.ref import Py_INCREF
from cython.cimports.cpython.tuple import PyTuple_New, PyTuple_SET_ITEM

from letterlock.cryptarithm.puzzle import (
    BLANK,
    ELLIPSIS,
    POINT,
    REPEAT,
    BadPuzzle,
    Puzzle,
    TypedWord,
    may_lead_with_zero,
    numeral,
)
from letterlock.cryptarithm.read.characters import (
    BLANKS,
    OVERLINE,
    PICTURE,
    QUOTES,
    STYLE_MARKS,
    folded,
    is_picture,
)
from letterlock.cryptarithm.read.phrases import split_period

# Python's own limit on the digits of a number that it reads from text.
LONGEST_QUOTED = 4300
# Room for a word of this length is made at once.
USUAL_LENGTH = cython.declare(cython.int, 16)


@cython.ccall
def is_symbol(character: cython.Py_UCS4) -> cython.bint:
    """Whether it stands for a digit: a letter, a combining mark, a picture, a numeral or a blank."""
    if character < 128:
        return (
            "A" <= character <= "Z" or "a" <= character <= "z" or "0" <= character <= "9" or character in "?_"
        )
    if character.isalpha() or character.isdecimal():
        return True
    symbol: str = character
    if category(symbol)[0] == "M":
        return symbol != OVERLINE and symbol not in STYLE_MARKS
    return symbol in BLANKS or is_picture(symbol)


@cython.ccall
def is_invisible(character: cython.Py_UCS4) -> cython.bint:
    """Soft hyphens, joiners and the like, which come along with pasted text."""
    if character < 128 or character.isalpha():
        return False
    return category(character) == "Cf" or str(character) in STYLE_MARKS


@cython.cclass
class WordReader:
    """Holds the text, the offset `at` which reading goes on, and the puzzle being filled in."""

    def __init__(self, text: str, base: cython.int, zeros):
        self.text, self.base, self.puzzle = text, base, Puzzle(base)
        self.zero_alone, self.zero_first = may_lead_with_zero(1, zeros), may_lead_with_zero(2, zeros)
        self.ascii_cells.assign(128, -1)
        self.folded_cells = {}
        self.digits.reserve(USUAL_LENGTH)
        self.domains, self.symbols, self.letters = (
            self.puzzle.domains,
            self.puzzle.symbols,
            self.puzzle.letters,
        )

    def read_row(self, start, end, may_be_zero=False):
        """The one word between two offsets, which may be spaced out. `may_be_zero` frees a lone letter."""
        self.at = start
        word = self.word(end, True)
        if self.at < end or not word:
            raise self.unexpected("a letter, a digit or ?")
        if not (may_be_zero and len(word) == 1 and word[0] not in self.puzzle.blanks):
            self.forbid_leading_zero(word)
        return word

    def read_number(self, start, end):
        """The tokens of a row that is a word or a decimal."""
        point = self.text.find(POINT, start, end)
        if point < 0:
            return [self.read_row(start, end)]
        whole = self.read_row(start, point) if self.text[start:point].strip() else ()
        self.at = point
        tokens = [whole, *self.fraction(end, True)]
        if self.at < end:
            raise self.unexpected("a letter, a digit or ?")
        return tokens

    @cython.cfunc
    def word(self, end: cython.Py_ssize_t, spaced: cython.bint) -> tuple:
        """Take the symbols that stand here, if any."""
        start: cython.Py_ssize_t = self.at
        self.digits.clear()
        self.respelled = False
        while self.at < end:
            character: cython.Py_UCS4 = self.text[self.at]
            if ord(character) < 128 and self.ascii_cells[ord(character)] >= 0:
                self.digits.push_back(self.ascii_cells[ord(character)])
            elif is_symbol(character):
                self.digits.push_back(self.cell())
            elif not (is_invisible(character) or (spaced and character.isspace())):
                break
            self.at += 1
        digits: tuple = PyTuple_New(self.digits.size())
        index: cython.size_t
        for index in range(self.digits.size()):
            digit: object = self.digits[index]
            Py_INCREF(digit)
            PyTuple_SET_ITEM(digits, index, digit)
        if not self.respelled:
            return digits
        typed = TypedWord(digits)
        typed.text = "".join([part for part in self.text[start : self.at] if is_symbol(part)])
        return cython.cast(tuple, typed)

    @cython.cfunc
    def forbid_leading_zero(self, word: tuple) -> cython.bint:
        """Apply the puzzle's rule for zeros to a word."""
        first: cython.int = word[0]
        if first >= 0 and not (self.zero_alone if len(word) == 1 else self.zero_first):
            self.domains[first] = cython.cast(cython.ulonglong, self.domains[first]) >> 1 << 1
        return True

    @cython.cfunc
    def at_point(self, end: cython.Py_ssize_t) -> cython.bint:
        """Whether a decimal point stands here, and not a full stop."""
        if self.at + 1 >= end or self.text[self.at] != ".":
            return False
        return self.text[self.at + 1] == "(" or is_symbol(self.text[self.at + 1])

    @cython.cfunc
    def fraction(self, end: cython.Py_ssize_t, spaced: cython.bint) -> list:
        """Take the tokens of a decimal from its point on."""
        self.at += 1
        digits = self.word(end, spaced)
        if self.at < end and self.text[self.at] == OVERLINE:
            fixed, period = digits[: len(digits) - 1], digits[len(digits) - 1 :]
            self.at += 1
            while self.at + 1 < end and self.text[self.at + 1] == OVERLINE and is_symbol(self.text[self.at]):
                period += (self.cell(),)
                self.at += 2
            return [POINT, fixed, REPEAT, period]
        if self.at < end and self.text[self.at] == "(":
            self.at += 1
            period = self.word(end, spaced)
            if not (period and self.at < end and self.text[self.at] == ")"):
                raise self.unexpected("the digits that repeat, and then )")
            self.at += 1
            return [POINT, digits, REPEAT, period]
        if not digits:
            raise self.unexpected("a digit after the point")
        if not (dots := self.match(r"[^\S\n]*(?:\.{3,}|…)")):
            return [POINT, digits]
        if not split_period(digits)[1]:
            raise self.error("which digits repeat? Type them twice, as in .ABAB..., or as in .(AB)")
        self.at = dots.end()
        return [POINT, digits, ELLIPSIS]

    @cython.cfunc
    def quoted_number(self) -> tuple:
        """Take a number in quotes, which is in decimal whatever the base; or nothing."""
        quoted = self.match(rf"[{QUOTES}]([0-9]{{1,{LONGEST_QUOTED}}})[{QUOTES}]")
        if not quoted:
            return ()
        self.at = quoted.end()
        typed = TypedWord(numeral(int(quoted[1]), self.base))
        typed.text = f"'{quoted[1]}'"
        return cython.cast(tuple, typed)

    @cython.cfunc
    def skip(self, new_lines: cython.bint) -> cython.bint:
        """Pass over spaces, and say whether any text is left."""
        while self.at < len(self.text):
            character: cython.Py_UCS4 = self.text[self.at]
            if not (character.isspace() or is_invisible(character)) or (character == "\n" and not new_lines):
                return True
            self.at += 1
        return False

    @cython.cfunc
    def cell(self) -> cython.int:
        """The cell or the digit of the symbol that starts here. Leaves `at` on its last character."""
        character: cython.Py_UCS4 = self.text[self.at]
        letter: str = character
        key: str
        if "A" <= character <= "Z" or "a" <= character <= "z":
            key = cython.cast(cython.Py_UCS4, ord(character) | 32)
        elif character.isdecimal():
            return self.numeral(int(letter))
        elif letter in BLANKS:
            self.puzzle.blanks.append(len(self.domains))
            return self.new_cell(BLANK)
        else:
            if not character.isalpha() and (picture := self.match(PICTURE)):
                letter, self.at = picture[0], picture.end() - 1
            key = folded(letter)
        cell: cython.int = self.folded_cells.setdefault(key, len(self.domains))
        if cell == len(self.domains):
            self.letters[letter] = self.new_cell(letter)
            if character < 128:
                self.ascii_cells[ord(character)] = cell
        elif character.isalpha() and letter != self.symbols[cell]:
            self.respelled = True
        return cell

    @cython.cfunc
    def new_cell(self, symbol: str) -> cython.int:
        everything: cython.ulonglong = ~cython.cast(cython.ulonglong, 0)
        self.symbols.append(symbol)
        self.domains.append(everything >> (64 - self.base))
        return len(self.domains) - 1

    @cython.cfunc
    def numeral(self, digit: cython.int) -> cython.int:
        if digit >= self.base:
            raise self.error(f"base {self.base} has no digit {digit}")
        return ~digit

    @cython.cfunc
    def match(self, pattern):
        return re.compile(pattern).match(self.text, self.at)

    @cython.cfunc
    def error(self, reason):
        return BadPuzzle.at(self.text, self.at, reason)

    @cython.cfunc
    def unexpected(self, wanted):
        if self.text[self.at :].strip():
            found = self.text[self.at]
            return self.error(f"expected {wanted}, not {'a new line' if found == chr(10) else repr(found)}")
        self.at = len(self.text.rstrip())
        return self.error(f"expected {wanted}, but the puzzle ends")
