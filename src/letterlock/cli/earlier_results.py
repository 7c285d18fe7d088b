"""Keeps what an `-o` file held, when a list that has no results is about to empty it."""

import os
from itertools import chain, count

from letterlock.errors import Stopped


def set_aside(path: str) -> str | None:
    """Copies a file to a new one beside it, such as fills.earlier.txt, and returns that name.

    Returns None if there is nothing to lose.
    """
    if not (os.path.isfile(path) and os.path.getsize(path)):
        return None
    # Every command loads this module, and few need the 2 ms that this import takes.
    import shutil

    stem, ending = os.path.splitext(os.path.realpath(path) if os.path.islink(path) else path)
    marks = chain([""], (f"-{number}" for number in count(2)))
    names = (f"{stem}.earlier{mark}{ending}" for mark in marks)
    try:
        return shutil.copy2(path, next(name for name in names if not os.path.lexists(name)))
    except OSError as error:
        raise Stopped(
            f"stopped: there are no results, but {path} still holds what it did, "
            f"since no copy could be made beside it: {error.strerror}"
        ) from error
