import os
import time

import pytest

from mdarisk.errors import InputError, RunStopped
from mdarisk.parallel import Workers


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_keep_their_order(jobs):
    assert list(Workers(jobs).map(lambda n: n * n, range(30))) == [n * n for n in range(30)]


def test_items_are_taken_only_as_needed():
    items = iter(range(1000))
    results = Workers(2).map(abs, items)
    assert next(results) == 0
    assert next(items) < 20


def test_a_crash_or_a_hang_costs_only_its_own_item():
    def work(n):
        if n == 3:
            os.abort()
        if n == 6:
            time.sleep(60)
        return n

    results = Workers(2).map_guarded(work, range(12), timeout=1, lost=lambda n: -n)
    assert list(results) == [0, 1, 2, -3, 4, 5, -6, 7, 8, 9, 10, 11]


def test_an_error_in_a_worker_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(Workers(2).map(lambda n: 1 / n, [1, 0]))


def test_unguarded_work_that_kills_its_worker_stops_the_run():
    with pytest.raises(RunStopped, match="died"):
        list(Workers(2).map(lambda n: os._exit(1), [1, 2]))


def test_zero_jobs_is_refused():
    with pytest.raises(InputError, match="jobs"):
        Workers(0)


@pytest.mark.parametrize("jobs", [1, 2])
def test_work_done_meanwhile_is_finished_after_the_block_and_its_error_is_raised(jobs, tmp_path):
    with Workers(jobs).meanwhile(lambda: (tmp_path / "done").write_text(str(os.getpid()))):
        pass
    assert (int((tmp_path / "done").read_text()) == os.getpid()) == (jobs == 1)
    with pytest.raises(ZeroDivisionError), Workers(jobs).meanwhile(lambda: 1 / 0):
        pass


def test_work_whose_process_dies_meanwhile_is_done_here(tmp_path):
    here = os.getpid()
    with Workers(2).meanwhile(lambda: (tmp_path / "done").touch() if os.getpid() == here else os._exit(1)):
        pass
    assert (tmp_path / "done").exists()
