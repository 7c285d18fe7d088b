"""Raises the number of theme words in a fill, one at a time."""

from collections.abc import Iterator
from contextlib import suppress

from letterlock.crossword.compile.decoder import Decoder
from letterlock.crossword.compile.model import Model, NoFill
from letterlock.crossword.searches.first_fill import hunt, seed_for
from letterlock.errors import Stopped
from letterlock.search.watch import Watch

# For a first fill, one more theme word is given up after this many rounds. A word that takes longer to
# squeeze in costs some ten weak entries.
FIRST_FILL_ROUNDS = 20


def themed(decoder: Decoder, record: bytes) -> int:
    """How many of the model's theme words the fill uses."""
    puzzle = decoder.puzzle
    used = set(decoder.words(record).values()) if puzzle.theme else ()
    return sum(
        puzzle.vocabulary.spelling(length, entry) in used
        for length, entry, needed in puzzle.model.wishes
        if not needed
    )


def climb(
    decoder: Decoder, model: Model, record: bytes, watch: Watch, jobs: int, most_rounds: int, seed: int
) -> Iterator[bytes | None]:
    """Fills with ever more theme words than this one; then None, if it is proven that none has more."""
    while True:
        quota = themed(decoder, record) + 1
        outcome = hunt(model._replace(quota=quota), watch, seed_for(seed, quota), jobs, most_rounds)
        if not isinstance(outcome, bytes):
            yield from [None] if outcome is NoFill.IMPOSSIBLE else []
            return
        yield (record := outcome)


def most_themed(
    decoder: Decoder, model: Model, record: bytes, watch: Watch, jobs: int, most_rounds: int, seed: int
) -> tuple[bytes, Model]:
    """The last fill of a climb, and the model with a rule that keeps that many theme words."""
    with suppress(Stopped):
        for better in climb(decoder, model, record, watch, jobs, most_rounds, seed):
            record = better or record
    return record, model._replace(quota=themed(decoder, record))
