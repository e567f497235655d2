"""One interface over this process, a pool of processes and a Dask cluster."""

import faulthandler
import multiprocessing
import os
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from operator import call
from pathlib import Path
from typing import Any, TypeVar

from mdarisk import garbage
from mdarisk.errors import InputError, RunStopped
from mdarisk.progress import note

T = TypeVar("T")
R = TypeVar("R")

CONNECT_SECONDS = 10
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS"), "1")
_ONE_CHILD = threading.Lock()


@dataclass(frozen=True)
class Workers:
    """Where CPU-heavy work runs: `jobs` processes (by default one a core), or the Dask scheduler at `cluster`.

    Functions and items must pickle. Results come in order, and only a few items are held at a time.
    """

    jobs: int | None = None
    cluster: str | None = None

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise InputError(f"jobs must be 1 or more, not {self.jobs}. Leave it out to use every core.")

    @property
    def cores(self) -> int:
        from loky import cpu_count

        return self.jobs or cpu_count()

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Apply `function` to each item. One job, or one item, runs in this process."""
        rest = iter(items)
        head = list(islice(rest, 2))
        if not self.cluster and (self.cores == 1 or len(head) < 2):
            return map(function, chain(head, rest))
        return self._spread(function, chain(head, rest), _stop)

    def map_guarded(
        self, function: Callable[[T], R], items: Iterable[T], *, timeout: float, lost: Callable[[T], R]
    ) -> Iterator[R]:
        """Like `map`, never in this process. An item that kills its worker or outlasts `timeout` gives `lost(item)`."""
        guard = partial(_in_child, lost=lost) if self.cluster else _guarded
        return self._spread(partial(guard, function, timeout=timeout), items, lost)

    @contextmanager
    def meanwhile(self, work: Callable[[], None]) -> Iterator[None]:
        """Do `work` in another process of this machine while the block runs. With one job, it is done first."""
        if self.cores == 1:
            work()
            yield
            return
        with _processes(self.cores) as pool:
            future = pool.submit(call, work)
            try:
                yield
            finally:
                wait([future])
            if isinstance(future.exception(), pool.death):
                work()
            else:
                future.result()

    def _spread(self, function: Callable[[T], R], items: Iterable[T], lost: Callable[[T], R]) -> Iterator[R]:
        with _cluster(self.cluster) if self.cluster else _processes(self.cores) as pool:
            pending: deque[tuple[T, Any]] = deque()
            rest = iter(items)
            try:
                while True:
                    for item in islice(rest, 4 * pool.size - len(pending)):
                        pending.append((item, pool.submit(function, item)))
                    if not pending:
                        return
                    item, future = pending.popleft()
                    try:
                        result = future.result()
                    except pool.death:
                        result = _alone(pool, function, item, lost, pending)
                    yield result
            finally:
                for _, future in pending:
                    future.cancel()


@dataclass(frozen=True)
class _Pool:
    submit: Callable[..., Any]
    size: int
    death: type[BaseException]


def _alone(
    pool: _Pool, function: Callable[[T], R], item: T, lost: Callable[[T], R], others: Iterable[tuple[T, Any]]
) -> R:
    """A death takes innocent items with it. Run alone, only the culprit dies again."""
    for _, future in others:
        future.exception()
    try:
        return pool.submit(function, item).result()
    except pool.death:
        return lost(item)


@contextmanager
def _processes(size: int) -> Iterator[_Pool]:
    # loky needs neither fork nor a `__main__` guard, so scripts and notebooks work on Windows.
    from loky import get_reusable_executor

    # It replaces a worker that has grown, as one does that loads a second model. That is welcome, and no leak.
    warnings.filterwarnings("ignore", "A worker was restarted", UserWarning)

    def submit(function: Callable[[T], R], item: T) -> Future[R]:
        try:
            pool = get_reusable_executor(size, timeout=20, env=_ONE_THREAD, initializer=garbage.collect_seldom)
            return pool.submit(function, item)
        except BrokenExecutor:
            return submit(function, item)

    yield _Pool(submit, size, BrokenExecutor)


@contextmanager
def _cluster(address: str) -> Iterator[_Pool]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError(cure="{cluster} needs Dask. Install mdarisk with its `cluster` extra.") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address} ({error}). Check the address.") from None
    with client:
        if not client.nthreads():
            note(f"The scheduler at {address} has no worker yet. Waiting for one.")
        # Dask searches tuples, lists and dataclasses for tasks. A closure passes the item through untouched.
        yield _Pool(
            lambda function, item: client.submit(lambda: function(item), pure=False),
            max(sum(client.nthreads().values()), 4),
            KilledWorker,
        )


def _guarded(function: Callable[[T], R], item: T, timeout: float) -> R:
    """Run in a pool's process. The watchdog ends it even inside C code, and a crash prints nothing."""
    with Path(os.devnull).open("w", encoding="utf-8") as quiet:
        faulthandler.disable()
        faulthandler.dump_traceback_later(timeout, exit=True, file=quiet)
        try:
            return function(item)
        finally:
            faulthandler.cancel_dump_traceback_later()


def _in_child(function: Callable[[T], R], item: T, timeout: float, lost: Callable[[T], R]) -> R:
    """Run on a Dask worker. Dask would pass a deadly item from worker to worker, so a child process takes the risk."""
    multiprocessing.current_process().daemon = False  # A daemon may have no children.
    with _ONE_CHILD:
        return next(Workers(1).map_guarded(function, [item], timeout=timeout, lost=lost))


def _stop(item: object) -> Any:
    raise RunStopped("A worker process died twice on the same work, most likely out of memory.", "Try fewer {jobs}.")
