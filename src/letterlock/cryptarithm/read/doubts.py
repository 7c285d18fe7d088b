"""Characters that have two meanings: `*` as a sign or a blank, `x` as a sign or a letter, and a closing `?`.

Each rewriting keeps the text's length, so that an error still names the right column.
"""

import re
from collections.abc import Iterator

from letterlock.cryptarithm.puzzle import BadPuzzle
from letterlock.cryptarithm.read.characters import BOXES, QUOTES, ROOT_SIGNS, signs_for
from letterlock.cryptarithm.read.words import is_invisible, is_symbol

_ARITHMETIC = rf"[{signs_for('+', '-', '*', '/', '%', '^')}²³!√∛]|\s[xX]\s"
_SMALL_X = "(?<![a-z])x(?![a-z])"
_X_AT_DIGIT = r"(?<=\w)[xX](?=\d)|(?<=\d)[xX](?=\w)"
_X_IN_WORD = r"(?<=\w)[xX](?=\w)|(?<!\w)[xX](?=\w+ *\n *[-_=─—]{2})"
"""Inside a word, or at the start of the row above a rule."""
_SHAPES = "[■▢-◿★☆]"
# A word has few places where an X could have been meant as a sign.
MOST_READINGS = 4


def with_plain_signs(text: str, start: int = 0) -> str:
    """The text with `?` for each star that is a blank and `×` for each x that is a sign, from `start` on."""
    if "x" in text and _small_x_is_sign(text, start):
        text = text[:start] + re.sub(_SMALL_X, "×", text[start:])
    if "*" in text:
        runs = list(re.compile(r"\*+").finditer(text, start))
        if not all(_may_be_sign(text, *run.span()) for run in runs):
            return _with_blanks(text, runs)
    return text


def _neighbour(text: str, at: int, step: int) -> str:
    """The nearest character that shows, from `at` on in one direction; empty if there is none."""
    while 0 <= at < len(text) and (text[at].isspace() or is_invisible(text[at])):
        at += step
    return text[at] if 0 <= at < len(text) else ""


def _ends_operand(character: str) -> bool:
    return bool(character) and (is_symbol(character) or character in f")）!.…⁰¹²³⁴⁵⁶⁷⁸⁹\u0305{QUOTES}")


def _starts_operand(character: str) -> bool:
    return bool(character) and (
        is_symbol(character) or character in f"(（.{QUOTES}" or character in ROOT_SIGNS
    )


def _small_x_is_sign(text: str, start: int) -> bool:
    """True of a small x among capitals, if it has an operand on each side wherever it stands."""
    capitals = re.sub(rf"{_SMALL_X}|\b(?:[a-z]{{2,}}|[ar](?=\s))\b", "", text[start:])
    return capitals.isupper() and all(
        _ends_operand(_neighbour(text, x.start() - 1, -1))
        and _starts_operand(_neighbour(text, x.end(), 1))
        and text[x.start() - 1].isspace() == text[x.end()].isspace()
        for x in re.compile(_SMALL_X).finditer(text, start)
    )


def _may_be_sign(text: str, start: int, end: int) -> bool:
    if end - start > 2 or not _ends_operand(_neighbour(text, start - 1, -1)):
        return False
    if text[start - 1].isspace() and (following := _neighbour(text, end, 1)) and following != "*":
        # Left to the parser, which knows what is missing from `A * = B`.
        return True
    negative = re.compile(rf"\s*[{signs_for('-')}]\S").match(text, end)
    return bool(negative) or _starts_operand(_neighbour(text, end, 1))


def _with_blanks(text: str, runs: list[re.Match[str]]) -> str:
    """Where stars are blanks, one is a sign only if it stands alone after an operand."""
    characters, inner = list(text), -1
    for run in runs:
        start, end = run.span()
        before = start - 1
        while before >= 0 and text[before] in " \t\u00a0":
            before -= 1
        alone = before < start - 1 and text[end : end + 1].isspace() and end - start <= 2
        if not (alone and before >= 0 and _ends_operand(characters[before])):
            characters[start:end] = "?" * (end - start)
            inner = start if inner < 0 and _may_be_sign(text, start, end) else inner
    rewritten = "".join(characters)
    if inner >= 0 and not re.search(_ARITHMETIC, rewritten):
        reason = "this * may be a sign or a blank; write × for the sign, or ? for the blanks"
        raise BadPuzzle.at(text, inner, reason)
    return rewritten


def check_boxes(text: str) -> None:
    """Among other shapes, an empty box is as often a letter as a blank."""
    if (box := re.search(f"[{BOXES}]", text)) and re.search(_SHAPES, text.replace("☐", "")):
        reason = (
            f"among other shapes, {box[0]} may be a blank or a letter; write ? for a blank, or ■ for a letter"
        )
        raise BadPuzzle.at(text, box.start(), reason)


def may_have_other_readings(text: str) -> bool:
    """A quick test, since most puzzles have none."""
    if "X" in text and ("+" not in text or (re.search(r"\d", text) and re.search(_X_AT_DIGIT, text))):
        return True
    return "?" in text or "？" in text or "!" in text or "x" in text or text.count("=") > 2


def other_readings(text: str) -> Iterator[tuple[str, BadPuzzle]]:
    """What the user may have meant instead, each with the error to raise if only that has a solution."""
    body = text.rstrip()
    bare = body.rstrip("?？!")
    mark = body[len(bare) :][:1]
    if mark and mark not in bare and bare[-2:].isalpha():
        meaning = "a factorial" if mark == "!" else "a blank"
        reason = f"there is no solution if this {mark} is {meaning}; leave it out if it ends a sentence"
        yield bare, BadPuzzle.at(text, len(bare), reason)
    if "\n" in body and "x" in text and (first := re.search(r"xx|(?<=\d)x", text)):
        reason = "there is no solution if x is a letter, the same digit everywhere; write ? for a blank"
        yield (
            re.sub(r"x(?! +\S+$)|(?<=\S)x", "?", text, flags=re.M),
            BadPuzzle.at(text, first.start(), reason),
        )
    if "x" in text or "X" in text:
        yield from _with_times_signs(text)
    if text.count("=") > 2 and (step := re.match(r"\s*\w+ *[/÷] *\w+ *= *\w+ (?=[-−–])", text)):
        reason = "there is no solution if this is one equation; in a long division, put ; before each -"
        yield re.sub(r" (?=[-−–])", ";", text), BadPuzzle.at(text, step.end(), reason)


def _with_times_signs(text: str) -> Iterator[tuple[str, BadPuzzle]]:
    """The readings in which an X multiplies. Beside other signs, it must touch a digit to be doubted."""
    pattern = _X_AT_DIGIT if re.search(_ARITHMETIC, re.sub(r"-{2,}", "", text)) else _X_IN_WORD
    signs = list(re.finditer(pattern, text))
    for x in signs[:MOST_READINGS]:
        reason = f"there is no solution if this {x[0]} is a letter; write * to multiply"
        error = BadPuzzle.at(text, x.start(), reason)
        yield f"{text[: x.start()]}×{text[x.end() :]}", error
        if x is signs[0] and len(signs) > 1:
            yield re.sub(pattern, "×", text), error
