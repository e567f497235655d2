"""Progress bars and notes, on stderr."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextmanager
def progress(label: str, total: float | None) -> Iterator[Callable[..., None]]:
    """Yield `advance(steps=1, detail="")`. The bar shows on a terminal or in a notebook, and clears itself."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    console = Console(stderr=True, force_jupyter=False, force_terminal="ipykernel" in sys.modules or None)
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
