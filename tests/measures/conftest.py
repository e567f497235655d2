import pandas as pd
import pytest

from tests.support.lexicons import made_up_lexicons


@pytest.fixture
def lexicons():
    with made_up_lexicons():
        yield


@pytest.fixture
def empty_home(tmp_path, monkeypatch):
    monkeypatch.setenv("MDARISK_HOME", str(tmp_path / "home"))


@pytest.fixture
def corpus_of():
    """A corpus with a firm for each text."""

    def make(*texts, **columns):
        firms = [f"F{number}" for number in range(len(texts))]
        return pd.DataFrame({"firm_id": firms, "year": 2020, "text": texts} | columns)

    return make
