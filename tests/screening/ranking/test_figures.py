"""Figures and whole reports in a fitted screen, and the screens that 0.1 saved."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import mdarisk
from mdarisk.errors import MdariskWarning
from mdarisk.predict.metrics import auc
from mdarisk.screening.ranking.saved import FittedScreen
from tests.support.screening import filings

pytestmark = pytest.mark.filterwarnings("error::mdarisk.MdariskWarning")
DEFAULTED = " In {} we were in default under a loan."


def screen(source, **options):
    return mdarisk.screen(source, model="none", jobs=1, top=0, **options).sort_values("row", ignore_index=True)


def with_figures(table):
    debts = 3e8 + 5e8 * table["bad"] + np.random.default_rng(0).uniform(0, 6e8, len(table))
    return table.assign(currency="USD", assets=1e9, liabilities=debts, net_income=1e8 - debts / 8, audit_page=50)


def test_a_history_of_figures_alone_fits_a_screen_that_also_ranks_whole_filings(tmp_path):
    history, new = with_figures(filings(80)), with_figures(filings(20, years=(2021,), seed=1, prefix="N"))
    history["audit_page"] += history.index % 7
    found = screen(new.drop(columns="text"), train=history.drop(columns="text"), y="bad", output=tmp_path)
    used = found.attrs["facts"]["screen"]
    assert {"books", "tests", "ratios", "default"} <= set(used["predictors"])
    assert not {"controls", "text"} & {*used["predictors"], *used["weights"]}
    assert auc(new["bad"], found["risk"]) > 0.9
    assert screen(new.drop(columns="text"), fitted=tmp_path)["risk"].tolist() == pytest.approx(found["risk"].tolist())
    assert auc(new["bad"], screen(new, fitted=tmp_path)["risk"]) > 0.9


def test_filings_with_and_without_an_mda_share_a_fitted_screen():
    history, new = with_figures(filings(60)), with_figures(filings(12, years=(2021,), seed=1, prefix="N"))
    for table in (history, new):
        table.loc[::3, "text"] = None
    found = screen(new, train=history, y="bad")
    assert (found.attrs["facts"]["screen"]["history_rows"], found["risk"].count()) == (60, 12)
    assert (found["from_text"] == 0).tolist() == new["text"].isna().tolist()


def test_a_screen_of_the_first_format_takes_any_mention_in_the_mda_and_asks_to_be_refitted(tmp_path):
    history = filings(60, noise=0.5)
    history["text"] += np.where(history["bad"], DEFAULTED.format(2020), "")
    text = filings(1)["text"][0]
    new = pd.DataFrame({"firm_id": ["past", "notes", "none"], "year": 2021, "text": text})
    new.loc[0, "text"] += DEFAULTED.format(2018)
    new.loc[1, "section_notes"] = DEFAULTED.format(2021)
    today = screen(new, train=history, y="bad", output=tmp_path)["from_flags"]
    replace(FittedScreen.load(tmp_path), format=1).save(tmp_path / "old.npz")
    with pytest.warns(MdariskWarning, match="measured differently: Red flags.*`train`"):
        old = screen(new, fitted=tmp_path / "old.npz")["from_flags"]
    assert today[1] > today[0] == today[2]
    assert old[0] > old[1] == old[2]
