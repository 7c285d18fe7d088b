"""The options that `solve`, `fill` and `generate` share, and running a search as they ask."""

import sys
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from letterlock.cli.earlier_results import set_aside
from letterlock.cli.options.paths import OUTPUT, inputs
from letterlock.cli.output import Output
from letterlock.cli.progress import Display
from letterlock.errors import NoSolution
from letterlock.search.options import SearchOptions, check_options
from letterlock.search.output import OutputFile
from letterlock.search.search import Search

_OPTIONS = {
    "every": click.option("--all", "every", is_flag=True, help="List every result."),
    "limit": click.option("-n", "--limit", type=int, metavar="N", help="Stop at N results."),
    "count": click.option("--count", is_flag=True, help="Print only the number of results."),
    "as_json": click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line."),
    "output": click.option("-o", "--output", type=OUTPUT, metavar="FILE", help="Write the results to FILE."),
    "jobs": click.option(
        "-j", "--jobs", type=int, metavar="N", help="Search on N threads.  [default: every core]"
    ),
    "timeout": click.option(
        "--timeout", type=float, metavar="SECONDS", help="Stop searching after this long."
    ),
    "checkpoint": click.option(
        "--checkpoint", type=OUTPUT, metavar="FILE", help="Save the search in FILE, or resume it."
    ),
    "cluster": click.option(
        "--cluster", metavar="ADDRESS", help="Search on the Dask cluster with this scheduler."
    ),
}


def _silence_dask() -> None:
    """Whatever goes wrong on a cluster is reported in one line of ours, not in pages of its log."""
    import logging

    logging.disable()


class Request:
    """What the search options ask for. Print through it, so that results and progress do not mix."""

    def __init__(self, values: dict[str, Any]) -> None:
        """Takes the search options out of a command's values."""
        self.every: bool = values.pop("every")
        self.count: bool = values.pop("count")
        self.as_json: bool = values.pop("as_json")
        self.output = Output(values.pop("output"), inputs())
        self.limit: int | None = values.pop("limit")
        self.options: SearchOptions = {
            "limit": self.limit,
            "jobs": values.pop("jobs"),
            "timeout": values.pop("timeout"),
            "checkpoint": values.pop("checkpoint"),
            "cluster": values.pop("cluster"),
        }
        check_options(self.options)
        if self.output.path and (checkpoint := self.options["checkpoint"]):
            OutputFile(self.output.path).keep_apart_from(checkpoint)
        if self.options["cluster"]:
            _silence_dask()
        self._display = Display()
        if sys.stderr.isatty():
            self.options["progress"] = self._display.update

    @property
    def listing(self) -> bool:
        """Whether `--all`, `-n` or `--count` was given. If none was, the command decides what to show."""
        return self.every or self.count or self.limit is not None

    def run(self, search: Search[Any]) -> None:
        """Count the results under `--count`, or else list them. Raises `NoSolution` if there is none."""
        self.output.expect_text()
        if self.count:
            found = search.count()
            self.show(str(found))
        elif self.output.path and not self.options["checkpoint"]:
            found = self._list_in_file(search, self.output.path)
        else:
            # A checkpoint guards its own file: it refuses to be resumed by any other search.
            found = search.write(self.output.path or self, self.as_json)
        if not found:
            raise NoSolution(search.problem.why_none())

    def _list_in_file(self, search: Search[Any], path: str) -> int:
        """An empty list empties the file, so that old results never pass for new ones. They are kept."""
        with OutputFile(path) as file:
            if not (found := search.write(file, self.as_json)):
                copy = set_aside(path)
                file.write(b"")
                if copy:
                    self.note(f"{path} is now empty, as there are no results. What it held is in {copy}.")
        return found

    def show(self, text: str) -> None:
        """Print a result and a line ending, to the `-o` file if there is one."""
        self.write(f"{text}\n".encode())
        self.flush()

    def note(self, text: str) -> None:
        """Print a line to stderr."""
        self._display.hide()
        click.echo(text, err=True)

    def write(self, data: bytes) -> None:
        # Whatever reads a pipe may print to the same terminal, but most often a long list goes to a file.
        if not self.output.path and sys.stdout.isatty():
            self._display.hide()
        self.output.write(data)

    def flush(self) -> None:
        self.output.flush()

    def close(self) -> None:
        self._display.hide()
        self.output.commit()


def search_options(
    command: Callable[..., Any], without: Sequence[str] = (), writes_puzzles: bool = False
) -> Callable[..., Any]:
    """Add the search options to a command, which gets them as one argument, `request`.

    A command that `writes_puzzles` tells `request.output` itself what to expect.
    """

    @wraps(command)
    def with_request(**values: Any) -> Any:
        values |= dict.fromkeys(without)
        request = Request(values)
        if not writes_puzzles:
            request.output.expect_text()
        try:
            return command(request=request, **values)
        finally:
            request.close()

    decorated: Callable[..., Any] = with_request
    for name, option in reversed(_OPTIONS.items()):
        decorated = decorated if name in without else option(decorated)
    return decorated
