"""Progress bars and notes. Nothing goes to stdout."""

import html
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import timedelta

Advance = Callable[..., None]

_REDRAW_EVERY = 0.25


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def progress(label: str, total: float | None) -> AbstractContextManager[Advance]:
    """Yield `advance(steps=1, detail="")`. The bar shows on a terminal or in a notebook, and clears itself."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return _notebook_bar(label, total) if hasattr(shell, "kernel") else _terminal_bar(label, total)


@contextmanager
def _notebook_bar(label: str, total: float | None) -> Iterator[Advance]:
    """One output, redrawn in place. A notebook cannot move a cursor, so it would keep a terminal's bar for good."""
    started = drawn = time.monotonic()
    done = 0.0
    output = sys.modules["IPython.display"].DisplayHandle()
    output.display(_drawing(label, done, total, 0, ""), raw=True)

    def advance(steps: float = 1, detail: str = "") -> None:
        nonlocal done, drawn
        done += steps
        if (now := time.monotonic()) >= drawn + _REDRAW_EVERY or done == total:
            drawn = now
            output.update(_drawing(label, done, total, now - started, detail), raw=True)

    try:
        yield advance
    finally:
        output.update({"text/plain": "", "text/html": ""}, raw=True)


def _drawing(label: str, done: float, total: float | None, seconds: float, detail: str) -> dict[str, str]:
    count = f"{done:,.0f}/{total:,.0f}" if total else f"{done:,.0f}"
    left = f"{timedelta(seconds=round(seconds * (total - done) / done))} left" if total and 0 < done < total else ""
    words = " ".join(filter(None, [count, left, detail]))
    bar = f'<progress value="{done}" max="{total}"></progress>' if total else "<progress></progress>"
    return {"text/plain": f"{label} {words}", "text/html": f"{html.escape(label)} {bar} {html.escape(words)}"}


@contextmanager
def _terminal_bar(label: str, total: float | None) -> Iterator[Advance]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    console = Console(stderr=True, force_jupyter=False)
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.fields[detail]}", markup=False),
    )
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=total, detail="")

        def advance(steps: float = 1, detail: str = "") -> None:
            bar.update(task, advance=steps, detail=detail)

        yield advance
