import shlex

import pytest

from letterlock.cli import run


@pytest.fixture
def letterlock(request, tmp_path, monkeypatch, capsys):
    """Runs a command line among the test module's `FILES`, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    for name, text in request.module.FILES.items():
        (tmp_path / name).write_text(text)
    return lambda line: (run(shlex.split(line)), *capsys.readouterr())
