"""`letterlock solve --file`: one puzzle a line in, one result a line out."""

from typing import Any

from letterlock.cli import ANSWERED, BAD_INPUT, NO_SOLUTION, STOPPED
from letterlock.cli.options.search import Request
from letterlock.cryptarithm.puzzle import BadPuzzle
from letterlock.cryptarithm.read.files import read_collection
from letterlock.cryptarithm.solution import Solution
from letterlock.cryptarithm.solve import Solutions, decoding, solve
from letterlock.errors import BadInput, NoSolution, Stopped
from letterlock.files import name_of
from letterlock.wording import json_line


def solve_file(
    request: Request, path: str, encoding: str | None, rules: dict[str, Any], message: str | None
) -> int:
    """Every puzzle gets its line, whatever befalls the others. Returns the gravest exit status."""
    if request.options["checkpoint"]:
        raise BadInput("a checkpoint holds one search, so it cannot be used with --file")
    statuses = set()
    for number, text in read_collection(path, encoding):
        lines = _Lines(request, number, text)
        try:
            _solve_one(request, solve(text, **rules, **request.options), message, lines)
        except NoSolution:
            statuses.add(NO_SOLUTION)
            lines.show("0" if request.count else "no solution", {"count": 0})
        except (BadInput, Stopped) as error:
            stopped = isinstance(error, Stopped)
            statuses.add(STOPPED if stopped else BAD_INPUT)
            joint = "," if isinstance(error, BadPuzzle) else ":"
            request.note(f"letterlock: {name_of(path)}, line {number}{joint} {error}")
            remark = "stopped" if stopped else "error"
            lines.show(remark, {remark: str(error)})
    return next((status for status in (BAD_INPUT, STOPPED, NO_SOLUTION) if status in statuses), ANSWERED)


def fields_of(solution: Solution, message: str | None) -> dict[str, object]:
    """A solution for JSON, with what it makes of the digits to decode."""
    return solution.as_dict() | ({} if message is None else {"decoded": solution.decode(message)})


class _Lines:
    """Prints the results of one puzzle, each after the puzzle. A search can write its list to it."""

    def __init__(self, request: Request, number: int, text: str) -> None:
        self._request, puzzle = request, " ".join(text.split())
        if request.as_json:
            self._start = json_line({"line": number, "puzzle": puzzle})[:-1].encode() + b", "
        else:
            self._start = b"" if request.count else f"{puzzle}\t".encode()

    def show(self, text: str, fields: dict[str, object]) -> None:
        self.write(f"{json_line(fields) if self._request.as_json else text}\n".encode())
        self.flush()

    def write(self, data: bytes) -> None:
        # A line of JSON gives up its opening brace, and joins the object that names the puzzle.
        cut = int(self._request.as_json)
        self._request.write(b"".join([self._start + line[cut:] for line in data.splitlines(keepends=True)]))

    def flush(self) -> None:
        self._request.flush()


def _solve_one(request: Request, search: Solutions, message: str | None, lines: _Lines) -> None:
    if request.count:
        if not (found := search.count()):
            raise NoSolution
        lines.show(str(found), {"count": found})
    elif request.listing:
        if not decoding(search, message).write(lines, request.as_json):
            raise NoSolution
    else:
        solution, unique = search.verdict()
        if unique is None:
            raise Stopped(f"stopped before it was known whether {solution.solved} is the only solution")
        decoded = "" if message is None else f"\t{solution.decode(message)}"
        fields = fields_of(solution, message) | {"unique": unique} if request.as_json else {}
        lines.show(f"{solution.solved}{decoded}\t{'unique' if unique else 'not unique'}", fields)
