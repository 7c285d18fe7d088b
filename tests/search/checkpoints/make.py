"""Run with `tests` on PYTHONPATH to write the checkpoint fixtures that are missing."""

from contextlib import suppress
from pathlib import Path

from contract import smallest_slices
from workloads import CALLS, budget_of, uninterrupted

from letterlock import Stopped
from letterlock.search.checkpoint import VERSION


def save_a_third(name, path):
    def progress(report):
        if report.found > len(uninterrupted(name)) / 3:
            raise Stopped

    with suppress(Stopped), smallest_slices(budget=budget_of(name)):
        CALLS[name](jobs=2, checkpoint=path, progress=progress).count()


for name in CALLS:
    path = Path(__file__).with_name(f"{name}-v{VERSION}.json")
    if not path.exists():
        save_a_third(name, path)
