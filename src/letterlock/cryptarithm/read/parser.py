"""Reads statements, and turns them into postfix programs by Dijkstra's shunting yard.

Compiled, because reading a sum would otherwise take longer than solving it.
"""

import cython
from cython.cimports.letterlock.cryptarithm.read.words import WordReader, is_symbol

from letterlock.cryptarithm.puzzle import ELLIPSIS, FACTORIAL, NEGATE, POINT, REPEAT, BadPuzzle, numeral
from letterlock.cryptarithm.read import characters, phrases

# No one writes such a puzzle; the limit turns a runaway input into a plain message.
DEEPEST = cython.declare(cython.int, 1000)

SIGNS = cython.declare(dict, characters.SIGNS)
ASCII_SIGNS = cython.declare(tuple, tuple([SIGNS.get(chr(code)) for code in range(128)]))
RELATIONS = cython.declare(frozenset, characters.RELATIONS)
ROOT_SIGNS = cython.declare(dict, characters.ROOT_SIGNS)
RANKS = cython.declare(
    dict,
    {
        "(": 0,
        "+": 1,
        "-": 1,
        "*": 2,
        "/": 2,
        "//": 2,
        "%": 2,
        NEGATE: 3,
        **dict.fromkeys(ROOT_SIGNS, 3),
        "^": 4,
    },
)
# These wait for the operand to their right, whatever stands to their left.
OPENERS = cython.declare(frozenset, frozenset(("(", "^", NEGATE, *ROOT_SIGNS)))
SUPERSCRIPTS = cython.declare(str, "⁰¹²³⁴⁵⁶⁷⁸⁹")


@cython.final
@cython.cclass
class Parser(WordReader):
    """Fills in a puzzle from its text. The equations begin at `start`, after any rows of a layout."""

    start: cython.Py_ssize_t
    lone_letters: list
    """The words of one letter in the statement being read. Whether they may be 0 is settled later."""
    has_longer_word: cython.bint

    def __init__(self, text: str, base: cython.int, zeros, start=0):
        WordReader.__init__(self, text, base, zeros)
        self.start = start

    def read_equations(self):
        """Read to the end of the text. A new line ends an equation only where one could end."""
        self.at = self.start
        statements: list = self.puzzle.statements
        laid_out: cython.bint = len(statements) > 0
        short: list = []
        while self.skip(True):
            if self.text[self.at] in ";；.&" and (ending := self.match(f"[;；]|&&|{phrases.FULL_STOP}")):
                self.at = ending.end()
                continue
            self.lone_letters, self.has_longer_word = [], False
            tokens = self.statement()
            self.add_statement(tokens)
            if self.has_longer_word:
                self.settle(self.lone_letters, tokens, laid_out)
            else:
                short.append((self.lone_letters, tokens))
        if not statements:
            raise self.error("the puzzle is empty")
        if short:
            self.settle_conditions(short, laid_out)

    @cython.cfunc
    def settle(self, lone_letters: list, tokens: list, laid_out: cython.bint):
        """Treat a statement as an equation between words, and not as a condition on digits."""
        for word in lone_letters:
            self.forbid_leading_zero(cython.cast(tuple, word))
        if not laid_out and tokens is not self.puzzle.statements[0] and "=" in tokens:
            self.puzzle.in_columns = False

    @cython.cfunc
    def settle_conditions(self, short: list, laid_out: cython.bint):
        """A statement of lone letters is a condition if they all stand inside longer words too."""
        programs = [side for left, _, right in self.puzzle.comparisons for side in (left, right)]
        inside: set = set()
        for program in programs + self.puzzle.statements:
            for token in program:
                if isinstance(token, tuple) and len(token) > 1:
                    inside.update(token)
        for lone_letters, tokens in short:
            if not inside.issuperset([word[0] for word in lone_letters]):
                self.settle(lone_letters, tokens, laid_out)

    @cython.ccall
    def add_statement(self, tokens: list):
        self.puzzle.statements.append(tokens)
        self.add_comparisons(tokens)

    @cython.ccall
    def add_comparisons(self, tokens: list):
        """Add what a well-formed statement says: `A < B < C` makes two comparisons."""
        sides: list = [[]]
        program: list = sides[0]
        joints: list = []
        waiting: list = []
        index: cython.Py_ssize_t = 0
        while index < len(tokens):
            token = tokens[index]
            index += 1
            if isinstance(token, tuple):
                program.append(token)
            elif (rank := RANKS.get(token)) is not None:
                if token not in OPENERS:
                    while waiting and RANKS[waiting[len(waiting) - 1]] >= rank:
                        self.apply(waiting.pop(), program)
                waiting.append(token)
            elif token == FACTORIAL:
                program.append(token)
            elif token == POINT:
                index = self.add_decimal(tokens, index, program)
            else:
                while waiting and (operator := waiting.pop()) != "(":
                    self.apply(operator, program)
                if token != ")":
                    program = []
                    sides.append(program)
                    joints.append(token)
        while waiting:
            self.apply(waiting.pop(), program)
        self.join(sides, joints)

    @cython.cfunc
    def apply(self, operator, program: list):
        if operator in ROOT_SIGNS:
            program += ((~1,), numeral(ROOT_SIGNS[operator], self.base), "/", "^")
        else:
            program.append(operator)

    @cython.cfunc
    def add_decimal(self, tokens: list, index: cython.Py_ssize_t, program: list) -> cython.Py_ssize_t:
        """Turn the program's last word and the tokens from `index` into a fraction; give the next index."""
        fixed, period, ending = tokens[index], (), tokens[index + 1 : index + 2]
        if ending == [ELLIPSIS]:
            fixed, period = phrases.split_period(fixed)
            index += 1
        elif ending == [REPEAT]:
            period = tokens[index + 2]
            index += 2
        program += phrases.decimal_program(program.pop(), fixed, period, self.base)
        return index + 1

    @cython.cfunc
    def join(self, sides: list, joints: list):
        """Compare the sides of a statement as the signs or the phrases between them say."""
        comparisons: list = self.puzzle.comparisons
        last: str = joints[len(joints) - 1]
        if last in RELATIONS:
            for index in range(len(joints)):
                comparisons.append((sides[index], joints[index], sides[index + 1]))
        elif last == "remainder":
            comparisons += phrases.division_comparisons(sides[0][0], sides[0][1], sides[1][0], sides[2][0])
        elif last.startswith("is "):
            comparisons.append(phrases.property_comparison(sides[0], last, sides[1], self.base))
        else:
            self.puzzle.objective = last, sides[1]

    @cython.cfunc
    def statement(self) -> list:
        tokens: list = self.opening()
        brackets: list = []
        # A goal, or a property such as "is divisible by", is followed by one expression and no more.
        closed: cython.bint = len(tokens) > 0
        compared: cython.bint = closed
        while True:
            self.operand(tokens, brackets)
            self.closers(tokens, brackets, compared)
            start: cython.Py_ssize_t = self.at
            sign = self.joint()
            if sign is None or sign == "(":
                self.at = start
                if sign:
                    raise self.error("expected an operator, not '('; write * to multiply, or √ for a root")
                raise self.unexpected("an operator")
            if sign in RANKS:
                tokens.append(sign)
                continue
            if brackets:
                raise BadPuzzle.at(self.text, brackets.pop(), "this bracket is not closed")
            if sign == ";" and compared:
                return tokens
            if sign == ";" or closed or (compared and sign.startswith("is ")):
                self.at = start
                raise self.unexpected(
                    "; before another comparison" if compared else "= or another comparison"
                )
            tokens.append(sign)
            compared = True
            if sign not in RELATIONS:
                closed = True
                if sign == "remainder":
                    self.remainder(tokens, start)
                if not sign.endswith(phrases.WITH_OPERAND):
                    self.end_statement()
                    return tokens

    @cython.cfunc
    def opening(self) -> list:
        """Take an "and" that opens a line, and then "maximize" or "minimize", which is the first token."""
        if self.text[self.at] in "aA" and self.puzzle.statements and (word := self.match(phrases.AND)):
            self.at = word.end()
            self.skip(True)
        if self.text[self.at] not in "mM" or self.text[self.at + 3 : self.at + 6].lower() != "imi":
            return []
        if not (goal := self.match(phrases.GOAL)):
            return []
        if self.puzzle.objective:
            raise self.error("a puzzle may have one thing to maximize or minimize, not two")
        self.at = goal.end()
        return [goal[1].lower() + "ze"]

    @cython.cfunc
    def remainder(self, tokens: list, start: cython.Py_ssize_t):
        """Take the word after "remainder". A lone letter there may be 0."""
        signs = [token if isinstance(token, str) else "" for token in tokens]
        if signs not in (["", "/", "", "=", "", "remainder"], ["", "//", "", "=", "", "remainder"]):
            raise BadPuzzle.at(self.text, start, "a remainder follows a plain division, as in ABC / D = EF")
        self.skip(True)
        word = self.word(len(self.text), False)
        if not word:
            raise self.unexpected("the remainder")
        if len(word) > 1 or word[0] in self.puzzle.blanks:
            self.forbid_leading_zero(word)
        tokens.append(word)

    @cython.cfunc
    def end_statement(self):
        self.skip(False)
        start: cython.Py_ssize_t = self.at
        if self.joint() != ";":
            self.at = start
            raise self.unexpected("; or a new line")

    @cython.cfunc
    def operand(self, tokens: list, brackets: list):
        """A word or a number, after any opening brackets and signs."""
        end: cython.Py_ssize_t = len(self.text)
        while self.skip(True) and not is_symbol(self.text[self.at]) and not self.at_point(end):
            start: cython.Py_ssize_t = self.at
            if quoted := self.quoted_number() if self.text[start] in characters.QUOTES else ():
                tokens.append(quoted)
                return
            sign = self.sign()
            if sign == "(":
                brackets.append(start)
                if len(brackets) > DEEPEST:
                    raise BadPuzzle.at(self.text, start, f"brackets are nested more than {DEEPEST:,} deep")
                tokens.append(sign)
            elif sign == "-":
                tokens.append(NEGATE)
            elif self.text[start] in ROOT_SIGNS:
                tokens.append(self.text[start])
            elif sign != "+":
                self.at = start
                break
        word = self.word(end, False)
        tokens.append(word)
        if word:
            self.classify(word)
        if self.at_point(end):
            tokens += self.fraction(end, False)
            self.has_longer_word = True
        elif not word:
            raise self.unexpected("a word or a number")

    @cython.cfunc
    def classify(self, word: tuple):
        """Set a lone letter aside, and keep any other word from starting with 0."""
        first: cython.int = word[0]
        if len(word) == 1 and first >= 0 and self.symbols[first] != "?":
            self.lone_letters.append(word)
        else:
            self.forbid_leading_zero(word)
            self.has_longer_word = self.has_longer_word or first >= 0 or max(word) >= 0

    @cython.cfunc
    def closers(self, tokens: list, brackets: list, compared: cython.bint):
        """Closing brackets, factorial signs and raised exponents."""
        while self.skip(not compared or len(brackets) > 0):
            character: cython.Py_UCS4 = self.text[self.at]
            if character in ")）":
                if not brackets:
                    raise self.error("this bracket was never opened")
                brackets.pop()
                tokens.append(")")
                self.at += 1
            elif character == "!" and self.at_factorial(tokens, compared):
                if self.text[self.at - 1] in SUPERSCRIPTS or tokens[len(tokens) - 1] == FACTORIAL:
                    raise self.error("put brackets round what this is the factorial of")
                tokens.append(FACTORIAL)
                self.at += 1
            elif character >= 128 and character in SUPERSCRIPTS:
                exponent = []
                while self.at < len(self.text) and self.text[self.at] in SUPERSCRIPTS:
                    exponent.append(self.numeral(SUPERSCRIPTS.index(self.text[self.at])))
                    self.at += 1
                tokens += ("^", tuple(exponent))
            else:
                break

    @cython.cfunc
    def at_factorial(self, tokens: list, compared: cython.bint) -> cython.bint:
        """Whether this ! is one. In `A!+B!=CD` it is, since the statement has another."""
        if not self.match("!=(?!=)"):
            return True
        if compared or self.text[self.at - 1].isspace() or tokens[len(tokens) - 1] == FACTORIAL:
            return False
        return FACTORIAL in tokens or bool(self.match(phrases.LATER_FACTORIAL))

    @cython.cfunc
    def joint(self):
        """Take the sign or the phrase that follows an operand, or give None. Any ending gives ";"."""
        if self.at == len(self.text) or self.text[self.at] == "\n":
            return ";"
        start: cython.Py_ssize_t = self.at
        if sign := self.sign():
            return sign
        self.at = start
        if found := self.match(phrases.AND) or self.match(phrases.FULL_STOP):
            sign = ";"
        elif found := self.match(phrases.REMAINDER):
            sign = "remainder"
        elif found := self.match(phrases.COMMA):
            sign = ";"
        elif found := self.match(phrases.PROPERTY):
            sign = phrases.property_token(found)
        elif self.match(r"(?i)is\s"):
            raise self.error(f'after "is" comes {phrases.PROPERTIES}')
        else:
            return None
        self.at = found.end()
        return sign

    @cython.cfunc
    def sign(self):
        """Take the sign that stands here, or give None."""
        character: cython.Py_UCS4 = self.text[self.at]
        following: cython.Py_UCS4 = self.text[self.at + 1] if self.at + 1 < len(self.text) else " "
        if following in "=*/&" and (pair := self.text[self.at : self.at + 2]) in SIGNS:
            self.at += 2
            return SIGNS[pair]
        self.at += 1
        if character in "xX" and following.isspace():
            return "*"
        return ASCII_SIGNS[ord(character)] if character < 128 else SIGNS.get(character)
