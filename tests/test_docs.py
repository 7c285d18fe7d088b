"""The manual's examples print what it shows, and its links lead somewhere."""

import doctest
import os
import re
import shutil
import subprocess
import sysconfig
from importlib import import_module
from pathlib import Path
from urllib.parse import unquote

import pytest

import letterlock
from letterlock.cli import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^(?P<indent> *)```(?P<kind>\w*)\n(?P<body>.*?)^(?P=indent)```$", re.M | re.S)
COMMAND = re.compile(r"^\$ (?P<line>(?:.*\\\n)*.*)\n(?P<shown>(?:(?!\$ ).*\n)*)", re.M)
LINK = re.compile(r"""(?:\]\(|\b(?:src|href)=")(?![a-z]+:)([^)"\s]+)""")


def blocks(page):
    """Each fenced block as (kind, text, number of the line before it)."""
    text = page.read_text("utf-8")
    for block in BLOCK.finditer(text):
        body = re.sub(f"(?m)^{block['indent']}", "", block["body"])
        yield block["kind"], body, text.count("\n", 0, block.start("body"))


def prose(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def matches(shown, printed):
    """`...` stands for any text, but not where it is a run of a grid's empty cells."""
    shown, printed = (re.sub(r"(?m) +$", "", text).strip("\n") for text in (shown, printed))
    pieces = re.split(r"(?<![.#])\.\.\.(?![.#])", shown)
    return re.fullmatch(".*".join(map(re.escape, pieces)), printed, re.S) is not None


def console_faults(body, place):
    commands = list(COMMAND.finditer(body))
    if not body.startswith("$ "):
        yield f"{place}: a console block starts with a command; use `sh` or `text` for anything else"
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    for command in commands:
        printed = subprocess.run(
            command["line"],
            shell=True,
            # Unbuffered, so that notes and results come in the order that a terminal shows.
            env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", "COLUMNS": "80"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=120,
        ).stdout
        if not matches(command["shown"], printed):
            yield f"{place}: $ {command['line']}\n--- shown\n{command['shown']}--- printed\n{printed}"


def python_faults(body, names, page, line):
    test = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), line)
    report = [] if test.examples else [f"{page.name}:{line}: a pycon block holds no example"]
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    runner.run(test, out=report.append, clear_globs=False)
    names.update(test.globs)
    return report


def has_examples(page):
    return any(kind in {"console", "pycon"} for kind, _, _ in blocks(page))


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_examples_print_what_is_shown(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names, faults = {}, []
    for kind, body, line in blocks(page):
        if kind == "console":
            faults += console_faults(body, f"{page.name}:{line}")
        elif kind == "pycon":
            faults += python_faults(body, names, page, line)
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def test_a_wrong_example_is_noticed():
    assert list(console_faults("$ letterlock --version\nletterlock ...\n", "here")) == []
    assert len(list(console_faults("$ letterlock --version\nletterbox ...\n", "here"))) == 1
    assert len(python_faults(">>> 1 + 1\n3\n", {}, PAGES[0], 1)) == 1
    assert not matches("#....\n", "#WORD\n")
    assert sum(map(has_examples, PAGES)) >= 5


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken, count = [], 0
    for page in PAGES:
        for link in LINK.findall(re.sub(r"`[^`\n]*`", "", prose(page))):
            count += 1
            path, _, anchor = unquote(link).partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert count
    assert not broken


def test_the_manual_mentions_every_option_and_public_name():
    options = {
        name
        for command in COMMANDS
        for parameter in import_module(f"letterlock.cli.commands.{command}").command.params
        for name in parameter.opts
        if name.startswith("--")
    }
    manual = "\n".join(page.read_text("utf-8") for page in PAGES)
    assert "--timeout" in options
    assert {*options, *letterlock.__all__} - set(re.findall(r"--[\w-]+|\w+", manual)) == set()
