"""Imports go one way, and a short command loads nothing that only a long one needs."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import letterlock

PACKAGE = Path(letterlock.__file__).parent
BASE = {"errors", "kernels", "files", "wording"}
SHARED = {"search", "wordlists", "printing"} | BASE
SOLVERS = {"cryptarithm", "crossword"} | SHARED
MAY_IMPORT = {
    "errors": set(),
    "kernels": {"errors"},
    "files": {"errors"},
    "wording": set(),
    "search": BASE,
    "wordlists": BASE,
    "printing": BASE,
    "cryptarithm": SHARED,
    "crossword": SHARED,
    "web": SOLVERS,
    "cli": SOLVERS | {"web"},
    "__init__": SOLVERS,
    "__main__": {"cli"},
}
FILES_AND_PICTURES = ("letterlock.crossword.formats", "letterlock.crossword.drawing")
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


def module_of(source):
    return ".".join(["letterlock", *source.with_suffix("").parts]).removesuffix(".__init__")


def imported_modules():
    """For each module, the others of the package that it imports."""
    modules = {module_of(source) for source in SOURCES} - {"letterlock"}
    graph = {module: set() for module in modules}
    for source in SOURCES:
        for name in imported_names(source) if (module := module_of(source)) in modules else ():
            graph[module] |= {name if name in modules else name.rpartition(".")[0]} & modules - {module}
    return graph


def test_there_are_no_circles_but_through_the_methods_of_a_grid():
    graph = imported_modules()
    grid = "letterlock.crossword.grid.grid"
    graph[grid] = {name for name in graph[grid] if not name.startswith(FILES_AND_PICTURES)}
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph) > 100


def test_the_solver_reaches_formats_only_through_a_grid():
    users = {
        module
        for module, imported in imported_modules().items()
        if module.startswith("letterlock.crossword") and not module.startswith(FILES_AND_PICTURES)
        if any(name.startswith(FILES_AND_PICTURES) for name in imported)
    }
    assert users == {"letterlock.crossword.grid.grid"}


def test_type_checkers_see_the_public_names_and_no_others():
    block = next(
        node for node in ast.parse((PACKAGE / "__init__.py").read_bytes()).body if type(node) is ast.If
    )
    declared = {alias.name: node.module for node in block.body for alias in node.names}
    assert declared == {name: f"letterlock.{home}" for name, home in letterlock._HOMES.items()}
    assert all(getattr(letterlock, name) for name in letterlock.__all__)


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"letterlock.search"}),
        (["solve", "SEND", "MORE", "MONEY"], {"letterlock.crossword"}),
    ],
)
def test_short_commands_import_little(arguments, unwanted):
    script = "import sys, letterlock.cli as cli; print(cli.run(sys.argv[1:]), *sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True
    )
    status, *modules = done.stdout.splitlines()[-1].split()
    assert status == "0"
    assert not set(modules) & {"rich", "distributed", "regex", "concurrent.futures", "reportlab", *unwanted}


def test_kernels_use_no_constant_that_windows_lacks():
    names = [name for source in SOURCES for name in imported_names(source) if name.startswith("libc.math.")]
    assert names and not [name for name in names if name.startswith("libc.math.M_")]
