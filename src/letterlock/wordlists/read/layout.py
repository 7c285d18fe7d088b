"""Works out how a word list is laid out. Each rule asks what most lines of a sample do."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from letterlock.wordlists.read.columns import HEAD_ROWS, find_columns, header_end
from letterlock.wordlists.read.lines import (
    SEPARATORS,
    Layout,
    is_blank,
    is_comment,
    is_number,
    split,
    without_thousands,
)
from letterlock.wordlists.read.summary import starts_with_label

# The sample is the first lines and then lines from all over, since a sorted list starts with its oddities.
FIRST_LINES = 12
SPREAD_LINES = 28
# More than a spreadsheet puts under a list, with the empty rows between them.
SUMMARY_LINES = 12
# In bytes. A window holds a few lines; a list too large to split whole is sampled through windows.
WINDOW = 1000
SMALL_LIST = SPREAD_LINES * WINDOW
# Few lists hold mostly entries of so many words; such lines are more often definitions, or several entries.
SENTENCE_WORDS = 4

NUMBER_IS_SCORE = (
    "the number at the end of each line is read as a score; if it is part of the entry, add ; after it"
)
SEVERAL_A_LINE = "each line is read as several entries"
ONE_ENTRY_A_LINE = "each line is read as one entry, even if it has commas"
SPACES_AND_ALL = "each line is read as one entry, even if it has several words"

_SCORE = r"[-+−]?\d+(?:[.,]\d+)?"
_NUMBERED = r" *(?:\d+[.):]|[-•*])[ \t]+"
_CAPITALS = r"[A-ZÀ-ÞΑ-ΩЁ-Я]{2,}"

# Lines that have no separator, yet hold more than an entry: how most must look, how to rewrite them, and
# the note. The first that fits is taken.
_SPACED_FORMS = [
    (
        rf" *(?=\S+ +\S+ +\S)(?:{_SCORE} +)*[^\W\d][^\s;,|:=]*(?: +{_SCORE})* *",
        r"(?<=\S) +",
        "\t",
        "the list is read as columns with spaces between them",
    ),
    (
        r"[^;\t,|]+?(?: [-–—] |: |=|:-?[\d.]+ *$).*",
        r"^([^\t\n]+?) *(?: [-–—] |[:=]) *",
        r"\1\t",
        "on each line, the entry is the text before the colon, dash or =",
    ),
    (
        rf" *{_SCORE} +[^\W\d][^;\t,|]*",
        rf"^ *({_SCORE}) +",
        r"\1\t",
        "on each line, the entry is the text after the number",
    ),
    (
        rf"{_CAPITALS}(?: {_CAPITALS})*+ +(?=.*[a-zа-я])(?:[^\s;,|]+,? +[^\s\d]|[<{{(\[]).*",
        rf"^({_CAPITALS}(?: {_CAPITALS}\b)*+) +",
        r"\1\t",
        "on each line, the entry is the text in capitals at the start",
    ),
    (
        r"[^\W\d]+ +[^\t\[]*\[[^\t]+\] *|[a-z]{2,} +[A-Z][^\s;,|]* [^\t;|]+",
        r"^([^\W\d]+) +",
        r"\1\t",
        "on each line, the entry is the first word",
    ),
    (
        r"[^;\t,|(]+ \([^()\t]+\) *",
        r"(?<! ) ++\(([^()\t\n]+)\) *$",
        r"\t\1",
        "on each line, the entry is the text before the brackets",
    ),
]


def arrange(data: bytes, *, clues: bool = False) -> tuple[bytes, Layout]:
    """A list's text as a table, line for line, and its layout. Raises ValueError if that is ambiguous.

    With `clues` the list is a puzzle's: `cat, pet` is an entry and its clue, and bare words may have a title.
    """
    sample = _sample(data)
    lines = [line for line in sample if line and not is_comment(line)]
    if not lines or _is_plain(lines):
        return data, Layout()
    if re.match(rb'\s*(\{\s*"|\[ *"|\[\s*[\[{])', data):
        raise ValueError("this is JSON; a list has one entry a line, as WORD or WORD;SCORE")
    if declared := re.fullmatch(r'"?sep=([;\t,|])"?[;\t,| ]*', lines[0], re.IGNORECASE):
        layout = find_columns(sample[sample.index(lines[0]) + 1 :], declared[1], _is_whole(sample, data))
        return data, layout._replace(head=layout.head + 1)
    counted = lines[0].strip().isdecimal()
    flagged = [re.match(r"[^\s;,|/]+/[^\s;]+(\s+\w\w:.*)?\s*$", line) for line in lines[counted:]]
    # Under a first line that counts the stems, fewer flags are proof enough, and one if the count is right.
    is_exact = counted and any(flagged) and lines[0].strip() == str(data.strip().count(b"\n"))
    if is_exact or (len(lines) > 1 and (4 if counted else 2) * sum(map(bool, flagged)) > len(flagged)):
        remark = "this is a Hunspell dictionary; only its stems are read, and some may not be whole words"
        return _rewritten(data, r"[/\t].*| \w\w:.*", ""), Layout(head=int(counted), remarks=(remark,))
    if _most(re.match(_NUMBERED + r"[^\s;,|]", line) for line in lines):
        data, layout = _arrange_rows(_rewritten(data, f"^{_NUMBERED}", ""), clues)
        return data, _remarked(layout, "the number or bullet at the start of each line is ignored")
    return _arrange_rows(data, clues)


def _arrange_rows(data: bytes, clues: bool) -> tuple[bytes, Layout]:
    sample = _sample(data)
    is_whole = _is_whole(sample, data)
    lines = [line for line in sample if line and not is_comment(line)]
    for separator in SEPARATORS:
        if header_end([split(line, separator) for line in lines[: HEAD_ROWS + 1]]):
            return data, find_columns(sample, separator, is_whole)
    # A title has no say.
    body = lines[len(lines) > 1 and not sample[1] :]
    if separator := _commonest(map(_separator_at_score, body), len(body) // 2):
        return data, find_columns(sample, separator, is_whole)
    for shape, pattern, replacement, remark in _SPACED_FORMS:
        if _most(re.fullmatch(shape, line) for line in body):
            data = _rewritten(data, pattern, replacement)
            return data, _remarked(find_columns(_sample(data), "\t", is_whole), remark)
    if _most(re.fullmatch(rf"[^;\t,|]*[^\s;,|] +{_SCORE}\s*", line) for line in body):
        layout = find_columns(sample, " ", is_whole)
        return data, _remarked(layout, NUMBER_IS_SCORE)
    if separator := _separator_of_entries(lines, clues):
        return data, Layout(separator, columns=0, remarks=(SEVERAL_A_LINE,))
    # Prose also has commas, but a space follows them, and in an entry such as "Oh, no" only one word.
    prose = _most(", " in line for line in body)
    comma = "," if prose and clues else ",(?! )|, [^ ]+ " if prose else ",(?! )"
    marks = [re.search(f"[;\t|]|{comma}(?!.*[\t|])", without_thousands(line).strip(" ")) for line in body]
    if separator := _commonest((mark[0][0] for mark in marks if mark), 0 if clues else len(body) // 2):
        return data, find_columns(sample, separator, is_whole)
    if (
        clues
        and sample[0] == lines[0]
        and " " in lines[0].strip()
        and sample[1:2] == [""]
        and all(sample[2:])
    ):
        return data, Layout(head=1, title=lines[0].strip())
    if not prose and _most(line.islower() and len(line.split()) >= SENTENCE_WORDS for line in body):
        return data, Layout(remarks=(SPACES_AND_ALL,))
    return data, Layout(remarks=(ONE_ENTRY_A_LINE,) * prose)


def _sample(data: bytes) -> list[str]:
    """The first lines, lines from all over the rest, and the last lines, with empty rows emptied."""
    if len(data) <= SMALL_LIST:
        lines = _without_empty_end(data.splitlines())
        last = _count_last_lines(lines)
        middle = lines[FIRST_LINES:-last]
        lines[FIRST_LINES:-last] = middle[:: len(middle) // SPREAD_LINES + 1]
    else:
        step = len(data) // (SPREAD_LINES + 1)
        lines = data[: 4 * WINDOW].splitlines()[:FIRST_LINES]
        for start in range(step, SPREAD_LINES * step + 1, step):
            lines += data[start : start + WINDOW].splitlines()[1:2]
        end = _without_empty_end(data[-WINDOW:].splitlines()[1:])
        lines += end[-_count_last_lines(end) :]
    texts = [line[:WINDOW].decode(errors="ignore") for line in lines]
    return ["" if is_blank(text) else text for text in texts]


def _is_whole(sample: list[str], data: bytes) -> bool:
    return len(data) <= SMALL_LIST and len(sample) == len(_without_empty_end(data.splitlines()))


def _count_last_lines(lines: list[bytes]) -> int:
    """How many to sample: any that may be a spreadsheet's summary and the one above, and at least two."""
    texts = (line.decode(errors="ignore") for line in reversed(lines[-SUMMARY_LINES:]))
    summary = takewhile(lambda text: is_blank(text) or is_comment(text) or starts_with_label(text), texts)
    return max(2, len(list(summary)) + 1)


def _without_empty_end(lines: list[bytes]) -> list[bytes]:
    while lines and is_blank(lines[-1].decode(errors="ignore")):
        lines.pop()
    return lines


def _is_plain(lines: list[str]) -> bool:
    """Whether this is the usual list, of `WORD;SCORE` or bare words. It spares compiling any pattern."""
    rows = [line.partition(";") for line in lines]
    plain = [
        entry.isalnum() and score.isdecimal() if mark else entry.isalpha() for entry, mark, score in rows
    ]
    return all(plain[:HEAD_ROWS]) and _most(plain) and not starts_with_label(lines[-1])


def _most(truths: Iterable[object]) -> bool:
    votes = list(map(bool, truths))
    return 2 * sum(votes) > len(votes)


def _commonest(separators: Iterable[str], more_than: int) -> str:
    votes = Counter(filter(None, separators)).most_common(1)
    return votes[0][0] if votes and votes[0][1] > more_than else ""


def _separator_at_score(line: str) -> str:
    """The first separator on a line that sets a number apart, or ""."""
    for separator in sorted(filter(line.__contains__, SEPARATORS), key=line.index):
        cells = split(without_thousands(line) if separator == "," else line, separator)
        if len(cells) > 1 and any(map(is_number, cells)):
            return separator
    return ""


def _separator_of_entries(lines: list[str], clues: bool) -> str:
    """The separator of a list typed as `cat, dog, emu`, on one line or running on over several, or ""."""
    if len(lines) == 1:
        if pair := not clues and re.fullmatch(r"[^\W\d]+([;,])[^\W\d]+\s*", lines[0]):
            return pair[1]
        return next((separator for separator in SEPARATORS if lines[0].count(separator) > 1), "")
    # Without spaces, lines of one width are rather columns.
    comma = ", ?" if len({line.count(",") for line in lines}) > 1 else ", "
    running = rf"\s*([^\s,]+{comma})+[^\s,]+({comma}[^\s,]+|,)\s*"
    return "," if all(re.fullmatch(running, line) for line in lines[:-1]) else ""


def _rewritten(data: bytes, pattern: str, replacement: str) -> bytes:
    text = data.decode().replace("\r\n", "\n").replace("\r", "\n")
    return re.sub(pattern, replacement, text, flags=re.MULTILINE).encode()


def _remarked(layout: Layout, remark: str) -> Layout:
    return layout._replace(remarks=(remark, *layout.remarks))
