import json
import random
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from safetensors.numpy import load_file, save_file

import mdarisk
from mdarisk.errors import InputError, MdariskWarning
from mdarisk.multisenti.embedded import EmbeddedAgents
from mdarisk.multisenti.embedded.heads import fitted_heads
from mdarisk.multisenti.embedded.heads_file import save_heads

NEWS = {"Profit rose sharply.": 0.15, "We lost our largest customer.": -0.15, "Demand was weak.": -0.1}
TOPICS = {"We mine coal and iron ore.": -0.2, "We write software for hospitals.": 0.2}


def study(count, seed):
    """Texts, and the scores of an imagined LLM that minds a firm's industry as well as its news."""
    chance, rows = random.Random(seed), []
    for number in range(count):
        parts = [chance.choice(list(TOPICS)), *chance.sample(list(NEWS), chance.randint(1, 2))]
        score = 0.5 + sum((NEWS | TOPICS)[part] for part in parts)
        rows.append((f"{number // 2:06}", 2020 + number % 2, " ".join(parts), score, "imagined/llm"))
    table = pd.DataFrame(rows, columns=["firm_id", "year", "text", "avg_sentiment_score", "model"])
    return table[["firm_id", "year", "text"]], table.drop(columns="text")


@pytest.fixture(scope="module")
def distilled(tmp_path_factory):
    corpus, scores = study(80, seed=0)
    path = tmp_path_factory.mktemp("distilled") / "heads.safetensors"
    return path, mdarisk.distill(corpus, scores.sample(60, random_state=0), output=path).set_index("heads")


def test_distilled_heads_score_new_texts_as_the_llm_would(distilled):
    path, report = distilled
    corpus, truth = study(30, seed=1)
    shipped = mdarisk.score(corpus)["avg_sentiment_score"]
    found = mdarisk.score(corpus, model=f"embedded/{path}")
    errors = [(table - truth["avg_sentiment_score"]).abs().mean() for table in (found["avg_sentiment_score"], shipped)]
    assert errors[0] < 0.06 and errors[1] > 0.15
    assert found.attrs["facts"]["models"][f"embedded/{path}"]["heads"]["teacher"] == "imagined/llm"
    assert report["n"].tolist() == [60] * 3
    assert report.loc["distilled", "correlation"] > 0.95 > 0.8 > report.loc["shipped", "correlation"]


def test_agreement_is_measured_on_firms_left_out():
    chance = random.Random(0)
    things = ["apples", "boats", "cranes", "drills", "fans", "glue", "hats", "ink", "jam", "kites", "lamps", "maps"]
    rows = [
        (thing, year, f"We sell {thing}.", score)
        for thing in things
        for score in [chance.random()]
        for year in (1, 2, 3)
    ]
    table = pd.DataFrame(rows, columns=["firm_id", "year", "text", "avg_sentiment_score"]).eval("year = year + 2019")
    with pytest.warns(MdariskWarning, match="no closer"):
        assert mdarisk.distill(table, table)["correlation"][0] < 0.5


@pytest.mark.filterwarnings("ignore:The distilled heads")
def test_the_command_asks_about_a_sample_and_marks_what_the_mock_taught(cli, tmp_path):
    corpus, heads = tmp_path / "corpus.csv", tmp_path / "heads.safetensors"
    study(60, seed=2)[0].to_csv(corpus, index=False)
    run = cli("distill", corpus, "-o", heads, "--model", "mock", "--sample", 40, "--cache", tmp_path)
    assert run.code == 0
    assert "Agreement with mock" in run.out and f"--model embedded/{heads}" in run.out
    manifest = json.loads((tmp_path / "heads.safetensors.manifest.json").read_text(encoding="utf-8"))
    assert manifest["mock"] and manifest["agreement"][0]["n"] == 40
    save_heads(replace(fitted_heads(3), origin={"teacher": "mock", "mock": True}), heads)
    with pytest.warns(MdariskWarning, match="mock"):
        EmbeddedAgents(heads=heads)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda scores: None, "needs an LLM"),
        (lambda scores: scores.head(5), "only 5 texts of 3 firms"),
        (lambda scores: scores.assign(avg_sentiment_score=0.7), "same score"),
        (lambda scores: scores.assign(avg_sentiment_score=70), "from 0 to 1"),
        (lambda scores: scores.drop(columns="avg_sentiment_score"), "no column 'avg_sentiment_score'"),
        (lambda scores: pd.concat([scores, scores]), "Firm 000000 has several rows for 2020"),
    ],
)
def test_answers_that_cannot_be_learnt_from_are_refused(change, message):
    corpus, scores = study(30, seed=0)
    with pytest.raises(InputError, match=message):
        mdarisk.distill(corpus, change(scores))


def test_scores_that_match_no_text_are_counted():
    corpus, scores = study(30, seed=0)
    with pytest.warns(MdariskWarning, match="4 of the 30 scores match no text"):
        assert mdarisk.distill(corpus.iloc[4:], scores)["n"][0] == 26


def test_the_heads_never_overwrite_an_input(tmp_path):
    (corpus := tmp_path / "corpus.csv").write_text("firm_id,year,text\n", encoding="utf-8")
    with pytest.raises(InputError, match="also an input"):
        mdarisk.distill(corpus, output=corpus, model="mock")


def test_a_file_that_is_not_the_right_heads_is_refused(distilled, tmp_path):
    path, other = distilled[0], tmp_path / "other"
    with pytest.raises(InputError, match="holds 3 heads"):
        EmbeddedAgents(5, path)
    with pytest.raises(InputError, match="There is no file"):
        EmbeddedAgents(3, other)
    save_file(load_file(path), other, {"format": "mdarisk-heads-99"})
    with pytest.raises(InputError, match="another version"):
        EmbeddedAgents(3, other)
    for spoil in (lambda: other.write_bytes(path.read_bytes()[:999]), lambda: save_file({"x": np.ones(2)}, other)):
        spoil()
        with pytest.raises(InputError, match="damaged or holds no heads"):
            EmbeddedAgents(3, other)


def test_heads_that_lose_to_the_shipped_ones_are_not_the_ones_saved(tmp_path):
    corpus, path = study(30, seed=3)[0], tmp_path / "heads.safetensors"
    shipped = mdarisk.score(corpus)["avg_sentiment_score"]
    taught = corpus.assign(avg_sentiment_score=shipped.mask(corpus["firm_id"] == "000000", 1.0))
    with pytest.warns(MdariskWarning, match="shipped ones, which are kept"):
        assert mdarisk.distill(corpus, taught, output=path).attrs["facts"]["kept"] == "shipped"
    found = mdarisk.score(corpus, model=f"embedded/{path}")["avg_sentiment_score"]
    assert list(found) == pytest.approx(list(shipped), abs=1e-4)


def test_heads_of_format_1_go_on_reading_every_sentence_alike(tmp_path):
    path = tmp_path / "heads.safetensors"
    save_heads(fitted_heads(3), path)
    save_file(load_file(path), path, {"format": "mdarisk-heads-1", "edition": "minilm-l12-int8-1", "origin": "{}"})
    text = "Orders were strong. " * 9 + "These conditions raise substantial doubt that we remain a going concern."
    corpus = pd.DataFrame({"firm_id": ["a"], "year": 2020, "text": text})
    with pytest.warns(MdariskWarning, match="distilled by mdarisk 0.1"):
        old = mdarisk.score(corpus, model=f"embedded/{path}")["avg_sentiment_score"][0]
    assert old > 0.75 > 0.5 > mdarisk.score(corpus)["avg_sentiment_score"][0]
