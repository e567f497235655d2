import docx
import openpyxl
import pandas as pd
import pytest

import mdarisk
from mdarisk.corpus import Corpus
from mdarisk.errors import InputError, MdariskWarning
from mdarisk.screening.identity import filing_ids
from mdarisk.screening.reviews import read_reviews
from tests.support.screening import filings
from tests.support.season import FORMULA, MARKUP, entry, reviews_file, season

SEASON = season(8)
IDS = filing_ids(Corpus(SEASON)).set_axis(SEASON["firm_id"])


def screen(source, **options):
    return mdarisk.screen(source, model="none", jobs=1, **options).set_index("firm_id")


def test_files_merge_in_any_order_and_only_what_was_seen_is_replaced(tmp_path):
    first = entry("f1", "verdict", "watch")
    li = reviews_file(tmp_path / "li.json", first, entry("f1", "verdict", "inquire", replaces=[first]))
    wang = reviews_file(tmp_path / "wang.json", first, entry("f1", "verdict", "clear", "Wang", replaces=[first]))
    old = reviews_file(tmp_path / "old.json", first)
    assert read_reviews([li, old])["f1"].agreed("verdict") == "inquire"
    assert read_reviews([wang, old, li]) == read_reviews([li, wang, li])
    assert read_reviews([wang, li])["f1"].values("verdict") == ["inquire", "clear"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("firm_id,verdict\n1,clear", "not a file of reviews"),
        ('{"mdarisk_reviews": 1, "entries": [{"id"', "cut short"),
        ("[]", "not a file of reviews"),
        ('{"mdarisk_reviews": null, "entries": []}', "not a file of reviews"),
        ('{"mdarisk_reviews": 2, "entries": []}', "format 2"),
        ('{"mdarisk_reviews": 1, "entries": [{"id": "a"}]}', "entry 1: filing"),
    ],
)
def test_a_file_that_holds_no_reviews_is_refused(tmp_path, content, message):
    (tmp_path / "r.json").write_text(content)
    with pytest.raises(InputError, match=message):
        screen(SEASON, reviews=tmp_path / "r.json")


def test_an_id_follows_the_content_through_any_format_and_order(tmp_path):
    figures = SEASON.loc[4:, ["firm_id", "year", "currency", "assets"]].assign(revenue=1e9 / 3)
    for table in (SEASON[["firm_id", "year", "text"]], figures):
        ids = filing_ids(Corpus(table, or_figures=True))
        table[::-1].to_excel(tmp_path / "t.xlsx", index=False)
        assert filing_ids(Corpus(tmp_path / "t.xlsx", or_figures=True)).tolist() == ids.tolist()[::-1]
        assert ids.is_unique
    changed = filing_ids(Corpus(SEASON.assign(text=SEASON["text"] + " More.", filing_id=["mine", *[None] * 7])))
    assert changed[0] == "mine"
    assert filing_ids(Corpus(SEASON.assign(filing_id="that of an empty file"))).is_unique
    assert set(changed) & set(IDS) == {IDS["F0003"]}


def test_reviews_reach_the_ranking_the_tables_and_the_letters(cli, tmp_path):
    li = reviews_file(
        tmp_path / "li.json",
        entry(IDS["F0000"], "flag_going_concern", "dismissed"),
        entry(IDS["F0000"], "test_loss", "confirmed"),
        entry(IDS["F0000"], "note", f"{FORMULA}\x0b{MARKUP}"),
        entry(IDS["F0001"], "verdict", "clear"),
        entry(IDS["F0001"], "flag_covenant_breach", "dismissed"),
        entry(IDS["F0002"], "flag_covenant_breach", "dismissed"),
        entry(IDS["F0002"], "verdict", "inquire"),
        entry(IDS["F0002"], "owner", FORMULA),
    )
    wang = reviews_file(tmp_path / "wang.json", entry(IDS["F0002"], "flag_covenant_breach", "confirmed", "Wang"))
    SEASON.to_parquet(tmp_path / "corpus.parquet")
    options = ["--model", "none", "--jobs", 1, "--top", 1, "--reviews", li, "--reviews", wang]
    assert cli("screen", tmp_path / "corpus.parquet", "-o", tmp_path, *options).code == 0

    before, after = screen(SEASON), mdarisk.read_table(tmp_path / "watchlist.xlsx").set_index("firm_id")
    fell = after["risk"].reindex(before.index) < before["risk"] - 1e-9
    assert set(before.index[fell]) == {"F0000", "F0001"}
    assert after.loc["F0000", ["confirmed", "dismissed"]].tolist() == ["A loss", "Going-concern doubt"]
    assert after.loc["F0002", ["verdict", "conflicts"]].tolist() == ["inquire", "Covenant breach or default"]

    cells = [cell for row in openpyxl.load_workbook(tmp_path / "watchlist.xlsx").active for cell in row]
    assert [cell.data_type for cell in cells if str(cell.value).startswith(FORMULA)] == ["s"] * 3
    assert not pd.read_csv(tmp_path / "watchlist.csv")[["name", "owner", "note"]].stack().str.startswith("=").any()

    text = "\n".join(paragraph.text for paragraph in docx.Document(tmp_path / "questions.docx").paragraphs)
    cover, first, second = text.split("\nRank ")
    assert all(words in cover for words in ("F0001 · 2021 · Verdict: No action", f"{FORMULA}\n{MARKUP}"))
    assert ("F0000" in first, "Going-concern" in first, FORMULA in first) == (True, False, False)
    assert "F0002 · 2021\nVerdict: Inquire\n1. Covenant breach" in second


def test_reviews_of_other_filings_are_warned_of(tmp_path):
    with pytest.warns(MdariskWarning, match="1 of the 1 reviewed filings are not in this run"):
        screen(SEASON, reviews=reviews_file(tmp_path / "r.json", entry("f00", "verdict", "clear")))


@pytest.mark.filterwarnings("ignore::mdarisk.MdariskWarning")
def test_verdicts_serve_as_labels(tmp_path):
    history, new = filings(40, noise=0), filings(8, years=(2021,), noise=0, seed=1, prefix="N")
    verdicts = history.pop("bad").map({1: "inquire", 0: "clear"}).mask(history.index < 3, "watch")
    entries = [entry(name, "verdict", one) for name, one in zip(filing_ids(Corpus(history)), verdicts, strict=True)]
    watchlist = screen(new, train=history, y="verdict", reviews=reviews_file(tmp_path / "r.json", *entries))
    assert watchlist.attrs["facts"]["screen"]["history_rows"] == 37
    assert set(watchlist.index[:2]) == set(new["firm_id"][new["bad"] == 1])
    with pytest.raises(InputError, match="0 have the verdict 'inquire'"):
        screen(new, train=history, y="verdict", reviews=reviews_file(tmp_path / "r.json", *entries[:3]))


def test_dossiers_below_the_top_go_in_files_that_a_rerun_replaces(tmp_path, monkeypatch):
    monkeypatch.setattr("mdarisk.screening.report.page.PER_PART", 2)
    screen(pd.concat([SEASON, SEASON[:3]]), output=tmp_path, top=0)
    assert sorted(path.name for path in tmp_path.glob("dossiers/*")) == ["001.js", "002.js", "003.js"]
    screen(SEASON, output=tmp_path)
    assert not list(tmp_path.glob("dossiers/*"))


def test_a_grown_folder_reads_only_the_new_filings_and_marks_them(tmp_path):
    def run(*firms):
        for firm in firms:
            text = "".join(filings(3, language="zh", seed=firm)["text"])
            (tmp_path / f"{firm}_2021.txt").write_text(text, encoding="utf-8")
        watchlist = screen(tmp_path, output=tmp_path / "out")
        return list(watchlist.index[watchlist["new"] == 1]), watchlist.attrs["facts"]["extract_ranked"]["reused"]

    assert [run(600001, 600002), run(600003), run()] == [([], 0), (["600003"], 2), ([], 3)]
