"""Finds the heading of a list in columns, and which column holds the entries, the scores and the clues."""

from itertools import pairwise

from letterlock.wording import listed
from letterlock.wordlists.read.lines import (
    ABSENT,
    NO_SCORE,
    Layout,
    Row,
    cells_in,
    is_comment,
    is_number,
    split,
    value_of,
)
from letterlock.wordlists.read.summary import label_of, summary_rows
from letterlock.wordlists.spelling import spell

# What a header row calls its columns, the surest name first.
ENTRY_HEADS = ("word", "words", "entry", "entries", "answer", "answers", "term", "phrase", "fill", "name")
SCORE_HEADS = ("score", "scores", "rating", "points", "value", "weight", "quality")
CLUE_HEADS = ("clue", "clues", "hint", "question", "definition", "meaning", "description", "translation")
OTHER_HEADS = ("comment", "note", "notes", "id", "length", "category", "type", "symbol")

# A header is looked for this far down, below a title.
HEAD_ROWS = 5

CLUES_ONLY = "the list has no scores; the text after each entry is read as its clue"


def header_end(rows: list[Row]) -> int:
    """How many rows run up to and include one that names the columns, or 0. Only titles stand above it."""
    known = {*ENTRY_HEADS, *SCORE_HEADS, *CLUE_HEADS, *OTHER_HEADS}
    for index, row in enumerate(rows[:HEAD_ROWS]):
        names = {cell.lower() for cell in row if cell}
        if names.intersection(ENTRY_HEADS) and (names & known).difference(ENTRY_HEADS):
            is_highest = all(sum(map(bool, above)) < len(names) for above in rows[:index])
            return index + 1 if is_highest and (rows[index + 1 :] or names <= known) else 0
    return 0


def find_columns(sample: list[str], separator: str, is_whole: bool) -> Layout:
    """The layout of a list from these lines, which are all that it has if the sample `is_whole`.

    Raises ValueError if more than one column could hold the scores.
    """
    lines = [line for line in sample if not is_comment(line)]
    table = [split(line, separator) for line in lines]
    rows = [row for row in table if any(row)]
    if not rows:
        return Layout(separator)
    head = _count_head_rows(rows)
    names = [name.lower() for name in rows[head - 1]] if head else []
    alone = sum(map(bool, rows[0])) == 1
    if not head and alone and len(rows) > 1 and not any(table[table.index(rows[0]) + 1]):
        head = int(" " in "".join(rows[0]) or all(sum(map(bool, row)) > 1 for row in rows[1:]))
    summary, alike = summary_rows(table, head, is_whole)
    end = len(rows) - len(summary)
    layout = _name_columns(rows[head:end] or rows, names)
    return layout._replace(
        separator=separator,
        head=head,
        summary=tuple([line for line, row in zip(lines, table, strict=True) if any(row)][end:]),
        title="".join(rows[0]) if head and alone else "",
        remarks=(*layout.remarks, *map(_doubt, alike)),
    )


def _doubt(row: Row) -> str:
    return f"{label_of(row)!r} is read as an entry; if that row sums up the list, put an empty row above it"


def _count_head_rows(rows: list[Row]) -> int:
    if end := header_end(rows):
        return end
    for index, row in enumerate(rows[:HEAD_ROWS]):
        if any(map(is_number, row)) and sum(map(bool, row)) > 1:
            # In any language, a header has words where the next row has numbers.
            above = rows[index - 1] if index else []
            pairs = zip(above, row, strict=False)
            names = [name for name, cell in pairs if is_number(cell)]
            is_named = len(above) == len(row) and all(
                n[:1].isalpha() and n.upper() not in NO_SCORE for n in names
            )
            return index if is_named else 0
    return 0


def _name_columns(rows: list[Row], names: Row) -> Layout:
    widths = [len(row) for row in rows if len(row) > 1] or [2]
    columns = len(names) or max(sorted(set(widths)), key=widths.count)
    filled = [column for column in range(columns) if cells_in(rows, column)]
    numeric = [c for c in filled if 2 * sum(map(is_number, cells_in(rows, c))) >= len(cells_in(rows, c))]
    textual = [column for column in filled if column not in numeric]
    # Entries may be numbers themselves.
    are_numbers = not textual or (numeric == [0, 1] and not _counts_rows(rows, 0))
    entry = _named(names, ENTRY_HEADS, 0 if are_numbers else textual[0])
    clue = _named(names, CLUE_HEADS, next((column for column in textual if column > entry), ABSENT))
    named = {column for column, name in enumerate(names) if name in CLUE_HEADS + OTHER_HEADS}
    scores = [c for c in numeric if c not in (entry, *named) and not (c < entry and _counts_rows(rows, c))]
    if len(scores) > 1:
        scores = [column for column in scores if not _is_id_or_length(rows, column, entry)] or scores
    score = _named(names, SCORE_HEADS, ABSENT)
    remark = ""
    if score == ABSENT and len(scores) > 1:
        raise ValueError(
            f"columns {listed([str(column + 1) for column in scores])} could each hold the scores; "
            'name the columns in a first row, with "word" and "score"'
        )
    if score == ABSENT and scores:
        score = scores[0]
        if (entry, score) != (0, 1) and not names:
            remark = f"entries are read from column {entry + 1}, and scores from column {score + 1}"
    elif score == ABSENT and not names:
        score = ABSENT if entry + 1 in textual else entry + 1
        remark = CLUES_ONLY * (clue != ABSENT)
    return Layout(
        "", entry, score, ABSENT if clue == score else clue, columns, remarks=(remark,) * bool(remark)
    )


def _counts_rows(rows: list[Row], column: int) -> bool:
    """Whether a column starts 1, 2, 3 or 0, 1, 2."""
    start = cells_in(rows, column)[:5]
    return len(start) > 1 and start in (list("01234")[: len(start)], list("12345")[: len(start)])


def _is_id_or_length(rows: list[Row], column: int, entry: int) -> bool:
    pairs = [(row[column], row[entry]) for row in rows if len(row) > max(column, entry)]
    numbers = [value_of(cell) for cell, _ in pairs if is_number(cell)]
    if column < entry and all(before < after for before, after in pairwise(numbers)):
        return True
    return all(cell in (str(len(word)), str(len(spell(word)))) for cell, word in pairs)


def _named(names: Row, heads: tuple[str, ...], otherwise: int) -> int:
    return next((names.index(head) for head in heads if head in names), otherwise)
