"""Fiscal years, half-years, transition reports, and the rows that go before anything is paid for."""

import pandas as pd
import pytest

from mdarisk.corpus import Corpus
from mdarisk.errors import InputError
from mdarisk.panels import panel, sampled
from mdarisk.tables import read_table

pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
EN, ZH = "Sales rose.", "收入增长。"
RETAILER = pd.DataFrame({"firm_id": "A", "year": [2022, 2023], "text": EN})
JANUARIES = pd.DataFrame({"ticker": "A", "period_end": ["2023-01-28", "2024-02-03"], "at": 10, "lt": [2, 3]})


@pytest.mark.parametrize("header", ["EndDate", "datadate", "period_end", "fiscal_year"])
def test_one_rule_numbers_a_fiscal_year(header):
    ends = ["2023-01-31", "2023-06-03", "2023-06-30", "2023-12-31"]
    assert read_table(pd.DataFrame({"ticker": list("ABCD"), header: ends}))["year"].tolist() == [2022, 2022, 2023, 2023]
    assert read_table(pd.DataFrame({"Stkcd": 1, header: ends}))["year"].tolist() == [2023] * 4


def test_a_firms_own_numbering_is_settled_by_dates_or_by_the_user():
    own, dated = JANUARIES.assign(year=[2023, 2024]), RETAILER.assign(filed=["2023-03-20", "2024-03-20"])
    for corpus in (dated, dated.assign(year=[2023, 2024])):
        for accounts in (own, JANUARIES):
            assert panel(corpus, accounts)["LEV"].tolist() == [0.2, 0.3]
    with pytest.raises(InputError, match=r"`table 1: \{year: period_end\}`"):
        panel(RETAILER, own)
    assert panel(RETAILER, own, tables={"table 1": {"year": "period_end"}})["LEV"].tolist() == [0.2, 0.3]
    assert panel(RETAILER, own, tables={"table 1": {"year": "year"}})["LEV"].fillna(0).tolist() == [0, 0.2]


def test_one_firms_quarters_do_not_cost_another_its_year():
    ends = ["2020-06-30", "2020-12-31", "2020-06-30", "2020-06-30"]
    accounts = pd.DataFrame({"ticker": list("AABB"), "EndDate": ends, "at": 10, "lt": [1, 2, 3, 3]})
    assert panel(RETAILER.assign(firm_id=["A", "B"], year=2020), accounts)["LEV"].tolist() == [0.2, 0.3]


@pytest.mark.parametrize(
    "columns",
    [
        {"Symbol": 600000, "Enddate": ["2019-06-30", "2019-12-31"], "text": ZH},
        {"Scode": 600000, "会计年度": ["2019-06-30", "2019-12-31"], "text": ZH},
        {"firm_id": "600000", "year": 2019, "报告类型": ["半年报", "年报"], "text": ZH},
        {"ticker": "A", "period_end": ["2019-06-30", "2019-12-31"], "text": EN},
    ],
)
def test_no_stage_reads_a_half_year(columns):
    corpus = pd.DataFrame(columns)
    assert Corpus(corpus).index["status"].tolist() == ["interim report", "ok"]
    scores = Corpus(corpus).table(pd.DataFrame({"avg_sentiment_score": [0.7]}, index=[1]))
    assert panel(corpus, scores)[["row", "avg_sentiment_score"]].to_numpy().tolist() == [[1, 0.7]]


def test_a_transition_report_is_a_period_of_its_own():
    corpus = pd.DataFrame({"cik": [1, 1, 2], "year": 2019, "form": ["10-K", "10-KT", "10-KT"], "text": list("abc")})
    scores = Corpus(corpus).table(pd.DataFrame({"avg_sentiment_score": [0.1, 0.2, 0.3]}))
    frame = panel(corpus, scores, pd.DataFrame({"cik": [1, 2], "fyear": 2019, "at": 10, "lt": 4}))
    assert frame["avg_sentiment_score"].tolist() == [0.1, 0.2, 0.3]
    assert frame["LEV"].fillna(0).tolist() == [0.4, 0, 0.4]


def test_a_blank_industry_keeps_no_bank():
    rows = [
        ("000001", 2019, None, "J66"),
        ("000001", 2020, None, None),
        ("000002", 2019, None, None),
        ("000002", 2020, None, "K70"),
        ("000003", 2020, "虚构银行", "-"),
        ("000004", 2020, "虚构灯具股份有限公司", None),
        ("000005", 2020, "虚构A", None),
        ("000006", 2020, None, None),
    ]
    corpus = pd.DataFrame(rows, columns=["firm_id", "year", "name", "industry"]).assign(text=ZH)
    companies = pd.DataFrame({"Stkcd": [6, 2], "year": [2015, 2020], "Indcd": [1, 3]})
    frame = panel(corpus, companies, exclude="financial")
    assert frame["firm_id"].tolist() == ["000002", "000002", "000004"]
    assert frame.attrs["facts"]["dropped"] == {"Financial firms": 4, "Industry unknown, so perhaps financial": 1}


def test_rows_that_the_panel_will_drop_are_never_read():
    corpus = pd.DataFrame({"firm_id": list("AABB"), "year": [2019, 2020] * 2, "text": EN})
    firms = pd.DataFrame({"firm_id": ["A", "B"], "sic": [3571, 6021]})
    wanted = sampled(corpus, firms, years=2020, exclude="financial", require="avg_sentiment_score")
    assert [document.row for document in Corpus(wanted).documents()] == [1]
    assert wanted.index["status"].tolist() == ["excluded", "ok", "excluded", "excluded"]
