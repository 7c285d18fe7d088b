"""Searches on Dask: two workers against one local thread, and how many seats a coordinator keeps busy."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, process_time, sleep
from typing import ClassVar

import psutil

from benchmarks.driver import Case, exhaustive_cases, timed_count
from benchmarks.harness import print_table
from letterlock import Search, Stopped
from letterlock.search.engine import Problem
from tests.loopback import Loopback

SEATS = 1000
RAMP_SECONDS = 16
STEADY_SECONDS = 20
NAP_SECONDS = 0.5
# About as many parts, of as many decisions, as the rest of a hard crossword search has.
DEPTH = 40


@contextmanager
def loopback(workers: int, threads: int) -> Iterator[Loopback]:
    with TemporaryDirectory() as folder, Loopback(Path(folder)) as cluster:
        for _ in range(workers):
            cluster.add_worker(threads)
        cluster.wait_for_workers(workers)
        yield cluster


class Napper:
    """An engine that takes time but no processor, so that two cores can stand in for a thousand."""

    naps: ClassVar[list[None]] = []

    def start(self, decisions, share):
        self.parts = [([*decisions, *range(depth)][-DEPTH:], share / DEPTH) for depth in range(1, DEPTH + 1)]

    def advance(self, budget):
        self.naps.append(sleep(NAP_SECONDS))
        return 1, b""

    def remainder(self):
        return self.parts


class Napping(Problem):
    """Never ends, and counts its naps."""

    def engine(self, keep):
        return Napper()

    decode = render = identity = None


def speed(case: Case) -> Iterator[tuple[str, object]]:
    search = case.searcher()
    local, count = timed_count(case, search(jobs=1), case.count)
    with loopback(2, 1) as cluster:
        remote, _ = timed_count(case, search(client=cluster.client), count)
    yield "seconds on 1 local thread", local
    yield "seconds on 2 one-thread workers", remote
    yield "times faster", local / remote


def naps_taken() -> int:
    return len(Napper.naps)


def coordinator() -> Iterator[tuple[str, object]]:
    """Processor time a task, and how busy the seats are kept, once the search has spread over them."""
    marks, totals = [], set()  # The running total is another after each task.
    with loopback(4, SEATS // 4) as cluster:
        scheduler = psutil.Process(cluster.scheduler.pid)

        def mark(report):
            totals.add(report.found)
            if report.seconds >= RAMP_SECONDS + len(marks) * STEADY_SECONDS:
                naps = sum(cluster.client.run(naps_taken).values())
                marks.append((naps, len(totals), monotonic(), process_time(), sum(scheduler.cpu_times()[:2])))

        with suppress(Stopped):
            options = {"client": cluster.client, "progress": mark, "timeout": RAMP_SECONDS + STEADY_SECONDS}
            Search(Napping(), options).count()
    naps, tasks, seconds, ours, schedulers = (late - early for early, late in zip(*marks, strict=True))
    yield f"% of {SEATS} seats busy", 100 * naps * NAP_SECONDS / seconds / SEATS
    yield "tasks a second", tasks / seconds
    yield "ms a task, coordinator", 1000 * ours / tasks
    yield "ms a task, scheduler", 1000 * schedulers / tasks


def rows(options: Namespace, scratch: Path) -> Iterator[tuple[str, str, object]]:
    for case in exhaustive_cases(options, scratch).values():
        if options.only in (name := f"workers {case.name}"):
            yield from ((name, *figure) for figure in speed(case))
    if options.only in "coordinator":
        yield from (("coordinator", *figure) for figure in coordinator())


def run(options: Namespace) -> None:
    with TemporaryDirectory() as scratch:
        print_table(["measure", "figure", "value"], rows(options, Path(scratch)))
