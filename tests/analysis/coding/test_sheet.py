import numpy as np
import pandas as pd
import pytest

import mdarisk
from mdarisk import InputError, MdariskWarning
from tests.support.coding import filled, population


def test_the_sheet_shows_nothing_of_the_answers_and_the_weights_add_up_to_each_stratum():
    scores, _ = population()
    drawn = mdarisk.sheet(scores, n=200)
    assert list(drawn.sheet) == ["item", "firm_id", "year", "sentiment"]
    assert drawn.sheet["sentiment"].isna().all()
    said = scores["sentiment"][drawn.key["row"]].to_numpy()
    assert drawn.key.groupby(said)["sampling_weight"].sum().tolist() == pytest.approx([8400, 1600])
    assert said.sum() == 61  # 200 * 40 / (40 + 91.7), by the square roots of the sizes
    assert abs(np.corrcoef(said, np.arange(200))[0, 1]) < 0.15
    assert drawn.sheet["item"].is_monotonic_increasing
    assert drawn.key.equals(mdarisk.sheet(scores, n=200).key)
    assert not set(drawn.key["item"]) & set(mdarisk.sheet(scores, n=200, seed=1).key["item"])


def test_a_small_table_is_drawn_whole():
    with pytest.warns(MdariskWarning, match="Only 30 rows"):
        assert mdarisk.sheet(population()[0][:30]).key["sampling_weight"].tolist() == [1] * 30


def test_a_workbook_goes_to_two_coders_and_comes_back_under_other_names(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scores, truth = population(1000)
    corpus = scores[["firm_id", "year"]].assign(text=[f"=Text {row}. " for row in range(1000)])
    mdarisk.write_table(scores, "scores.csv")
    mdarisk.write_table(corpus, "corpus.csv")
    assert cli("sheet", "scores.csv", "corpus.csv", "-n", "60", "-o", "out/sheet.xlsx").code == 0
    sheet, key = mdarisk.read_table("out/sheet.xlsx"), mdarisk.read_table("out/sheet.key.xlsx")
    assert sheet["text"].tolist() == corpus["text"][key["row"]].tolist()
    done = filled(sheet, key, sentiment=truth.map({1: "Positive", 0: "negative"}))
    mdarisk.write_table(done.sort_values("firm_id").rename(columns=str.upper), "ann.xlsx")
    mdarisk.write_table(done[:40], "bo.csv")
    lost = cli("validate", "scores.csv", "ann.xlsx", "bo.csv")
    assert (lost.code, "--key" in lost.err) == (2, True)
    (tmp_path / "out/sheet.key.xlsx").rename("first.key.xlsx")
    assert "weighted" in cli("validate", "scores.csv", "ann.xlsx", "bo.csv", "-o", "v.csv").out
    table, coded = mdarisk.read_table("v.csv").set_index("measure"), mdarisk.read_table("v.coded.csv")
    assert table.loc["coders_alpha", ["value", "n"]].tolist() == [1, 40]
    assert coded["coded_sentiment"][key["row"]].tolist() == truth[key["row"]].tolist()
    assert coded["sampling_weight"].sum() == pytest.approx(1000)


def test_another_corpus_and_another_key_are_refused():
    scores, truth = population(1000)
    with pytest.raises(InputError, match="corpus that was scored"):
        mdarisk.sheet(scores, scores[::-1].assign(text="Words."))
    drawn = mdarisk.sheet(scores)
    with pytest.raises(InputError, match="key has no item"):
        mdarisk.validate(scores, filled(drawn.sheet, drawn.key, sentiment=truth), key=mdarisk.sheet(scores, seed=1).key)


def test_a_sheet_and_key_as_people_retype_them_give_the_same_codes_or_the_cause():
    scores, truth = population(1000)
    drawn = mdarisk.sheet(scores)
    done = filled(drawn.sheet, drawn.key, sentiment=truth.map({1: "ＹＥＳ", 0: "０"}))
    coded = mdarisk.codes(scores, done, key=drawn.key.rename(columns=str.upper))
    assert coded["coded_sentiment"].dropna().to_dict() == truth[drawn.key["row"]].to_dict()
    with pytest.raises(InputError, match=r"its key: Column 'sampling_weight', row 1 .*'about 5' is not a number"):
        mdarisk.codes(scores, done, key=drawn.key.assign(sampling_weight="about 5"))
    with pytest.raises(InputError, match="has no rows"):
        mdarisk.codes(scores, done[:0], key=drawn.key)


def test_filings_that_share_a_firm_and_year_keep_their_own_codes():
    scores, truth = population(1000)
    scores["year"] = 2020
    drawn = mdarisk.sheet(scores)
    coded = mdarisk.codes(scores, filled(drawn.sheet, drawn.key, sentiment=truth), key=drawn.key)
    assert coded["coded_sentiment"].dropna().to_dict() == truth[drawn.key["row"]].to_dict()


def test_the_coded_rows_of_a_stratum_stand_in_for_its_blank_ones():
    scores, truth = population()
    drawn = mdarisk.sheet(scores)
    done = filled(drawn.sheet, drawn.key, sentiment=truth)
    done = done[(drawn.key["stratum"] == 1) | (done.index < 50)]
    weights = mdarisk.codes(scores, done, key=drawn.key)["sampling_weight"]
    assert pd.Series(weights).groupby(scores["sentiment"]).sum().tolist() == pytest.approx([8400, 1600])


def test_a_sheet_comes_back_with_the_fields_that_it_was_drawn_for():
    scores, truth = population(1000)
    scores["code"] = 1  # also a name for firm_id
    drawn = mdarisk.sheet(scores, field="avg_sentiment_score,sentiment")
    done = filled(drawn.sheet, drawn.key, avg_sentiment_score=truth / 2, sentiment=truth)
    assert list(mdarisk.validate(scores, done, key=drawn.key)["field"].unique()) == ["sentiment", "avg_sentiment_score"]
