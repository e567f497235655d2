"""What version 0.1 stored opens in every later one. The folder `v1` is made-up data as it wrote it.

The heads are ones and zeros in that format, fitted to nothing.
Never rewrite these files: a new format gets a new folder, and a migration that keeps the old ones passing.
"""

import shutil
from pathlib import Path

import pytest

import mdarisk

pytestmark = pytest.mark.filterwarnings("ignore::mdarisk.MdariskWarning")


@pytest.fixture
def filings(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("v1"), tmp_path / "home"))
    monkeypatch.setenv("MDARISK_HOME", str(tmp_path / "home"))
    return mdarisk.read_table("filings.jsonl")


def test_the_answer_cache_and_its_export_replay(filings, cli):
    assert cli("cache", "import", "answers.jsonl", "--cache", "imported").code == 0
    for cache in ("answers", "imported"):
        scores = mdarisk.score(filings, model="mock", cache=cache, offline=True)
        assert list(scores["avg_sentiment_score"]) == pytest.approx(list(filings["mock"]))


def test_a_saved_screen_gives_its_risks(filings):
    watchlist = mdarisk.screen(filings[["firm_id", "year", "text"]], fitted="screen.npz", model="none", jobs=1)
    assert list(watchlist.sort_values("row")["risk"]) == pytest.approx(list(filings["risk"]), abs=0.01)


def test_distilled_heads_score(filings):
    assert set(mdarisk.score(filings, model="embedded/heads.safetensors", jobs=1)["status"]) == {"ok"}


def test_an_added_lexicon_counts(filings):
    assert list(mdarisk.features(filings.head(1).assign(text="Weak sales."), lexicon="mine")["mine_all"]) == [50]


@pytest.mark.parametrize("extension", ["csv", "xlsx", "dta"])
def test_tables_read_whole(filings, extension):
    assert mdarisk.read_table(f"corpus.{extension}").to_numpy().tolist() == [["000001", 2022, "=收入\n下降。"]]
