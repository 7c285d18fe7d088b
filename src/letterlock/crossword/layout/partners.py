"""Pairs theme answers off for symmetric places, and says what would work when they cannot be."""

from collections import Counter
from collections.abc import Sequence

from letterlock.crossword.layout.answers import Answer, spelled
from letterlock.crossword.layout.plan import MIRROR
from letterlock.errors import BadInput
from letterlock.wording import listed

Group = tuple[Answer, ...]
"""An answer and its partner, or an answer alone."""


def pair_off(answers: Sequence[Answer], symmetry: str, height: int, width: int) -> list[Group]:
    """The groups from the top down, as near to the given order as the lengths allow.

    An answer that is alone goes in the middle of a row: under rotational symmetry, of the middle row.
    """
    if answers and symmetry not in ("rotational", MIRROR, "none"):
        raise BadInput(
            f"theme answers go across, which {symmetry} symmetry cannot pair; try --style themeless"
        )
    groups = _groups(answers, symmetry, width)
    if lone := _misfits(groups, symmetry, height, width):
        raise BadInput(_refusal(answers, lone, symmetry, height, width))
    return groups


def _groups(answers: Sequence[Answer], symmetry: str, width: int) -> list[Group]:
    left, groups = list(answers), list[Group]()
    while left:
        answer = left.pop(0)
        partners = [other for other in left if len(other) == len(answer)]
        if symmetry == "rotational":
            partners = partners[-1:]
        else:
            side_by_side = symmetry == MIRROR and (width - len(answer)) % 2 and 2 * len(answer) < width
            partners = partners[:1] if side_by_side else []
        left = [other for other in left if other not in partners]
        groups.append((answer, *partners))
    return sorted(groups, key=len, reverse=True) if symmetry == "rotational" else groups


def _misfits(groups: Sequence[Group], symmetry: str, height: int, width: int) -> list[Answer]:
    """The answers that have neither a partner nor a place in the middle."""
    lone = [group[0] for group in groups if len(group) == 1 and symmetry != "none"]
    centred = [answer for answer in lone if (width - len(answer)) % 2 == 0]
    if symmetry == "rotational":
        centred = centred[: height % 2]
    return [answer for answer in lone if answer not in centred]


def _refusal(answers: Sequence[Answer], lone: list[Answer], symmetry: str, height: int, width: int) -> str:
    def works(symmetry: str, height: int, width: int) -> bool:
        fitting = max(map(len, answers)) <= width
        return fitting and not _misfits(_groups(answers, symmetry, width), symmetry, height, width)

    parity = "odd" if width % 2 else "even"
    if symmetry == MIRROR:
        names = listed([f"{spelled(answer)} ({len(answer)})" for answer in lone])
        fault = f"{names} cannot be centred in a row of {width}, as left-right symmetry needs"
        cures = [f"answers of {parity} lengths"]
    else:
        counts = Counter(map(len, answers))
        odd = [group[0] for group in _groups(answers, symmetry, width) if len(group) == 1]
        names = listed([f"{spelled(answer)} ({len(answer)})" for answer in odd])
        fault = f"{names} {'lacks a partner' if len(odd) == 1 else 'lack partners'} of the same length"
        if len(odd) > len(lone):
            fault += ", and only one answer can take the middle row"
        cures = [f"another answer of {' and one of '.join(str(len(answer)) for answer in lone)} letters"]
        if len(odd) == 2:
            cures.append(f"one of {len(odd[0])} letters in place of {spelled(odd[1])}")
        elif len(odd) == 1 and height % 2:
            which = spelled(odd[0]) if counts[len(odd[0])] == 1 else f"one of those of {len(odd[0])}"
            cures.append(f"an answer of {parity} length in place of {which}, for the middle row")
    sizes = [(height, width + 1), (height, width - 1), (height + 1, width)]
    cures += [f"--size {rows}x{columns}" for rows, columns in sizes if works(symmetry, rows, columns)][:1]
    cures += ["--symmetry left-right"] * works(MIRROR, height, width)
    cures += ["--symmetry rotational"] * works("rotational", height, width)
    return f"{fault}. What would work: {'; '.join(cures)}; or --style themeless"
