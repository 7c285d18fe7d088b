"""Fast solvers for cryptarithms and crossword grids."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from letterlock.crossword.checking import Report as Report
    from letterlock.crossword.checking import check as check
    from letterlock.crossword.checking import check_stages as check_stages
    from letterlock.crossword.describing import Description as Description
    from letterlock.crossword.describing import describe as describe
    from letterlock.crossword.filling import FillSearch as FillSearch
    from letterlock.crossword.filling import fill as fill
    from letterlock.crossword.fills import Entry as Entry
    from letterlock.crossword.fills import Fill as Fill
    from letterlock.crossword.grid import Grid as Grid
    from letterlock.crossword.grid import Slot as Slot
    from letterlock.crossword.remedies import Remedy as Remedy
    from letterlock.crossword.suggesting import Suggestion as Suggestion
    from letterlock.crossword.suggesting import Suggestions as Suggestions
    from letterlock.crossword.suggesting import suggest as suggest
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
    "BadInput": "errors",
    "BadPuzzle": "cryptarithm.puzzle",
    "Description": "crossword.describing",
    "Entry": "crossword.fills",
    "Fill": "crossword.fills",
    "FillSearch": "crossword.filling",
    "Grid": "crossword.grid",
    "LetterlockError": "errors",
    "NewPuzzle": "cryptarithm.generator",
    "NoSolution": "errors",
    "Progress": "search.watch",
    "Remedy": "crossword.remedies",
    "Report": "crossword.checking",
    "Search": "search.lazy",
    "Slot": "crossword.grid",
    "Solution": "cryptarithm.solution",
    "Stopped": "errors",
    "Suggestion": "crossword.suggesting",
    "Suggestions": "crossword.suggesting",
    "WordList": "words.wordlist",
    "check": "crossword.checking",
    "check_stages": "crossword.checking",
    "describe": "crossword.describing",
    "fill": "crossword.filling",
    "generate": "cryptarithm.generator",
    "solve": "cryptarithm.solver",
    "suggest": "crossword.suggesting",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'letterlock' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"letterlock.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
