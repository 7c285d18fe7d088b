"""Imports go one way, and a short command loads nothing that only a long one needs."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import letterlock

PACKAGE = Path(letterlock.__file__).parent
BASE = {"errors", "kernels"}
SHARED = {"search", "words"} | BASE
SOLVERS = {"cryptarithm", "crossword"} | SHARED
MAY_IMPORT = {
    "errors": set(),
    "kernels": {"errors"},
    "search": BASE,
    "words": BASE,
    "cryptarithm": SHARED,
    "crossword": SHARED,
    "web": SOLVERS,
    "cli": SOLVERS | {"web"},
    "__init__": SOLVERS,
    "__main__": {"cli"},
}
SOURCES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*") if path.suffix in {".py", ".pyi"})


def imported_names(source):
    """Every dotted name that a file imports, in functions and through `cython.cimports` too."""
    for node in ast.walk(ast.parse((PACKAGE / source).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            folder = ["letterlock", *source.parts][: -node.level] if node.level else []
            module = ".".join(filter(None, [*folder, node.module])).removeprefix("cython.cimports.")
            yield from (f"{module}.{alias.name}" for alias in node.names)


def area_of(name):
    """Where a name under `letterlock` lives; a public name counts as its home."""
    first = name.partition(".")[2].partition(".")[0] or "__init__"
    return letterlock._HOMES.get(first, first).partition(".")[0]


def test_imports_go_one_way():
    assert {source.parts[0].removesuffix(".py") for source in SOURCES} >= SOLVERS | {"cli"}
    wrong = []
    for source in SOURCES:
        area = source.parts[0].removesuffix(".py")
        allowed = (
            MAY_IMPORT[area] | {area, "__version__"} | ({"__init__"} if area in {"cli", "web"} else set())
        )
        names = [name for name in imported_names(source) if name.partition(".")[0] == "letterlock"]
        wrong += [f"{source} imports {name}" for name in names if area_of(name) not in allowed]
    assert not wrong


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"letterlock.search"}),
        (["solve", "SEND", "MORE", "MONEY"], {"letterlock.crossword", "letterlock.search.coordinator"}),
    ],
)
def test_short_commands_import_little(arguments, unwanted):
    script = "import sys, letterlock.cli as cli; print(cli.run(sys.argv[1:]), *sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True
    )
    status, *modules = done.stdout.splitlines()[-1].split()
    assert status == "0"
    assert not set(modules) & {"rich", "distributed", "json", "regex", "concurrent.futures", *unwanted}
