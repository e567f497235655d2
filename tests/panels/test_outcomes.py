"""Outcomes, their windows, and what an event table is taken to cover."""

from datetime import date

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdarisk.errors import InputError, MdariskWarning
from mdarisk.panels import panel
from mdarisk.panels.coverage import coverage
from mdarisk.tables import read_table
from mdarisk.tables.outcomes import Window, declared, outcome_of
from tests.support import csmar

pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
WIDE = {"events_from": 2000, "events_to": 2025}


def filings(firm, years, text="Sales rose.", day="03-15"):
    return pd.DataFrame(
        {"firm_id": firm, "year": years, "filed": [f"{year + 1}-{day}" for year in years], "text": text}
    )


def values(frame, name):
    return [None if pd.isna(value) else value for value in frame[name]]


def test_misconduct_is_the_papers(tmp_path):
    rows = [
        [1, "000001", "2019-12-20", "2020-01-01", "2019", "Y"],
        [1, "000001", "2019-12-20", "2020-01-01", "2018", "Y"],
        [2, "000001", "2020-01-01", "2020-01-01", "2019", "Y"],
        [3, "000001", "2021-06-01", "2021-06-02", "2019", "N"],
        [4, "000001", "2022-12-30", "2022-12-31", "2021", "Y"],
        [5, "600000", "2019-01-02", "2019-01-03", "2018", "N"],
    ]
    frame = panel(
        filings("000001", range(2017, 2023), "收入增长。"), csmar.export(tmp_path, "STK_Violation_Main", rows)
    )
    assert values(frame, "Misconduct") == [None, 0, 1, 0, 1, None]
    assert values(frame, "CMisconduct") == [None, 0, 2, 0, 1, None]
    assert values(frame, "MisconductAfterFiling") == [None, 1, 0, 0, 1, None]
    assert values(frame, "PastMisconduct") == [None, None, 0, 1, 0, 1]
    assert frame.loc[2, ["Misconduct_known", "MisconductAfterFiling_known"]].tolist() == [
        pd.Timestamp("2020-12-31"),
        pd.Timestamp("2021-03-15"),
    ]
    assert frame.attrs["facts"]["tables"][0]["left_out"] == {"personal": 2}


def test_bankruptcy_from_lopucki():
    corpus = pd.concat([filings("0000001750", range(2005, 2011)), filings("320193", [2008])])
    cases = pd.DataFrame(
        {"NameCorp": ["Made Up Inc.", "Private LLC"], "CikBefore": [1750, None], "DateFiled": "3/4/2009"}
    )
    frame = panel(corpus, cases, **WIDE)
    assert values(frame, "Bankrupt") == [0, 0, 1, 0, 0, 0, 0]
    assert values(frame, "YearsToBankruptcy") == [3, 2, 1, None, None, None, None]
    assert values(frame, "EverBankrupt") == [1] * 6 + [0]
    assert values(frame, "AlreadyBankrupt") == [0, 0, 0, 1, 1, 1, 0]
    assert len(panel(corpus, cases, exclude="after_bankruptcy", **WIDE)) == 4


@pytest.mark.parametrize(
    ("firm", "text", "deadline"), [("A", "Sales rose.", "2020-03-31"), ("600000", "收入增长。", "2020-04-30")]
)
def test_an_undated_report_predicts_nothing_before_its_legal_deadline(firm, text, deadline):
    corpus = filings(firm, [2018, 2019, 2020], text).assign(filed=["2019-03-15", None, None])
    defaults = pd.DataFrame({"firm_id": [firm], "default_date": [deadline]})
    frame = panel(corpus, defaults, **WIDE)
    assert (values(frame, "Bankrupt"), values(frame, "AlreadyBankrupt")) == ([0, 0, 0], [0, 1, 1])
    assert frame.loc[1, "as_of"] == pd.Timestamp(deadline)
    assert frame.loc[1, "Bankrupt_known"] == frame.loc[2, "as_of"]
    assert "legal deadline for the 2 firm-years that lack one" in frame.attrs["facts"]["outcomes"]["Bankrupt"]
    assert values(panel(corpus.drop(columns="filed"), defaults, **WIDE), "Bankrupt") == [1, 0, 0]
    assert values(panel(corpus, defaults, window="next_year", **WIDE), "Bankrupt") == [0, 1, 0]


def test_the_deadline_follows_the_firms_own_year_end():
    accounts = pd.DataFrame({"ticker": ["A"], "datadate": "2020-05-31", "at": 5})
    defaults = pd.DataFrame({"ticker": ["A"], "default_date": "2020-06-15"})
    frame = panel(filings("A", [2019]).drop(columns="filed"), accounts, defaults, **WIDE)
    assert frame.loc[0, ["as_of", "Bankrupt"]].tolist() == [pd.Timestamp("2020-08-31"), 0]


def test_an_outcome_of_any_name_opens_after_the_filing():
    corpus, defaults = filings("A", [2018, 2019]), pd.DataFrame({"firm_id": ["A"], "date": "2020-02-24"})
    frame = panel(corpus, defaults, outcome="Default", **WIDE)
    assert [values(frame, name) for name in ("Default", "CDefault", "PastDefault")] == [[1, 0], [1, 0], [0, 1]]
    assert frame.loc[1, "Default_known"] == pd.Timestamp("2021-03-15")
    assert "12 months after the filing date" in frame.attrs["facts"]["outcomes"]["Default"]
    assert values(panel(corpus, defaults, outcome="Default", window="next_year", **WIDE), "Default") == [0, 1]
    assert values(panel(corpus.drop(columns="filed"), defaults, outcome="Default", **WIDE), "Default") == [1, 0]


def test_tickers_join_through_the_corpus_and_clear_no_firm_that_they_cannot_name():
    corpus = filings(["11", "12", "13", "14", "15"], [2019] * 5).assign(ticker=["AA", "BB", None, "CC", "CC"])
    defaults = pd.DataFrame({"Ticker": ["aa", "CC", "ZZ"], "default_date": "2020-06-01"})
    ratios = pd.DataFrame({"ticker": ["BB"], "year": 2019, "cover": 2.5})
    frame = panel(corpus[:2], defaults, ratios, **WIDE)
    assert (values(frame, "Bankrupt"), values(frame, "cover")) == ([1, 0], [None, 2.5])
    with pytest.warns(MdariskWarning, match="3 of the corpus's firms lack or share"):
        assert values(panel(corpus, defaults, **WIDE), "Bankrupt") == [1, 0, None, None, None]


days = st.dates(date(2015, 1, 1), date(2019, 12, 31)) | st.sampled_from(
    [date(2016, 2, 29), date(2017, 2, 28), date(2017, 12, 31)]
)


@given(st.lists(st.tuples(st.sampled_from("ABC"), days), min_size=1, max_size=8), days)
def test_windows_agree_with_counting_by_hand(cases, filed):
    corpus = pd.DataFrame({"firm_id": list("ABC"), "year": 2016, "filed": filed})
    events = pd.DataFrame([*cases, ("A", date(2001, 1, 1))], columns=["firm", "date"])
    frame = panel(corpus, events, outcome="Misconduct", **WIDE)
    closes = filed.replace(year=filed.year + 1, day=min(filed.day, 28) if filed.month == 2 else filed.day)
    for row in frame.itertuples():
        own = {day for firm, day in cases if firm == row.firm_id}
        assert row.CMisconduct == sum(day.year == 2017 for day in own)
        assert row.MisconductAfterFiling == any(filed < day <= closes for day in own)


@pytest.mark.parametrize(
    ("first", "last", "step", "covered"),
    [
        ("2019-01-20", "2021-12-03", "D", ("2019-01-01", "2021-12-31")),
        ("2019-07-01", "2021-06-30", "D", ("2019-07-01", "2021-06-30")),
        ("2019-01-01", "2021-11-15", "D", ("2019-01-01", "2021-11-15")),
        ("2019-04-01", "2021-10-01", "QS", ("2019-01-01", "2021-12-31")),
        ("2019-04-01", "2021-04-01", "QS", ("2019-01-01", "2021-04-01")),
    ],
)
def test_what_a_table_covers(first, last, step, covered):
    found = coverage(pd.Series(pd.date_range(first, last, freq=step)), None, None)
    assert (found.first, found.last) == tuple(map(pd.Timestamp, covered))


def test_a_few_stray_dates_do_not_stretch_the_coverage():
    strays = pd.to_datetime(["2009-01-05", "2022-12-30", "2199-12-01"])
    found = coverage(pd.Series(pd.date_range("2019-01-01", "2021-12-31").append(strays)), None, None)
    assert (found.first.year, found.last.year) == (2019, 2021)


def test_a_half_covered_year_is_unlabelled_even_for_offenders():
    dense = pd.DataFrame({"firm_id": "Z", "violation_date": pd.date_range("2019-01-01", "2021-06-30")})
    corpus = pd.concat([filings("Z", [2019, 2020]), filings("A", [2019, 2020])])
    assert values(panel(corpus, dense), "Misconduct") == [1, None, 0, None]
    assert values(panel(corpus, dense, events_to=2021), "Misconduct") == [1, 1, 0, 0]


@pytest.mark.parametrize(("year", "day"), [(2018, "03-25"), (2020, "07-05")])
def test_windows_just_past_either_end_of_a_long_list_do_not_hold_only_ones(year, day):
    events = pd.DataFrame({"firm_id": "Z", "violation_date": pd.date_range("2019-04-03", "2022-06-30", freq="13D")})
    corpus = pd.concat([filings(firm, [year], day=day) for firm in "ZA"])
    assert values(panel(corpus, events), "MisconductAfterFiling") == [None, None]


def test_a_short_list_keeps_its_last_case_unless_its_end_is_stated():
    short = pd.DataFrame({"firm_id": ["Y", "Z"], "bankruptcy_date": ["2018-01-09", "2020-06-01"]})
    corpus = pd.concat([filings("Z", [2019]), filings("A", [2018, 2019])])
    assert values(panel(corpus, short), "Bankrupt") == [1, 0, None]
    assert values(panel(corpus, short, events_to="2020-06-30"), "Bankrupt") == [None, 0, None]


def test_aaer_lists_by_release_date_or_by_misstated_year():
    corpus = filings("1750", range(2003, 2008))
    releases = pd.DataFrame({"CIK": [1750, 1750], "AAER No": [7, 8], "Release Date": "5/6/2006"})
    assert values(panel(corpus, releases, **WIDE), "CMisconduct") == [0, 0, 2, 0, 0]
    listed = pd.DataFrame({"P_AAER": [7, 7, 9], "CIK": [1750, 1750, 5], "YEARA": [2004, 2005, 2006]})
    assert values(panel(corpus, listed), "Misstated") == [None, 1, 1, 0, None]


def test_a_countrys_events_label_only_its_own_firms():
    corpus = pd.concat([filings("002488", [2019], "收入增长。"), filings("2488", [2019])])
    sanctions = pd.DataFrame({"Symbol": [2488], "DeclareDate": "2020-06-01", "IsViolated": "Y"})
    frame = panel(corpus, sanctions, pd.DataFrame({"CikBefore": [2488], "DateFiled": "2020-06-01"}), **WIDE)
    assert (values(frame, "Misconduct"), values(frame, "Bankrupt")) == ([1, None], [None, 1])


def test_coverage_is_the_union_of_the_tables_periods():
    def daily(first, last):
        return pd.DataFrame({"firm_id": "Z", "violation_date": pd.date_range(first, last, freq="5D")})

    corpus = filings("Z", range(2014, 2020))
    apart = panel(corpus, daily("2020-01-01", "2020-12-31"), daily("2015-01-01", "2016-12-31"))
    assert values(apart, "Misconduct") == [1, 1, None, None, None, 1]
    parts = panel(corpus, daily("2015-01-01", "2017-06-25"), daily("2017-07-02", "2020-12-31"))
    assert values(parts, "Misconduct") == [1] * 6


def test_an_event_without_a_date_or_a_clear_offender_leaves_no_zero():
    corpus = pd.concat([filings(firm, [2018, 2019], "收入增长。") for firm in ("600000", "600007", "600008")])
    rows = [[600000, None, "Y"], [600000, "2019-06-01", "Y"], [600007, "2020-06-01", None], [600008, None, "N"]]
    with pytest.warns(MdariskWarning, match="2 rows lack a date"):
        frame = panel(corpus, pd.DataFrame(rows, columns=["Symbol", "DeclareDate", "IsViolated"]), **WIDE)
    assert values(frame, "Misconduct") == [1, None, 0, None, 0, 0]
    assert values(frame, "CMisconduct") == [None, None, 0, None, 0, 0]


def test_a_misstatement_is_known_from_its_release_or_well_after_its_last_year():
    corpus = filings("1750", range(2003, 2007))
    listed = pd.DataFrame({"P_AAER": 7, "CIK": 1750, "YEARA": [2004, 2005]})
    known = panel(corpus, listed, **WIDE)["Misstated_known"].dt.strftime("%Y-%m-%d")
    assert known.tolist() == ["2006-03-15", "2008-03-31", "2008-03-31", "2009-03-15"]
    both = panel(corpus, listed.assign(release_date="2011-05-06"), **WIDE)
    assert (values(both, "Misstated"), both["Misstated_known"].dt.year.tolist()) == (
        [0, 1, 1, 0],
        [2006, 2011, 2011, 2009],
    )


def test_every_outcome_is_declared_and_dated_even_after_a_trip_through_stata(tmp_path):
    corpus = pd.concat([filings(firm, [2017, 2018]) for firm in "AB"]).assign(Misconduct=[0, 1, 0, 0])
    failures = pd.DataFrame({"firm_id": ["A"], "bankruptcy_date": "2020-01-02"})
    downgrades = pd.DataFrame({"firm_id": ["B"], "on": "2019-01-02"})
    maps = {"table 2": {"date": "on", "outcome": "Cut"}}
    panel(corpus, failures, downgrades, tables=maps, output=tmp_path / "panel.dta", **WIDE)
    frame = read_table(tmp_path / "panel.dta")
    outcomes = {name: one for name, one in declared(frame).items() if frame[name].count()}
    assert outcomes.keys() == {"Misconduct", "Bankrupt", "YearsToBankruptcy", "EverBankrupt", "Cut", "CCut"}
    for name, outcome in outcomes.items():
        assert (frame[outcome.known].notna() == frame[name].notna()).all()
    assert frame["EverBankrupt_known"].dt.year.tolist() == [2020, 2020, 2025, 2025]
    renamed = outcome_of(frame.rename(columns={"Cut": "y"}), "y")
    assert (renamed.window, renamed.known, renamed.past) == (Window.AFTER_FILING, "Cut_known", "PastCut")


def test_an_unclear_event_table_says_what_is_unclear():
    corpus, table = filings("A", [2019]), pd.DataFrame({"firm_id": ["A"], "date": "05/06/2020"})
    with pytest.raises(InputError, match="could have its day or its month first"):
        panel(corpus, table, outcome="Bankrupt")
    frame = panel(corpus, table, outcome="Bankrupt", tables={"table 1": {"date_order": "dmy"}})
    assert values(frame, "Bankrupt") == [1]
    with pytest.raises(InputError, match="Either 'date' or 'court_date'"):
        panel(corpus, table.assign(court_date="2021-01-01"))
    with pytest.raises(InputError, match="has no column 'DeclareDate'"):
        panel(corpus, table.assign(ViolationID=1))
    with pytest.raises(InputError, match="'Bankrupt' is both a column"):
        panel(corpus.assign(bankrupt=0), table.assign(date="2020-06-05"), outcome="bankrupt")


def test_dates_in_firm_data_are_not_events():
    corpus = filings("A", [2019]).drop(columns="filed")
    yearly = pd.DataFrame({"firm_id": ["A"], "year": 2019, "audit_date": "2020-02-03", "filed": "2020-03-01", "x": 2})
    dated = pd.DataFrame({"firm_id": "A", "date": ["2019-06-30", "2019-12-31"], "roa": [0.1, 0.2]})
    signed = pd.DataFrame({"firm_id": ["A"], "year": 2019, "report_date": "2020-02-03"})
    frame = panel(corpus, yearly, dated, signed, pd.DataFrame({"firm_id": ["A"], "ipo_date": "2001-05-06"}))
    assert frame.loc[0, ["x", "ROA", "filed"]].tolist() == [2, 0.2, pd.Timestamp("2020-03-01")]
    assert frame.attrs["facts"]["outcomes"] == {}
