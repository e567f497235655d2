"""Controls and scores from the corpus's own figures, alone and beside a vendor's."""

import math

import pandas as pd
import pytest

from mdarisk.accounts import FIGURES
from mdarisk.errors import InputError, MdariskWarning
from mdarisk.measures.ratios.books import Books
from mdarisk.measures.ratios.published import published_scores
from mdarisk.panels import panel

pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
BOOKS = {
    **{"assets": 4e9, "liabilities": 1e9, "current_assets": 2e9, "current_liabilities": 5e8, "revenue": 3e9},
    **{"prior_revenue": 2e9, "retained_earnings": 1e9, "ebit": 4e8, "net_income": 2e8, "prior_net_income": 1e8},
    **{"operating_cash": 3e8, "Top1": 0.3, "directors": 9},
}


def extracted(firms=("000001", "000002"), text="收入增长。", currency="CNY", **cells):
    """Rows as `extract` writes them, with every figure's column."""
    row = dict.fromkeys(FIGURES, math.nan) | BOOKS | {"year": 2020, "text": text, "currency": currency}
    row |= {"figure_sources": "{}", "audit_sentence": "我们认为……"}
    return pd.DataFrame({"firm_id": list(firms)} | row | cells)


def us(**cells):
    return extracted(("11", "12"), "Sales rose.", "USD", **cells)


def test_the_corpus_alone_gives_the_controls_and_keeps_its_figures_out_of_the_panel():
    frame = panel(extracted(), controls="ROA,Growth,AltmanZ2,OhlsonO", keep="revenue")
    assert frame.loc[0, ["Size", "LEV", "Top1", "Board", "ROA", "Growth"]].tolist() == pytest.approx(
        [math.log(4e9), 0.25, 0.3, math.log(9), 0.05, 0.5]
    )
    assert frame.loc[0, "AltmanZ2"] == pytest.approx(6.56 * 0.375 + 3.26 * 0.25 + 6.72 * 0.1 + 1.05 * 3)
    assert frame["OhlsonO"].tolist() == published_scores(Books.of(extracted()))["OhlsonO"].tolist()
    assert set(frame) & {*FIGURES, "audit_sentence"} == {"Top1", "revenue"}


def test_a_vendor_wins_the_reports_fill_its_gaps_and_disagreements_are_counted():
    balance = pd.DataFrame({"Stkcd": [1], "Accper": "2020-12-31", "A001000000": 4e9, "A002000000": 2e9})
    holders = pd.DataFrame({"Symbol": [1], "EndDate": "2020-12-31", "LargestHolderRate": 45})
    frame = panel(extracted(), balance, holders)
    assert frame[["LEV", "Top1"]].to_numpy().tolist() == [[0.5, 0.45], [0.25, 0.3]]
    overlaps = frame.attrs["facts"]["overlaps"]
    assert overlaps["LEV"] == overlaps["Top1"] == {"compared": 1, "disagree": 1, "filled": 1}
    assert overlaps["Size"]["disagree"] == 0


@pytest.mark.parametrize(
    "columns",
    [
        {"datadate": "2020-12-31", "indfmt": "INDL", "at": 4000},
        {"year": 2020, "total_assets": 4000},
        {"year": 2020, "Size": math.log(4000)},
    ],
    ids=["Compustat", "plain", "finished"],
)
def test_a_table_in_millions_never_mixes_with_whole_units(columns):
    frame = panel(us(), pd.DataFrame({"cik": [11]} | columns), controls="OhlsonO")
    assert frame["Size"].tolist() == pytest.approx([math.log(4000)] * 2)
    assert frame["LEV"].tolist() == pytest.approx([0.25] * 2)
    assert frame["OhlsonO"].tolist() == pytest.approx(panel(us(), controls="OhlsonO")["OhlsonO"].tolist())


def test_a_unit_that_nothing_shows_is_asked_for():
    market = pd.DataFrame({"cik": [11], "year": 2020, "market_value": 5000})
    with pytest.raises(InputError, match=r"market_value.*unit: 1000000"):
        panel(us(), market, controls="AltmanZ")
    frame = panel(us(), market, controls="AltmanZ", tables={"table 1": {"unit": 1e6}})
    assert frame.loc[0, "AltmanZ"] == pytest.approx(1.2 * 0.375 + 1.4 * 0.25 + 3.3 * 0.1 + 0.75 + 0.6 * 5)
    assert frame.loc[0, "Size"] == pytest.approx(math.log(4e9))


def test_a_column_under_another_definition_is_not_filled():
    firms = ["000001", "000002", "000003", "000004"]
    with pytest.warns(MdariskWarning, match="Your Board cannot be matched"):
        frame = panel(extracted(firms), pd.DataFrame({"Stkcd": firms[:3], "year": 2020, "Board": 9}))
    assert frame["Board"].count() == 3


def test_a_users_score_and_auditor_stand_before_those_read_from_the_reports():
    keys = {"firm_id": ["000001", "000002"], "year": 2020}
    features = pd.DataFrame(keys | {"flag_restatement": 0, "AltmanZ2": 7.0})
    mine = pd.DataFrame(keys | {"AltmanZ2": [1.0, None], "auditor": ["安永华明会计师事务所", None]})
    frame = panel(extracted(auditor="岚山会计师事务所"), features, mine, controls="Big4")
    assert frame[["AltmanZ2", "Big4"]].to_numpy().tolist() == [[1, 1], [7, 0]]


def test_vendors_give_ownership_age_auditor_and_opinion():
    keys = {"Symbol": [1, 2], "EndDate": "2020-12-31"}
    tables = [
        pd.DataFrame(keys | {"EquityNature": ["国企", "民营"], "LISTINGDATE": ["2011-05-04", "2020-03-01"]}),
        pd.DataFrame(keys | {"Audittyp": ["保留意见加事项段", "无保留意见加事项段"], "Auditor": "赵一,钱二"}),
        pd.DataFrame(keys | {"Dadtunit": ["德勤华永会计师事务所", "岚山会计师事务所"]}),
    ]
    frame = panel(extracted(), *tables, controls="SOE,Age,Big4,ModifiedOpinion")
    assert frame[["SOE", "Age", "Big4", "ModifiedOpinion"]].to_numpy().tolist() == [[1, math.log(10), 1, 1], [0] * 4]
    compustat = pd.DataFrame({"cik": [11, 12], "datadate": "2020-12-31", "au": [7, 11], "auop": [2, 4]})
    frame = panel(us(), compustat, controls="Big4,ModifiedOpinion")
    assert frame[["Big4", "ModifiedOpinion"]].to_numpy().tolist() == [[1, 1], [0, 0]]


@pytest.mark.parametrize(
    ("words", "state"),
    [
        ("实际控制人性质：地方国资管理机构", 1),
        ("控股股东性质：地方国有控股\n实际控制人性质：境内自然人", 0),
        ("(二)实际控制人情况\n1法人\n☑适用 ☐不适用\n名称\t青岚市国有资产监督管理委员会", 1),
        ("(二)实际控制人情况\n1法人\n☐适用 ☑不适用\n2自然人\n☑适用 ☐不适用\n姓名\t赵一", 0),
        ("(二)实际控制人情况\n1法人\n☑适用 ☐不适用\n名称\t青岚集团有限公司", -1),
        ("(二)实际控制人情况\n1法人\n☑适用 ☐不适用\n名称\t青岚中国资源有限公司", -1),
        ("股东性质\n青岚集团\t国有法\n人\n(二)实际控制人情况\n1法人\n单位：元\n名称\t青岚集团有限公司", 1),
        ("控股股东性质：中央国有控股\n实际控制人性质：境内其他机构", 1),
        ("（三）实际控制人情况\n青岚集团是国有独资公司。", 1),
        ("（三）实际控制人情况\n公司原实际控制人为青岚集团，是国有独资公司。现已转让。", -1),
        ("公司原实际控制人为青岚市国资委，现实际控制人为赵一先生。", 0),
    ],
)
def test_a_report_names_its_controller(words, state):
    corpus = extracted(section_shareholders=[words, "实际控制人性质：境外法人"])
    assert panel(corpus, controls="SOE")["SOE"].fillna(-1).tolist() == [state, 0]


def test_age_is_from_the_listing_and_not_the_founding():
    notes = ["公司于1993年3月成立，1999年1月在上海证券交易所上市。", "公司于1993年3月成立。"]
    assert panel(extracted(section_notes=notes), controls="Age")["Age"].fillna(-1).tolist() == [math.log(22), -1]


def test_one_report_s_stray_date_does_not_move_the_listing():
    listed = "公司于{}年3月获准公开发行股票，并于同年6月12日在上海证券交易所挂牌交易。"
    corpus = extracted(
        ["000001"] * 4, year=range(2017, 2021), section_notes=[*map(listed.format, (1993, 2010, 2010)), ""]
    )
    assert panel(corpus, controls="Age")["Age"].tolist() == pytest.approx([math.log(years) for years in range(8, 12)])


@pytest.mark.parametrize(
    ("words", "under_st"),
    [
        ("股票简称：G*ST青岚", 1),
        ("股票简称：ＳＴ青岚", 1),
        ("股票简称\t青岚退", 1),
        ("公司A股简称：SST青岚", 1),
        (
            "股票种类\t股票上市交易所\t股票简称\t股票代码\t变更前股票简称\nA股\t上海证券交易所\t*ST青岚\t600999\t青岚精密",
            1,
        ),
        ("股票简称：TCL青岚", 0),
    ],
)
def test_st_is_the_report_s_own_short_name_and_not_a_file_s_or_another_firm_s(words, under_st):
    corpus = extracted(name=["ST今名", "今名股份"], section_highlights=words, section_front="远汀（股票简称：ST远汀）")
    assert panel(corpus, controls="ST")["ST"].tolist() == [under_st] * 2


def test_st_firm_years_are_excluded_by_the_name_of_the_time():
    names = ["股票简称\t*ST青岚", "股票简称\t远汀股份\n变更前的股票简称\tST远汀", "股票简称：澄川电子", None]
    corpus = extracted(["000001", "000002", "000003", "000004"], section_highlights=names)
    listing = pd.DataFrame({"Symbol": [3], "EndDate": "2020-12-31", "LISTINGSTATE": "ST"})
    today = pd.DataFrame({"Stkcd": [2], "Stknme": "ST远汀", "Nnindcd": "C39"})
    frame = panel(corpus, listing, today, exclude="st")
    assert frame["firm_id"].tolist() == ["000002"]
    assert frame.attrs["facts"]["dropped"] == {"ST and *ST firm-years": 2, "Listing state unknown, so perhaps ST": 1}
    with pytest.raises(InputError, match="To exclude 'ST'"):
        panel(extracted(), exclude="ST")


def test_a_kept_figure_is_the_tables_or_the_reports_and_never_both():
    frame = panel(us(), pd.DataFrame({"cik": [11], "year": 2020, "assets": 4000}), keep="assets")
    assert frame["assets"].fillna(-1).tolist() == [4000, -1]
