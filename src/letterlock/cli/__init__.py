"""The command line: the table of commands, and the one place where errors become exit statuses."""

import errno
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from letterlock import __version__
from letterlock.errors import LetterlockError, NoSolution, Stopped

ANSWERED, NO_SOLUTION, BAD_INPUT, STOPPED, INTERRUPTED = 0, 1, 2, 3, 130

# Each is the `command` of the module of its name, which is imported only to run it.
COMMANDS = {
    "solve": "Solve a cryptarithm, and say whether the solution is unique.",
    "explain": "Solve a cryptarithm step by step, give a hint, and grade it.",
    "generate": "Make cryptarithms with exactly one solution, and worksheets.",
    "fill": "Fill a crossword grid.",
    "design": "Design a grid round theme answers, and fill it.",
    "suggest": "Rank the words for one slot of a grid.",
    "check": "Say whether a grid can be filled, or review a finished puzzle.",
    "crisscross": "Lay out words and their clues as one connected grid.",
    "words": "Search the word lists by pattern, anagram or hidden word.",
    "convert": "Save a crossword in another format, or as a PDF to print.",
    "serve": "Make and solve puzzles on a page in your browser.",
}

EPILOG = """\b
Examples:
  letterlock solve "SEND + MORE = MONEY"
  letterlock design theme.txt -o puzzle.txt
  letterlock fill grid.txt -w mine.dict
  letterlock fill --help

\b
Exit status:
  0 answered, 1 no solution, 2 bad input,
  3 stopped before the answer was known, 130 interrupted

\b
Completion, in the shell's start-up file:
  eval "$(_LETTERLOCK_COMPLETE=bash_source letterlock)"
  eval "$(_LETTERLOCK_COMPLETE=zsh_source letterlock)"
  _LETTERLOCK_COMPLETE=fish_source letterlock | source
"""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"no command {cmd_name!r}; the commands are {', '.join(COMMANDS)}")
        command: click.Command = import_module(f"letterlock.cli.commands.{cmd_name}").command
        command.name, command.short_help = cmd_name, COMMANDS[cmd_name]
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        # Left to itself, click would exit with 1, which here means "no solution".
        try:
            value = super().invoke(ctx)
            sys.stdout.flush()
            return value
        except OSError as error:
            if not _is_closed_pipe(error):
                raise
            ctx.exit(ANSWERED)


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument, and unlike a bad file name it has no path."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


@click.group(cls=Commands, epilog=EPILOG, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="letterlock %(version)s")
def letterlock() -> None:
    """Make and solve crosswords and cryptarithms."""


def _report(message: object, status: int) -> int:
    with suppress(OSError):
        click.echo(f"letterlock: {message}", err=True)
    return status


def run(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    try:
        # On Windows, click would take the * and ? of a puzzle or a pattern for the names of files.
        status = letterlock.main(arguments, "letterlock", standalone_mode=False, windows_expand_args=False)
        return int(status or ANSWERED)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return BAD_INPUT
    except click.ClickException as error:
        return _report(" ".join(error.format_message().split()), BAD_INPUT)
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except NoSolution as error:
        return _report(error, NO_SOLUTION)
    except Stopped as error:
        return _report(error, STOPPED)
    except LetterlockError as error:
        return _report(error, BAD_INPUT)
    except MemoryError:
        return _report("stopped: out of memory", STOPPED)
    except OSError as error:
        return _report(f"stopped: {error}", STOPPED)
    except Exception:
        # A fault of ours. Python's own status for it would be 1, and pass for "no solution".
        sys.excepthook(*sys.exc_info())
        return STOPPED
