"""One line of progress on the terminal, for searches that last long enough to want it."""

from time import monotonic
from typing import TYPE_CHECKING

from letterlock.search.watch import Progress

if TYPE_CHECKING:
    from rich.live import Live

# Importing rich takes 45 ms, which a shorter search would feel.
QUIET_SECONDS = 0.5
# A redrawing holds the GIL for about a millisecond.
REDRAW_SECONDS = 0.2
BAR_WIDTH = 16
UNITS = [("years", 365.25 * 86400), ("days", 86400), ("h", 3600), ("min", 60), ("s", 1)]
# Past this, a figure would only say that the search will never finish.
LONGEST_FORECAST = 1000 * UNITS[0][1]


def duration(seconds: float) -> str:
    """A time in the largest unit of which it holds two."""
    name, size = next((unit for unit in UNITS if seconds >= 2 * unit[1]), UNITS[-1])
    return f"{seconds / size:.0f} {name}"


def describe(now: Progress, start: Progress) -> str:
    """The line's text. Rates are taken since `start`, so that a resumed search does not seem faster."""
    seconds = now.seconds - start.seconds
    fields = []
    if now.share is not None:
        fields.append(f"{min(now.share, 0.999):.1%}")
    if now.share is not None or now.found:
        fields.append(f"{now.found:,} found")
    if seconds > 0 and now.found > start.found:
        rate = (now.found - start.found) / seconds
        fields.append(f"{rate:,.0f}/s" if rate >= 10 else f"{rate:.2g}/s")
    fields.append(duration(now.seconds))
    if now.share is not None and start.share is not None and now.share > start.share:
        left = seconds * (1 - now.share) / (now.share - start.share)
        fields.append(f"about {duration(left)} left" if left < LONGEST_FORECAST else "no end in sight")
    if now.note:
        fields.append(now.note)
    return ", ".join(fields)


class Display:
    """Give `update` to a search as its `progress`, and call `hide` before printing anything."""

    def __init__(self) -> None:
        self._live: Live | None = None
        self._start = Progress(0)
        self._next_drawing = monotonic() + QUIET_SECONDS

    def update(self, progress: Progress) -> None:
        # A new run or a new phase of one: the rates begin again.
        if progress.seconds < self._start.seconds or (progress.share is None) != (self._start.share is None):
            self._start = progress
        if monotonic() >= self._next_drawing:
            self._draw(progress)
            self._next_drawing = monotonic() + REDRAW_SECONDS

    def hide(self) -> None:
        """Erase the line, and keep it away while results are flowing."""
        self._next_drawing = monotonic() + QUIET_SECONDS
        if self._live:
            self._live.stop()
            self._live = None

    def _draw(self, progress: Progress) -> None:
        from rich.console import Console
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        line = Table.grid(padding=(0, 1))
        line.add_row(
            ProgressBar(None if progress.share is None else 1, progress.share or 0, BAR_WIDTH),
            Text(describe(progress, self._start), no_wrap=True, overflow="ellipsis"),
        )
        if self._live is None:
            console = Console(stderr=True)
            self._live = Live(
                console=console,
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._live.start()
            # A search that is killed or suspended would leave the cursor hidden.
            console.show_cursor()
        self._live.update(line, refresh=True)
