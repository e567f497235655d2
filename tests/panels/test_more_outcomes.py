"""Outcomes from the next report, by the year committed, and by type."""

import random

import pandas as pd
import pytest

from mdarisk.errors import InputError, MdariskWarning
from mdarisk.panels import panel
from mdarisk.predict.labelled import timing
from mdarisk.predict.splits import walk_forward
from mdarisk.tables import read_table
from mdarisk.tables.outcomes import Window, declared

pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
COVERED = {"events_from": 2016, "events_to": 2023}


def corpus(firms=("000001",), years=range(2016, 2023)):
    return pd.DataFrame(
        [(firm, year, "收入增长。") for firm in firms for year in years], columns=["firm_id", "year", "text"]
    )


def violations(*rows):
    names = ["ViolationID", "Symbol", "DeclareDate", "ViolationYear", "ViolationTypeID"]
    return pd.DataFrame(rows, columns=names).assign(IsViolated="Y")


def values(frame, name):
    return frame[name].fillna(-1).tolist()


def test_a_flag_in_the_next_report_is_known_from_its_date_and_empty_without_one(tmp_path):
    reports = corpus(years=[2016, 2017, 2018, 2020]).assign(filed=["2017-04-01", "2018-03-02", None, "2021-04-01"])
    features = reports[["firm_id", "year"]].assign(flag_restatement=[0, 1, 0, 1])
    made = panel(reports, features, next_report="restatement", years="2016-2020", output=tmp_path / "panel.dta")
    frame = read_table(tmp_path / "panel.dta")
    assert values(frame, "next_restatement") == [1, 0, -1, -1]
    assert timing(frame, "next_restatement")["known"].dropna().astype(str).tolist() == ["2018-03-02", "2019-04-30"]
    outcome = declared(frame)["next_restatement"]
    assert (outcome.window, outcome.past) == (Window.NEXT_REPORT, "flag_restatement")
    assert "stops filing is missed" in made.attrs["facts"]["outcomes"]["next_restatement"]
    assert values(panel(reports, features, next_report="restatement", years=2016), "next_restatement") == [1]


@pytest.mark.parametrize(("flag", "message"), [("restatment", "restatement"), ("restatement", "output of `features`")])
def test_a_flag_that_is_not_there_is_named(flag, message):
    with pytest.raises(InputError, match=message):
        panel(corpus(), next_report=flag)


@pytest.mark.parametrize("years", ["2017;2018;N/A", "2017,2018", "2017-2018", 20172018])
def test_the_years_committed_are_known_from_the_announcement(years):
    frame = panel(corpus(), violations((1, 1, "2022-05-06", years, "P2501")), **COVERED)
    assert values(frame, "MisconductCommitted") == [0, 1, 1, 0, 0, 0, -1]
    known = frame["MisconductCommitted_known"].astype(str).tolist()
    assert known[:4] == ["2018-12-31", "2022-05-06", "2022-05-06", "2021-12-31"]


def test_a_case_with_no_year_clears_none_of_the_years_before_it():
    table = violations((1, 1, "2019-05-06", "N/A", "P2501"), (2, 9, "2019-05-06", "2018", "P2501"))
    assert values(panel(corpus(), table, **COVERED), "MisconductCommitted") == [0, -1, -1, -1, 0, 0, -1]


def test_one_case_never_spans_training_and_test():
    draw, firms, cases = random.Random(0), [f"{number:06}" for number in range(1, 41)], {}
    for firm in firms:
        first = draw.randint(2012, 2019)
        cases[firm] = range(first, first + draw.randint(1, 5))
    rows = [
        (firm, firm, f"{years[-1] + draw.randint(0, 2)}-02-01", ";".join(map(str, years)), "P2501")
        for firm, years in cases.items()
    ]
    frame = panel(corpus(firms, range(2012, 2023)), violations(*rows), events_from=2012, events_to=2025)
    for split in walk_forward(timing(frame, "MisconductCommitted"), 2016):
        train, test = (frame.iloc[side].query("MisconductCommitted == 1") for side in (split.train, split.test))
        assert len(test)
        assert not set(train["firm_id"]) & set(test["firm_id"])


def test_types_are_outcomes_of_their_own():
    table = violations(
        (1, 1, "2018-06-01", "2016", "P2504、P2503"),
        (2, 1, "2020-06-01", "2019", "P2512"),
        (3, 1, "2022-06-01", "2021", None),
    )
    frame = panel(corpus(), table, types={"accounting": [], "Dealing": ["P2511", "P2512"]}, **COVERED)
    assert values(frame, "AccountingMisconduct") == [0, 1, 0, 0, 0, -1, 0]
    assert values(frame, "DealingMisconductCommitted") == [0, 0, 0, 1, 0, -1, -1]
    outcomes = declared(frame)
    assert outcomes["AccountingMisconduct"].forecast == "AccountingMisconductAfterFiling"
    assert outcomes["AccountingMisconductAfterFiling"].past == "PastAccountingMisconduct"
    assert outcomes["DealingMisconductCommitted"].window is Window.FISCAL_YEAR
    with pytest.raises(InputError, match="accounting"):
        panel(corpus(), table, types="acounting", **COVERED)
    with pytest.raises(InputError, match="no type of violation"):
        panel(corpus(), table.drop(columns="ViolationTypeID"), types="accounting", **COVERED)


def public(**cells):
    row = {"outcome": "Misconduct", "date": "2019-06-01", "covered_from": "2007-02-01", "covered_to": "2023-12-31"}
    return pd.DataFrame({"Stkcd": ["000001"]} | row | cells)


def test_a_public_list_yields_to_a_vendors():
    assert values(panel(corpus(), public(type="penalty"), types="penalty"), "PenaltyMisconduct") == [
        0,
        0,
        1,
        0,
        0,
        0,
        0,
    ]
    with pytest.warns(MdariskWarning, match="not used for Misconduct"):
        frame = panel(corpus(), public(), violations((1, 1, "2018-06-01", "2016", "P2503")), **COVERED)
    assert values(frame, "Misconduct") == [0, 1, 0, 0, 0, 0, 0]


def test_a_stated_period_is_never_lengthened_or_guessed():
    frame = panel(corpus(), public(covered_to="2020-12-31"), events_from=2018, events_to=2030)
    assert values(frame, "Misconduct") == [-1, 0, 1, 0, -1, -1, -1]
    with pytest.raises(InputError, match="covered_to"):
        panel(corpus(), public(covered_to=None))


@pytest.mark.parametrize("typed", ["misconduct", "Misconduct.", "Ｍisconduct"])
def test_an_outcome_is_one_however_it_is_typed(typed):
    table = pd.concat([public(outcome=typed), public(date="2020-06-01")])
    assert values(panel(corpus(), table), "Misconduct") == [0, 0, 1, 1, 0, 0, 0]
