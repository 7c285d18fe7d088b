"""Every fill of a puzzle, as a problem for the driver."""

from collections.abc import Iterable
from contextlib import closing
from functools import cached_property
from typing import Any

from letterlock.crossword.fills import Fill
from letterlock.crossword.hunting import ROUND, rounds
from letterlock.crossword.puzzle import Puzzle
from letterlock.crossword.records import Reader
from letterlock.search.engine import WHOLE, Engine, Problem
from letterlock.search.watch import Watch

# The hunt for a guide may take this share of what the whole search is estimated to take...
GUIDE_SHARE = 0.01
# ...and this many rounds at most, a minute or so: a grid that holds out longer is one for the sweep.
MOST_GUIDE_ROUNDS = 6000
# The estimate comes from a trial sweep, which gets this part of each round.
TRIAL = ROUND // 10


class FillProblem(Problem[Fill]):
    def __init__(self, puzzle: Puzzle, seed: int) -> None:
        self.puzzle, self.seed = puzzle, seed
        self._guide: bytes | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "reader"}

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.puzzle)

    def prepare(self, watch: Watch, jobs: int) -> bool:
        """Hunt for a fill to guide the sweep, which on a large grid could not find one by itself."""
        if self.puzzle.obstacle:
            return False
        trial = None
        with closing(rounds(self.puzzle.design, self.seed, jobs)) as outcomes:
            for done, outcome in enumerate(outcomes):
                if outcome is not None:
                    self._guide = outcome if isinstance(outcome, bytes) else None
                    return bool(outcome)
                watch.check(note="looking for a first fill")
                if not trial:
                    trial = self.engine(False)
                    trial.start(*WHOLE)
                trial.advance(TRIAL)
                swept = 1 - sum(share for _, share in trial.remainder())
                if done and (swept * ROUND * jobs >= GUIDE_SHARE * TRIAL or done >= MOST_GUIDE_ROUNDS):
                    break
        return True

    def engine(self, keep: bool) -> Engine:
        from letterlock.crossword.kernel.sweep import Sweep

        return Sweep(self.puzzle.design, keep, self._guide)

    def decode(self, count: int, records: bytes) -> Iterable[Fill]:
        return self.reader.fills(count, records)

    def render(self, count: int, records: bytes, as_json: bool) -> bytes:
        return (self.reader.json if as_json else self.reader.text)(count, records).encode()

    def identity(self) -> dict[str, str]:
        from hashlib import sha256

        def digest(*parts: object) -> str:
            return sha256(ascii(parts).encode()).hexdigest()

        grid, vocabulary = self.puzzle.grid, self.puzzle.vocabulary
        words = sha256(digest(vocabulary.alphabet, sorted(self.puzzle.needs.items())).encode())
        for length, text in vocabulary.texts.items():
            words.update(text.encode("utf-8", "surrogatepass"))
            words.update(vocabulary.scores[length])
        # Only the rules in use are named, so that a later release can add others.
        rules = self.puzzle.rules
        used = [
            (name, value) for name, value in rules._asdict().items() if value != rules._field_defaults[name]
        ]
        return {
            "grid": digest(grid.cells, [slot.cells for slot in grid.slots]),
            "word list": words.hexdigest(),
            "rules": digest(sorted(used), self.puzzle.words.language),
        }

    def why_none(self) -> str:
        from letterlock.crossword.obstacles import propagated_obstacle

        obstacle = self.puzzle.obstacle or propagated_obstacle(self.puzzle.design)
        return f"no fill: {obstacle.reason}" if obstacle else "no fill: every way was tried"
