"""Which tables are events. Where that is in doubt, the refusal gives the line that settles it."""

import re
import zipfile

import pandas as pd
import pytest
import yaml

from mdarisk.errors import InputError
from mdarisk.panels import panel
from mdarisk.tables import write_table

pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
CORPUS = pd.DataFrame({"firm_id": ["A", "B"], "year": 2019, "filed": "2020-03-01", "text": "Sales rose."})
WIDE = {"events_from": 2000, "events_to": 2025}
DAYS = ["2020-06-01", "2020-07-15"]


def saved(folder, name, **columns):
    write_table(pd.DataFrame({"firm_id": ["A", "B"], **columns}), folder / name)
    return folder / name


@pytest.mark.parametrize(
    ("name", "columns", "outcome"),
    [
        ("t.csv", {"date": DAYS}, "Bankrupt"),
        ("whatever.csv", {"Event Date": DAYS, "company": ["Ay", "Bee"], "year": 2020}, "Bankrupt"),
        ("t.csv", {"announced": ["6/21/2020", "7/15/2020"]}, "Bankrupt"),
        ("t.csv", {"bankruptcy_filing_date": DAYS}, None),
        ("t.csv", {"违约日期": DAYS}, None),
        ("Chapter 11 list 2020.csv", {"filing_date": DAYS}, None),
        ("t.csv", {"downgraded_on": DAYS}, "Downgrade"),
        ("t.csv", {"delisting_date": DAYS}, "Delisting"),
    ],
)
def test_a_bare_list_that_can_mean_one_thing_is_events(tmp_path, name, columns, outcome):
    frame = panel(CORPUS, saved(tmp_path, name, **columns), outcome=outcome, **WIDE)
    assert frame[outcome or "Bankrupt"].tolist() == [1, 1]


@pytest.mark.parametrize(
    ("name", "columns", "outcome"),
    [
        ("t.csv", {"date": DAYS}, None),
        ("t.csv", {"date": DAYS, "rating": ["AA", "BB"]}, "Bankrupt"),
        ("t.csv", {"rating_date": DAYS}, "Bankrupt"),
        ("t.csv", {"filing_date": DAYS}, "Bankrupt"),
        ("t.csv", {"date": "2020-12-31"}, "Bankrupt"),
        ("t.csv", {"bankruptcy_exit_date": DAYS}, "Bankrupt"),
        ("t.csv", {"violation_date": DAYS}, "Bankrupt"),
        ("t.csv", {"default_date": DAYS, "ruling": ["upheld", "dismissed"]}, None),
        ("t.csv", {"date": DAYS, "fyear": 2019}, "Bankrupt"),
        ("non_defaults.csv", {"date": DAYS}, "Bankrupt"),
        ("defaults.csv", {"date": DAYS, "year": 2020, "probability": [0.1, 0.2]}, "Bankrupt"),
    ],
)
def test_doubt_is_refused_with_the_lines_that_settle_it(tmp_path, name, columns, outcome):
    saved(tmp_path, name, **columns)
    with pytest.raises(InputError) as refusal:
        panel(CORPUS, tmp_path, outcome=outcome, **WIDE)
    as_events, as_data = map(yaml.safe_load, re.findall("`([^`]+: {[^`]+)`", str(refusal.value)))
    assert panel(CORPUS, tmp_path, tables=as_events, **WIDE)[as_events[name]["outcome"]].tolist() == [1, 1]
    if "year" not in columns:
        assert panel(CORPUS, tmp_path, tables=as_data, **WIDE)["Bankrupt"].isna().all()


@pytest.mark.parametrize("marks", [[1, 0], ["Y", "N"], [True, False], ["是", "否"]])
def test_a_row_marked_no_is_no_event_even_under_a_map(tmp_path, marks):
    path = saved(tmp_path, "t.csv", date=DAYS, default=marks)
    with pytest.raises(InputError, match="'default' marks some rows as no event") as refusal:
        panel(CORPUS, path, tables={"t.csv": {"date": "date", "outcome": "Bankrupt"}})
    line = yaml.safe_load(re.findall("`([^`]+)`", str(refusal.value))[0])
    assert panel(CORPUS, path, tables=line, **WIDE)["Bankrupt"].tolist() == [1, 0]


@pytest.mark.parametrize("period", ["period_end", "Fiscal Year End", "date", "report_date"])
def test_accounts_are_never_events(period):
    accounts = pd.DataFrame({"firm_id": ["A", "B"], period: ["2019-09-28", "2019-12-31"], "total_assets": 10, "lt": 6})
    for table in (accounts, accounts.assign(year=2019)):
        frame = panel(CORPUS, table, outcome="Bankrupt", **WIDE)
        assert frame["Bankrupt"].isna().all()
        assert frame["LEV"].tolist() == [0.6, 0.6]


def test_the_outcome_setting_does_not_claim_a_second_list(tmp_path):
    lists = [saved(tmp_path, "bankruptcies.csv", date=DAYS), saved(tmp_path, "auditor_changes.csv", date=DAYS)]
    for tables in (lists, lists[::-1]):
        with pytest.raises(InputError, match=r"auditor_changes\.csv: Nothing says"):
            panel(CORPUS, tables, outcome="Bankrupt")


def test_a_vendors_column_alone_makes_no_list():
    own = pd.DataFrame({"firm_id": ["A", "B"], "year": 2019, "AAER": [1, 0]})
    assert panel(CORPUS, own)["AAER"].tolist() == [1, 0]
    with pytest.raises(InputError, match="gives no 'IsViolated'"):
        panel(CORPUS, pd.DataFrame({"firm_id": ["A"], "ViolationID": 7, "DeclareDate": DAYS[0]}))


def test_no_table_in_a_folder_or_a_zip_is_lost(tmp_path):
    (tmp_path / "violations.txt").write_text("firm_id\tdate\nA\t2020-06-01\n")
    (tmp_path / "readme.txt").write_text("Collected in May, from the court's site.")
    frame = panel(CORPUS, tmp_path, **WIDE)
    assert frame["Misconduct"].tolist() == [1, 0]
    assert frame.attrs["facts"]["tables"][0]["read_as"] == "no table, so passed over"
    with zipfile.ZipFile(tmp_path / "more.zip", "w") as archive:
        archive.writestr("sanctions.json", '[{"firm_id": "B", "date": "2020-06-02"}]')
    assert panel(CORPUS, tmp_path, **WIDE)["Misconduct"].tolist() == [1, 1]
    (tmp_path / "older.csv").write_text("issuer,date\nA,2020-06-01\n")
    with pytest.raises(InputError, match=r"older\.csv: No column identifies the firm"):
        panel(CORPUS, tmp_path)
    (tmp_path / "older.csv").rename(tmp_path / "older.sas7bdat")
    with pytest.raises(InputError, match=r"older\.sas7bdat may hold data"):
        panel(CORPUS, tmp_path)


@pytest.mark.parametrize("cell", ["P2503、P2502", "P2502;P2503", "P2503, p2502", "P2503 P2502"])
def test_a_filter_finds_a_code_among_several(cell):
    cases = pd.DataFrame({"firm_id": ["A", "B"], "date": DAYS, "type": [cell, "P25021"]})
    described = {"outcome": "Misconduct", "where": {"type": "P2502"}}
    assert panel(CORPUS, cases, tables={"table 1": described}, **WIDE)["Misconduct"].tolist() == [1, 0]
    with pytest.raises(InputError, match="No row has the values"):
        panel(CORPUS, cases, tables={"table 1": described | {"where": {"type": "P2052"}}}, **WIDE)
