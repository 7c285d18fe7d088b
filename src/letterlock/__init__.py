"""Fast solvers for cryptarithms and crossword grids."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from letterlock.crossword.grid import Grid as Grid
    from letterlock.crossword.grid import Slot as Slot
    from letterlock.cryptarithm.generator import NewPuzzle as NewPuzzle
    from letterlock.cryptarithm.generator import generate as generate
    from letterlock.cryptarithm.puzzle import BadPuzzle as BadPuzzle
    from letterlock.cryptarithm.solution import Solution as Solution
    from letterlock.cryptarithm.solver import solve as solve
    from letterlock.errors import BadInput as BadInput
    from letterlock.errors import LetterlockError as LetterlockError
    from letterlock.errors import NoSolution as NoSolution
    from letterlock.errors import Stopped as Stopped
    from letterlock.search.lazy import Search as Search
    from letterlock.search.watch import Progress as Progress
    from letterlock.words.wordlist import WordList as WordList

# Each name is imported on first use, so that a command pays for one solver only.
_HOMES = {
    "NewPuzzle": "cryptarithm.generator",
    "generate": "cryptarithm.generator",
    "BadPuzzle": "cryptarithm.puzzle",
    "Solution": "cryptarithm.solution",
    "solve": "cryptarithm.solver",
    "BadInput": "errors",
    "Grid": "crossword.grid",
    "LetterlockError": "errors",
    "NoSolution": "errors",
    "Progress": "search.watch",
    "Search": "search.lazy",
    "Slot": "crossword.grid",
    "Stopped": "errors",
    "WordList": "words.wordlist",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'letterlock' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"letterlock.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
