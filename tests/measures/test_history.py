import math

import numpy as np
import pandas as pd
import pytest

from mdarisk import InputError, features
from mdarisk.measures import abnormal_tone, new_sentences

pytestmark = pytest.mark.usefixtures("lexicons")

OLD = "Revenue from our retail stores rose by 5% during the year. We expect strong demand for garden tools to continue."
NEWS = "A fire destroyed the main warehouse and caused a loss."
NEW = f"{OLD.replace('5%', '12%')} {NEWS}"
CHANGES = ["similarity", "new_sentence_share", "length_change", "lm_tone_change"]


def measured(*rows):
    return features(pd.DataFrame(rows, columns=["firm_id", "year", "text"]))


def test_change_is_against_the_same_firms_previous_year_in_any_order():
    table = measured(("A", 2021, NEW), ("B", 2021, NEW), ("A", 2023, NEW), ("A", 2020, OLD), (None, 2021, NEW))
    assert table.loc[1:, CHANGES].isna().all(axis=None)
    assert table.loc[0, "new_sentence_share"] == pytest.approx(1 / 3)
    assert table.loc[0, "length_change"] == pytest.approx(math.log(29 / 19))
    assert table.loc[0, "lm_tone_change"] == pytest.approx(-100 / 19)
    assert 0.7 < table.loc[0, "similarity"] < 0.9


def test_similarity_runs_from_0_to_1():
    table = measured(("A", 2020, OLD), ("A", 2021, OLD), ("A", 2022, "Entirely different words appear here now."))
    assert table["similarity"][1:].tolist() == pytest.approx([1, 0])
    assert table["new_sentence_share"][1:].tolist() == [0, 1]


@pytest.mark.parametrize("last_year", [[OLD, NEWS], ["公司经营情况良好，收入稳步增长。"]])
def test_two_texts_or_another_language_last_year_give_no_change(last_year):
    table = measured(("A", 2021, NEW), *(("A", 2020, text) for text in last_year))
    assert table.loc[0, CHANGES].isna().all()


def test_new_figures_do_not_make_a_sentence_new():
    assert [NEW[start:end] for start, end in new_sentences(NEW, OLD)] == [NEWS]
    before = "报告期内公司实现营业收入12亿元，主要产品销量保持稳定。"
    now = before.replace("12", "15") + "主要仓库发生火灾导致部分存货毁损。"
    assert [now[start:end] for start, end in new_sentences(now, before)] == ["主要仓库发生火灾导致部分存货毁损。"]


def test_boilerplate_is_what_other_firms_write_in_the_same_year():
    stock = "Actual results may differ materially."
    rows = [("A", 2020, f"{stock} Apples sold very well abroad."), ("B", 2020, stock), ("C", 2020, stock)]
    rows += [("D", 2020, NEWS), ("D", 2020, NEWS), ("D", 2020, NEWS), ("A", 2019, stock)]
    assert measured(*rows)["boilerplate_share"].tolist() == pytest.approx([0.5, 1, 1, 0, 0, 0, np.nan], nan_ok=True)


def test_later_years_change_nothing():
    early = [(firm, year, f"{OLD} {firm} " + NEWS * year) for firm in "ABC" for year in (1, 2)]
    early = [(firm, 2018 + year, text) for firm, year, text in early]
    later = [(firm, 2021, NEW) for firm in "ABCDEF"]
    pd.testing.assert_frame_equal(measured(*early), measured(*early, *later).head(len(early)))


def panel(years=(2020, 2021), firms=12):
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"year": np.repeat(years, firms), "ROA": random.normal(size=firms * len(years))})
    frame["assets"] = random.uniform(1e9, 1e13, len(frame))
    return frame.assign(tone=(frame["year"] - 2019) * frame["ROA"] + random.normal(size=len(frame)))


def test_abnormal_tone_is_each_years_residual():
    import statsmodels.formula.api as smf

    frame = panel()
    frame.loc[3, "ROA"] = np.nan
    fits = [smf.ols("tone ~ ROA + I(assets / 1e12)", year).fit().resid for _, year in frame.groupby("year")]
    expected = pd.concat(fits).reindex(frame.index)
    np.testing.assert_allclose(abnormal_tone(frame, "tone", ["roa", "assets"]), expected, atol=1e-9)


def test_abnormal_tone_is_empty_with_too_few_firms_and_refuses_text():
    assert abnormal_tone(panel(firms=3), "tone", "ROA").isna().all()
    with pytest.raises(InputError, match="numbers in the column 'ROA'"):
        abnormal_tone(panel().assign(ROA="high"), "tone", "ROA")


def test_features_gives_abnormal_tone_when_the_corpus_has_firm_numbers(corpus_of):
    texts = ["gain " * good + "word " * (10 - good) for good in range(8)]
    assert "lm_tone_abnormal" not in features(corpus_of(*texts))
    table = features(corpus_of(*texts, ROA=np.arange(8) / 100))
    assert table["lm_tone_abnormal"].tolist() == pytest.approx([0] * 8, abs=1e-9)
    assert table.attrs["facts"]["abnormal_tone_controls"] == ["ROA"]


def test_abnormal_tone_takes_the_reports_figures_if_the_corpus_has_no_controls(corpus_of):
    texts = ["gain " * good + "word " * (12 - good) for good in range(12)]
    books = {"currency": "USD", "assets": 1e9, "liabilities": 4e8, "net_income": np.arange(12) * 1e7}
    table = features(corpus_of(*texts, **books, revenue=2e9, prior_revenue=[1e9, *[np.nan] * 11]))
    assert table["lm_tone_abnormal"].tolist() == pytest.approx([0] * 12, abs=1e-9)
    assert table.attrs["facts"]["abnormal_tone_controls"] == ["Size", "LEV", "ROA", "Loss"]
