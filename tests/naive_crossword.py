"""The oracle for crosswords: try every word in every slot, and apply the rules to the finished grid."""

import random
from collections import Counter
from fnmatch import fnmatchcase
from itertools import combinations

from letterlock import Grid

LETTERS = "ABC"


def fills(grid, scores, *, min_score=1, ban=(), require=(), theme=(), slots=None, **rules):
    """Each fill's rows, with its total score and its words. `slots` names the only slots that exist."""
    usable = {word for word, score in scores.items() if score >= min_score} | {*require, *theme}
    only = rules.get("only")
    chosen = {cell for name in only or () for cell in grid.slot(name).cells}

    def is_unfilled(cell):
        return grid[cell] == "*" or (only and cell not in chosen and grid[cell][0] in ".[")

    def candidates(slot):
        pattern = "".join({".": "?", "*": "?"}.get(grid[cell], grid[cell]) for cell in slot.cells)
        words = set(rules.get("slot_words", {}).get(slot.name, usable)) - set(ban)
        extra = rules.get("patterns", {}).get(slot.name, "*")
        return [word for word in sorted(words) if fnmatchcase(word, pattern) and fnmatchcase(word, extra)]

    typed, loose, plain = [], [], []
    for slot in grid.slots:
        if all(grid[cell].isalnum() for cell in slot.cells):
            typed.append("".join(grid[cell] for cell in slot.cells))
        elif slots is not None and slot.name not in slots:
            continue
        elif not any(map(is_unfilled, slot.cells)):
            plain.append(slot)
        elif any(grid[cell][0] in ".[" and not is_unfilled(cell) for cell in slot.cells) or (
            not only and any(grid[cell] != "*" for cell in slot.cells)
        ):
            loose.append(slot)
    order, found = plain + loose, {}
    options = list(map(candidates, order))

    def extend(letters, words):
        if len(words) == len(order):
            placed = words[: len(plain)]
            if obeys(placed, typed, require, theme, rules):
                total = sum(scores.get(word, 50) for word in placed) + sum(
                    scores.get(word, 0) for word in typed
                )
                found[grid.with_cells(letters).rows] = total, dict(zip(plain, placed, strict=True))
            return
        for word in options[len(words)]:
            new = dict(letters)
            pairs = zip(order[len(words)].cells, word, strict=True)
            if all(is_unfilled(cell) or new.setdefault(cell, letter) == letter for cell, letter in pairs):
                extend(new, [*words, word])

    extend({}, [])
    return found


def obeys(placed, typed, require, theme, rules):
    pairs = [*combinations(placed, 2), *((word, other) for word in placed for other in typed)]
    if most := rules.get("max_shared"):
        for word, other in pairs:
            if any(word[at : at + most + 1] in other for at in range(len(word) - most)):
                return False
    if listed := rules.get("listed"):
        return Counter(placed) == Counter(listed) - Counter(typed)
    used = {*placed, *typed}
    return (
        (rules.get("allow_repeats") or all(word != other for word, other in pairs))
        and used >= set(require)
        and len(used & set(theme)) >= rules.get("min_theme", 0)
    )


def random_word(generator, length=None):
    return "".join(generator.choices(LETTERS, k=length or generator.randint(2, 4)))


def random_puzzle(seed, steered=True, tokens=("#", "#", "#", "A", "B", "[AC]", "*")):
    """A small grid, a scored list and some rules."""
    generator = random.Random(seed)
    while True:
        height, width = generator.randint(2, 4), generator.randint(2, 4)
        cells = [
            [generator.choice(tokens) if generator.random() < 0.35 else "." for _ in range(width)]
            for _ in range(height)
        ]
        if 2 <= len((grid := Grid(cells)).slots) <= 6:
            break
    scores = {
        random_word(generator): generator.choice([10, 30, 50, 55, 90])
        for _ in range(generator.randint(15, 45))
    }
    names = [slot.name for slot in grid.slots]
    theme = sorted({random_word(generator) for _ in range(4)})
    possible = {
        "allow_repeats": {"allow_repeats": True},
        "min_score": {"min_score": 30},
        "ban": {"ban": generator.sample(sorted(scores), 3)},
        "require": {"require": [random_word(generator, len(generator.choice(grid.slots).cells))]},
        "theme": {"theme": theme, "min_theme": generator.randint(0, min(2, len(theme)))},
        "max_shared": {"max_shared": generator.randint(1, 2)},
        "patterns": {
            "patterns": {generator.choice(names): generator.choice(["*A*", "[AB]*", "*B*C", "?*[!C]"])}
        },
        "slot_words": {"slot_words": {generator.choice(names): [random_word(generator) for _ in range(20)]}},
        "only": {"only": generator.sample(names, 2)},
    }
    rules = {}
    for options in possible.values():
        if steered and generator.random() < 0.2:
            rules |= options
    if set(rules.get("ban", ())) & set(rules.get("require", ())):
        del rules["ban"]
    return grid, scores, rules
