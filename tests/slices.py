"""Slices of a fixed number of steps, so that a test does not depend on the clock."""

from letterlock.search.worker import Worker

_WORK = Worker.work


def one_advance(budget):
    """A stand-in for `Worker.work` that advances just once."""

    def work(worker, stack, seconds):
        worker._budget = budget
        return _WORK(worker, stack, 0)

    return work


def fix_slices(budget):
    """Fix the slices of a whole process; None frees them."""
    Worker.work = one_advance(budget) if budget else _WORK
