"""Lists and counts in plain English, for messages."""

from collections.abc import Sequence

from letterlock.crossword.grid import Slot

MOST_SHOWN = 12


def listed(items: Sequence[str]) -> str:
    """Such as "A, B and C"."""
    shown = list(items[:MOST_SHOWN])
    if len(items) > MOST_SHOWN:
        shown.append(f"{len(items) - MOST_SHOWN:,} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))


def names(slots: Sequence[Slot]) -> str:
    return listed([slot.name for slot in slots])


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"
