"""A real Dask scheduler and workers on loopback give the results of a local run."""

import os
import signal
import socket

import pandas as pd
import pytest

import mdarisk
from mdarisk.parallel import Workers
from mdarisk.study.demo import generate
from mdarisk.study.demo.firms import firm_years

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.filterwarnings("ignore::mdarisk.MdariskWarning")


@pytest.fixture(scope="module")
def address():
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster:
        yield cluster.scheduler_address


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("study"), firms=8, years=range(2020, 2023), english=0.5).parent / "input"


@pytest.fixture(scope="module")
def corpus(made_up):
    return mdarisk.extract(made_up / "reports", jobs=1)


def test_extraction(address, made_up, corpus, tmp_path, monkeypatch):
    monkeypatch.setenv("MDARISK_HOME", str(tmp_path))
    spread = mdarisk.extract(made_up / "reports", cluster=address)
    assert spread.attrs["facts"]["reused"] == 0
    pd.testing.assert_frame_equal(spread, corpus)


def test_features(address, corpus):
    results = [mdarisk.features(corpus, lexicon="stress", **where) for where in ({"cluster": address}, {"jobs": 1})]
    pd.testing.assert_frame_equal(*results)


def test_embedded_scoring(address, corpus, tmp_path, monkeypatch):
    results = []
    for name, where in (("spread", {"cluster": address}), ("local", {"jobs": 1})):
        monkeypatch.setenv("MDARISK_HOME", str(tmp_path / name))
        results.append(mdarisk.score(corpus, **where))
    pd.testing.assert_frame_equal(*results)


def test_the_classifier_grid(address):
    question = {"y": "event", "sets": {"a": "Size,LEV", "b": "Size,LEV,tone"}, "seeds": 1, "bootstrap": 100}
    panel = firm_years(80, range(2018, 2023), english=0, seed=0)
    pd.testing.assert_frame_equal(
        *(mdarisk.compare(panel, **question, **at) for at in ({"cluster": address}, {"jobs": 1}))
    )


def test_a_file_that_crashes_its_reader_costs_only_its_own_row(address):
    results = Workers(cluster=address).map_guarded(
        lambda n: n if n != 2 else os._exit(1), range(9), timeout=30, lost=lambda n: None
    )
    assert list(results) == [0, 1, None, 3, 4, 5, 6, 7, 8]


def test_a_worker_killed_mid_run_loses_nothing(address, tmp_path):
    fuse = tmp_path / "fuse"
    fuse.touch()

    def work(n):
        if n == 11 and fuse.exists():
            fuse.unlink()
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return n * n

    assert list(Workers(cluster=address).map(work, range(40))) == [n * n for n in range(40)]
    assert not fuse.exists()


def test_an_address_where_nothing_answers(monkeypatch):
    monkeypatch.setattr("mdarisk.parallel.CONNECT_SECONDS", 0.3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(mdarisk.InputError, match="No Dask scheduler"):
            list(Workers(cluster=f"127.0.0.1:{unused.getsockname()[1]}").map(abs, [1]))
