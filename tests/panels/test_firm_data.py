"""Vendors' exports and users' tables, joined to a corpus."""

import json
import math
import zipfile

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from mdarisk.errors import InputError, MdariskWarning, RunStopped
from mdarisk.panels import inputs, panel
from mdarisk.tables import read_table, write_table
from tests.support import csmar

pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
FIRMS = ["000001", "002415", "600000"]
CORPUS = pd.DataFrame(
    [(firm, year, "收入增长。") for firm in FIRMS for year in (2019, 2020)], columns=["firm_id", "year", "text"]
)
VIOLATIONS = [("300999", "2019-01-04"), ("002415", "2020-05-06"), ("300999", "2021-12-28")]


def table(*rows):
    return pd.DataFrame(rows[1:], columns=rows[0].split())


@pytest.mark.parametrize("kind", ["xlsx", "csv"])
def test_csmar_zips_give_the_papers_variables(tmp_path, kind):
    csmar.paper_exports(tmp_path, FIRMS, range(2018, 2022), VIOLATIONS, kind=kind)
    frame = panel(CORPUS.assign(firm_id=CORPUS["firm_id"].astype(int)), tmp_path)
    assert frame["firm_id"].tolist() == CORPUS["firm_id"].tolist()
    assert frame.loc[2, ["Size", "LEV", "Board", "Top1", "InsInvestorProp"]].tolist() == pytest.approx(
        [math.log(2e9 * 1.1**19), 0.4, math.log(9), 0.35, 0.5]
    )
    assert frame.loc[2, ["name", "industry", "row"]].tolist() == ["虚构2", "C39", 2]
    assert frame["Misconduct"].tolist() == [0, 0, 1, 0, 0, 0]
    assert "text" not in frame


def test_the_command_prints_and_writes_the_sample_selection(tmp_path, cli):
    zips = csmar.paper_exports(tmp_path / "csmar", FIRMS, [2019], VIOLATIONS, kind="csv")
    listing = [[FIRMS[0], "甲", "2019-12-31", "J66", "正常上市"], [FIRMS[2], "丙", "2023-12-31", "C39", "终止上市"]]
    listing.append([FIRMS[1], "乙", "2020-12-31", "C39", "正常上市"])
    csmar.export(tmp_path / "csmar", "STK_LISTEDCOINFOANL", listing)
    write_table(CORPUS, tmp_path / "corpus.csv")
    rules = ["--exclude", "financial,delisted", "--require", "size"]
    done = cli("panel", tmp_path / "corpus.csv", *zips, "-o", tmp_path / "panel.dta", *rules)
    assert done.code == 0, done.err
    assert read_table(tmp_path / "panel.sample.dta").to_numpy().tolist() == [
        ["Rows in the corpus", 0, 6],
        ["Financial firms", 2, 4],
        ["Delisted firms", 2, 2],
        ["Missing Size", 1, 1],
        ["Firm-years in the panel", 0, 1],
    ]
    assert "Delisted firms" in done.out
    assert "calendar year after the fiscal year; events cover 2019-01-01 to 2021-12-31" in done.out
    assert read_table(tmp_path / "panel.dta")["firm_id"].tolist() == ["002415"]
    manifest = json.loads((tmp_path / "panel.dta.manifest.json").read_text(encoding="utf-8"))
    assert len(manifest["inputs"]) == 7
    assert manifest["dropped"]["Financial firms"] == 2


def test_what_was_not_supplied_is_empty_and_nothing_is_excluded():
    frame = panel(CORPUS.assign(text=[None, *CORPUS["text"][1:]]))
    assert len(frame) == 6
    assert frame[["Misconduct", "CMisconduct", "Bankrupt", "Size", "LEV", "Board", "Top1"]].isna().all(axis=None)
    assert len(panel(CORPUS.assign(text=[None, *CORPUS["text"][1:]]), exclude="no_text")) == 5
    for unknown in ("financial", "delisted"):
        with pytest.raises(InputError, match=f"To exclude '{unknown}' firms, a table must give"):
            panel(CORPUS, exclude=unknown)
    with pytest.raises(InputError, match="'Size' is required, but no row has it"):
        panel(CORPUS, require="Size")
    with pytest.raises(RunStopped, match="Outside 1990-1991"):
        panel(CORPUS, years="1990-1991")


def test_parts_are_joined_and_growth_reaches_back_before_the_corpus(tmp_path):
    rows = [["1", f"{year}-12-31", "A", revenue, profit] for year, revenue, profit in [(2018, 80, 1), (2019, 100, -5)]]
    income = csmar.export(tmp_path, "FS_Comins", rows, parts=2)
    balance = csmar.export(tmp_path, "FS_Combas", [["000001", "2019-12-31", "A", 50, 10]])
    cash = table("Stkcd Accper C001000000", ["000001.SZ", "2019/12/31", 5])
    frame = panel(CORPUS, [income, balance, cash], controls="roa,loss,accruals,growth", keep="B002000000")
    assert frame.loc[0, ["ROA", "Loss", "Accruals", "Growth", "B002000000"]].tolist() == [-0.1, 1, -0.2, 0.25, -5]
    assert frame.loc[1:, ["ROA", "Loss", "Growth"]].isna().all(axis=None)


@pytest.mark.parametrize("periods", [[43830, 43646], ["31/12/2019", "30/06/2019"], ["2019年", "2018年"]])
def test_the_year_end_is_found_however_the_period_is_spelled(periods):
    balance = pd.DataFrame({"Stkcd": 1, "Accper": periods, "A001000000": [math.e, 99]})
    assert panel(CORPUS, balance)["Size"][0] == 1


def test_altmans_z_from_either_vendor():
    us = table(
        "gvkey cik fyear indfmt at lt act lct re ebit sale prcc_f csho",
        ["001004", "0000001750", 2019, "INDL", 100, 50, 40, 20, 10, 8, 120, 5, 30],
    )
    us = pd.concat([us, us.assign(indfmt="FS", at=7)])
    codes = "A001000000 A002000000 A001100000 A002100000 A003105000 A003103000 B001000000 B001211000 B001101000"
    cn = table(f"Stkcd Accper {codes}", [1, "2019-12-31", 100, 50, 40, 20, 7, 3, 6, 2, 120])
    value = table("Stkcd Trdynt Ysmvttl", [1, 2019, 0.15])
    expected = pytest.approx(1.2 * 0.2 + 1.4 * 0.1 + 3.3 * 0.08 + 0.6 * 3 + 1.2)
    assert panel(CORPUS, cn, value, controls="AltmanZ")["AltmanZ"][0] == expected
    for firm in ("1750", "001004"):
        assert panel(table("firm_id year text", [firm, 2019, "Up."]), us, controls="AltmanZ")["AltmanZ"][0] == expected
    with pytest.warns(MdariskWarning, match="AltmanZ is empty"):
        panel(CORPUS, cn, controls="AltmanZ")


@pytest.mark.parametrize("cells", [[35, 20, 0.5], ["35%", "20%", "0.5%"], [0.35, 0.2, 0.005]])
def test_a_percentage_is_divided_once(cells):
    rates = pd.DataFrame({"证券代码": FIRMS, "截止日期": "2019-12-31", "第一大股东持股比率(%)": cells})
    assert panel(CORPUS, rates)["Top1"].dropna().tolist() == [0.35, 0.2, 0.005]


def test_a_users_own_variables_are_taken_as_they_are():
    own = table("Stkcd Year size InsInvestorProp misconduct rating", [2415, "2019年", 21.5, 1.8, "Yes", "AA"])
    frame = panel(CORPUS.assign(label=1), own, table("firm_id province", ["600000", "上海"]))
    assert frame.loc[2, ["Size", "InsInvestorProp", "Misconduct", "rating", "label"]].tolist() == [
        21.5,
        1.8,
        1,
        "AA",
        1,
    ]
    assert frame["province"].count() == 2


def test_csmar_shows_what_a_tidied_table_has_lost():
    corpus = pd.DataFrame({"firm_id": [1, 2, 3], "year": 2019, "text": "收入增长。"})
    balance = pd.DataFrame({"Stkcd": [1, 2], "Accper": "2019-12-31", "A001000000": 5})
    frame = panel(corpus, balance, table("Symbol year InsInvestorProp", [1, 2019, 45]))
    assert frame["firm_id"].tolist() == ["000001", "000002", "000003"]
    assert frame["InsInvestorProp"][0] == 0.45


def test_a_column_map_names_what_is_not_recognised(tmp_path, cli):
    write_table(CORPUS, tmp_path / "corpus.csv")
    (tmp_path / "mine.csv").write_text("who,when,TA,basis\n1,2019,100,group\n1,2019,7,parent\n")
    command = ["panel", tmp_path / "corpus.csv", tmp_path / "mine.csv", "-o", tmp_path / "panel.csv"]
    refused = cli(*command)
    assert refused.code == 2
    assert "mine.csv: No column identifies the firm" in refused.err
    (tmp_path / "map.yaml").write_text("mine*: {firm: who, year: when, columns: {assets: ta}, where: {basis: group}}")
    assert cli(*command, "--map", tmp_path / "map.yaml").code == 0
    assert read_table(tmp_path / "panel.csv")["Size"][0] == pytest.approx(math.log(100))
    with pytest.raises(InputError, match=r"map for 'min\.csv' fits none"):
        panel(CORPUS, tables={"min.csv": {"firm": "who"}})


def test_scores_follow_the_version_that_the_market_first_saw():
    corpus = table(
        "firm_id year text status superseded",
        ["A", 2020, None, "summary", 0],
        ["A", 2020, "Amended.", "ok", 1],
        ["A", 2020, "Original.", "ok", 0],
        [None, 2020, "Whose?", "ok", 0],
        ["B", 2020, None, "scanned", 0],
    )
    scores = corpus[["firm_id", "year"]].assign(
        avg_sentiment_score=[None, None, 0.8, 0.1, None],
        agents=[0, 0, 3, 3, 0],
        status=["summary", "superseded", "ok", "ok", "scanned"],
    )
    frame = panel(corpus, scores)
    assert frame[["row", "agents", "status", "score_status"]].to_numpy().tolist() == [
        [2, 3, "ok", "ok"],
        [4, 0, "scanned", "scanned"],
    ]
    assert sum(frame.attrs["facts"]["dropped"].values()) == 3
    both = panel(corpus, scores, scores.assign(avg_sentiment_score=0.3), tables={"table 2": {"prefix": "glm_"}})
    assert both.loc[0, ["avg_sentiment_score", "glm_avg_sentiment_score"]].tolist() == [0.8, 0.3]


def test_duplicates_that_agree_are_one_row_and_others_are_named():
    data = table("firm_id year x", ["000001", 2019, 1.5], ["1", 2019, 1.5])
    assert_frame_equal(panel(pd.concat([CORPUS, CORPUS]), data, data), panel(CORPUS, data[:1]))
    with pytest.raises(
        InputError, match=r"disagree on 'x': 000001 2019\. The first has 1\.5 in table 1 and 2 in table 2"
    ):
        panel(CORPUS, data, data.assign(x=2))
    with pytest.raises(InputError, match="disagree on 'x': 000001 2019"):
        panel(CORPUS, data.assign(x=[1, 2]))
    with pytest.raises(InputError, match=r"disagree: 600000 2020\."):
        panel(pd.concat([CORPUS, CORPUS[5:].assign(text="收入下降。")]))


def test_a_stock_code_and_a_cik_with_the_same_digits_stay_apart():
    corpus = table("firm_id year text", ["002488", 2019, "收入增长。"], ["2488", 2019, "Sales rose."])
    cn = table("Stkcd Accper A001000000", [2488, "2019-12-31", math.e])
    us = table("cik datadate at", [2488, "2020-03-31", math.e**2])
    frame = panel(corpus, cn, us, corpus.assign(x=[1, 2]))
    assert frame[["Size", "x"]].to_numpy().tolist() == [[1, 1], [2, 2]]


def test_a_chinese_firm_without_a_chinese_text_still_gets_its_data():
    corpus = table("firm_id year text", ["000001", 2019, "收入增长。"], ["000002", 2019, "Up."], ["830001", 2019, None])
    balance = pd.DataFrame({"Stkcd": corpus["firm_id"], "Accper": "2019-12-31", "A001000000": math.e})
    assert panel(corpus, balance)["Size"].tolist() == [1, 1, 1]


def test_an_export_says_which_figures_were_not_taken():
    balance = table("Stkcd Accper Typrep A001000000 A001101000", [1, "2019-12-31", "A", 5, 2])
    ratios = table("Stkcd Accper Typrep F050201B", [1, "2019-12-31", "A", 0.1], [1, "2019-12-31", "B", 0.2])
    frame = panel(CORPUS, balance, ratios)
    assert [read["unused"] for read in frame.attrs["facts"]["tables"]] == [["A001101000"], []]
    assert frame["F050201B"][0] == 0.1


def test_a_folder_may_hold_other_things(tmp_path):
    write_table(CORPUS, tmp_path / "corpus.csv")
    write_table(CORPUS.assign(x=1), tmp_path / "data" / "x.csv")
    for name in ("scores.votes.csv", "~$x.xlsx", "notes.txt", ".hidden/x.csv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("not, data")
    for _ in range(2):
        assert panel(tmp_path / "corpus.csv", tmp_path, output=tmp_path / "panel.csv")["x"].tolist() == [1] * 6
    (tmp_path / "codebook.csv").write_text("variable,meaning\nx,a number\n")
    with pytest.warns(MdariskWarning, match="Passed over") as said:
        panel(tmp_path / "corpus.csv", tmp_path)
    assert len(said) == 2


def test_bad_input_names_its_file(tmp_path, monkeypatch):
    dirty = csmar.export(
        tmp_path, "FS_Combas", [["000001", "2019-12-31", "A", 5, 1], ["000002", "2019-12-31", "A", "见附注", 1]]
    )
    with pytest.raises(InputError, match=r"zip/FS_Combas\.xlsx: Column 'A001000000', row 2 \(000002, 2019\): '见附注'"):
        panel(CORPUS, dirty)
    (tmp_path / "cut.zip").write_bytes(dirty.read_bytes()[:200])
    with pytest.raises(InputError, match=r"cut\.zip cannot be read as a zip"):
        panel(CORPUS, tmp_path / "cut.zip")
    with zipfile.ZipFile(tmp_path / "deep.zip", "w") as archive:
        archive.write(dirty, "inner.zip")
    monkeypatch.setattr(inputs, "MAX_ZIP_DEPTH", 1)
    with pytest.raises(InputError, match="more than 1 deep"):
        panel(CORPUS, tmp_path / "deep.zip")
    monkeypatch.setattr(inputs, "MAX_UNPACKED", 100)
    with pytest.raises(InputError, match="unpacks to more than"):
        panel(CORPUS, dirty)
    with pytest.raises(InputError, match="corpus: The table has no column 'year'"):
        panel(CORPUS.drop(columns="year"))
    with pytest.raises(InputError, match="Did you mean 'financial'"):
        panel(CORPUS, exclude="finacial")
