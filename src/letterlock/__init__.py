"""Fast solvers for cryptarithms and crossword grids."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from letterlock.crossword.advice.checking import Report as Report
    from letterlock.crossword.advice.checking import check as check
    from letterlock.crossword.advice.checking import check_stages as check_stages
    from letterlock.crossword.advice.describing import Description as Description
    from letterlock.crossword.advice.describing import describe as describe
    from letterlock.crossword.advice.remedies import Remedy as Remedy
    from letterlock.crossword.advice.suggesting import Suggestion as Suggestion
    from letterlock.crossword.advice.suggesting import Suggestions as Suggestions
    from letterlock.crossword.advice.suggesting import suggest as suggest
    from letterlock.crossword.filling import FillSearch as FillSearch
    from letterlock.crossword.filling import fill as fill
    from letterlock.crossword.fills import Entry as Entry
    from letterlock.crossword.fills import Fill as Fill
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
    "BadInput": "errors",
    "BadPuzzle": "cryptarithm.puzzle",
    "Description": "crossword.advice.describing",
    "Entry": "crossword.fills",
    "Fill": "crossword.fills",
    "FillSearch": "crossword.filling",
    "Grid": "crossword.grid",
    "LetterlockError": "errors",
    "NewPuzzle": "cryptarithm.generator",
    "NoSolution": "errors",
    "Progress": "search.watch",
    "Remedy": "crossword.advice.remedies",
    "Report": "crossword.advice.checking",
    "Search": "search.lazy",
    "Slot": "crossword.grid",
    "Solution": "cryptarithm.solution",
    "Stopped": "errors",
    "Suggestion": "crossword.advice.suggesting",
    "Suggestions": "crossword.advice.suggesting",
    "WordList": "words.wordlist",
    "check": "crossword.advice.checking",
    "check_stages": "crossword.advice.checking",
    "describe": "crossword.advice.describing",
    "fill": "crossword.filling",
    "generate": "cryptarithm.generator",
    "solve": "cryptarithm.solver",
    "suggest": "crossword.advice.suggesting",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'letterlock' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"letterlock.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
