"""What version 0.2 stored opens in every later one. The folder `v2` is made-up data as it wrote it.

The scores are the mock's, and the heads are constants, fitted to nothing. Of a screen's and a study's folders, only
what is read back is kept. The answer cache's database and added lexicons are still as in `v1`.
Never rewrite these files: a new format gets a new folder, and a migration that keeps the old ones passing.
"""

import shutil
from pathlib import Path

import pandas as pd
import pytest
from scipy.special import logit

import mdarisk
from mdarisk.agents.votes import parse_evidence
from mdarisk.corpus import Corpus
from mdarisk.multisenti.embedded.heads_file import load_heads
from mdarisk.screening.ranking.saved import FittedScreen
from mdarisk.screening.reviews import read_reviews
from mdarisk.study.ledger import Done, Ledger

pytestmark = pytest.mark.filterwarnings("ignore::mdarisk.MdariskWarning")

EMPTY, US, CN = "fe3b0c44298fc1c14", "f1110e7722f8ce45e", "f169e9c65b666016e"
DOUBTS = [1, 1, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1]


@pytest.fixture(autouse=True)
def _in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("v2"), tmp_path / "home"))
    monkeypatch.setenv("MDARISK_HOME", str(tmp_path / "home"))


def rows(table, *columns):
    cells = table[list(columns)].astype(object)
    return cells.where(cells.notna(), None).to_numpy().tolist()


def test_a_corpus_has_its_audit_and_figures():
    corpus = Corpus("corpus.csv").index
    assert rows(corpus, "firm_id", "filing_id", "status", "audit_opinion", "audit_page") == [
        ["600998", EMPTY, "empty file", None, None],
        ["9900002", US, "ok", "unqualified", None],
        ["990001", CN, "ok", "unqualified", 9],
    ]
    assert rows(corpus[1:], "currency", "assets", "prior_revenue", "Top1") == [
        ["USD", 11_287_932_000, 7_240_081_000, None],
        ["CNY", 12_487_575_000, 10_312_152_000, 0.3912],
    ]
    assert list(mdarisk.panel("corpus.csv")["LEV"][1:]) == pytest.approx([0.3627, 0.1012], abs=1e-4)


def test_a_corpus_has_its_sections_and_their_pages():
    english, chinese = Corpus("corpus.csv").filings()
    assert (len(english.sections), sum(len(section.text) for section in english.sections)) == (8, 2883)
    assert {section.name: (len(section.text), section.page_starts) for section in chinese.sections} == {
        "mda": (289, "p4@0"),
        "front": (75, "p1@0 p2@48"),
        "highlights": (47, "p3@0"),
        "material_events": (46, "p6@0"),
        "shareholders": (164, "p7@0"),
        "governance": (30, "p5@0"),
        "audit_report": (180, "p8@0 p9@8"),
        "statements": (633, "p10@0"),
        "notes": (47, "p10@0"),
    }
    boxes = [(box.prompt, box.ticked) for section in chinese.sections for box in section.tick_boxes()]
    assert (boxes, chinese.mda.aliases) == ([("一、处罚及整改情况", "不适用")], ("虚构股份",))


def test_the_figures_table_reads_whole():
    figures = mdarisk.read_table("corpus.figures.csv")
    assert len(figures) == 84
    assert rows(figures.query("figure == 'assets'"), "filing_id", "firm_id", "value", "page", "label") == [
        [US, "9900002", 11_287_932_000, None, "Total assets"],
        [CN, "990001", 12_487_575_000, 10, "资产总计"],
    ]


def test_events_keep_their_dates_and_coverage():
    panel = mdarisk.panel("corpus.csv", "events-edgar.csv", "events-cninfo.csv")
    assert rows(panel, "firm_id", "Bankrupt", "NonReliance", "Misconduct") == [
        ["600998", None, None, None],
        ["9900002", 1, 0, None],
        ["990001", None, None, 0],
    ]


def test_a_saved_screen_gives_its_risks():
    saved = FittedScreen.load("screen.npz")
    assert (saved.format, saved.outcome, saved.ranker.base_rate, len(saved.ranker.vocabulary)) == (2, "bad", 0.25, 92)
    assert (saved.backtest.rows, saved.backtest.positives, len(saved.ranker.blend.weights)) == (40, 10, 11)
    watchlist = mdarisk.screen("filings.jsonl", fitted="screen.npz", model="none", jobs=1)
    assert list(logit(watchlist["risk"])) == pytest.approx([4.19, -8.69], abs=0.1)
    # Reviews find a row that came with no id by the one that is made for it.
    assert list(watchlist["filing_id"]) == ["ce54b68d2f971baae", "cfdeaf9a3096ac5d6"]


def test_distilled_heads_score():
    heads = load_heads(Path("heads.safetensors"), agents=1)
    assert (heads.whole, heads.origin) == (False, {"teacher": "none"})
    assert (heads.gain.tolist(), heads.offset.tolist(), heads.examples.sum()) == ([2], [0.5], 1)
    assert set(mdarisk.score("texts.csv", model="embedded/heads.safetensors", agents=1, jobs=1)["status"]) == {"ok"}


def test_reviews_keep_what_still_stands():
    reviews = read_reviews(["reviews.json"])
    assert (reviews[CN].values("verdict"), reviews[CN].values("note")) == (["inquire"], ["=应收账款\n增长过快"])
    assert (reviews[US].findings("dismissed"), reviews[US].agreed("owner")) == (["flag_going_concern"], "A")


def test_a_screen_goes_on_from_its_last_watchlist_and_the_reviews():
    watchlist = mdarisk.screen("corpus.csv", output="screen", reviews="reviews.json", model="none", jobs=1)
    assert rows(watchlist.sort_values("row"), "filing_id", "first_seen", "new", "verdict") == [
        [EMPTY, "2027-01-02", 0, None],
        [US, "2027-01-02", 0, None],
        [CN, "2027-01-02", 0, "inquire"],
    ]


def test_a_tasks_answers_replay_and_replace_the_scores_that_the_manifest_lists(cli):
    assert cli("cache", "import", "answers.jsonl", "--cache", "imported").code == 0
    settings = {"model": "mock", "task": "debts.yaml", "agents": 1, "cache": "imported", "offline": True}
    assert list(mdarisk.score("texts.csv", output="scores.csv", **settings)["doubt"]) == DOUBTS


def test_an_edited_output_is_still_told_from_the_one_written():
    Path("corpus.figures.csv").write_text("mine")
    with pytest.raises(mdarisk.InputError, match=r"corpus\.figures\.csv: it was changed after `mdarisk extract`"):
        mdarisk.extract("reports", output="corpus.csv")


def test_votes_keep_their_quotations():
    votes = mdarisk.read_table("scores.votes.csv")
    quotation = parse_evidence(votes.at[0, "evidence"])[1]
    assert list(votes["doubt"]) == DOUBTS
    assert (quotation.text, quotation.field, quotation.section) == ("Sales fell by 2% in the year.", "doubt", "mda")


def test_a_coding_sheet_finds_its_key_and_its_fields():
    sheet = pd.read_csv("sheet.csv", dtype=str)
    sheet.assign(doubt="yes", causes="demand", outlook="worse").to_csv("sheet.csv", index=False)
    codes = mdarisk.codes("scores.csv", "sheet.csv")
    assert list(codes["sampling_weight"].fillna(0)) == pytest.approx([*[1.2] * 5, 0, *[1.2] * 4, 0, 1.2])
    accuracy = mdarisk.validate("scores.csv", "sheet.csv").query("measure == 'accuracy'").set_index("field")["value"]
    assert accuracy.to_dict() == pytest.approx({"doubt": 0.5, "causes": 0.5, "outlook": 0.5})


def test_a_studys_ledger_knows_its_stages_and_their_files():
    ledger = Ledger(Path("study"), {"extract": [], "features": [], "panel": ["panel.sample.csv"]})
    assert ledger.facts["extract"]["status"] == {"empty file": 1, "ok": 2}
    assert [ledger.entry(stage).complete for stage in ledger.facts] == [True, False, True]
    assert ledger.entry("features").needs == ["extract"]

    def rerun(folder):
        (folder / "features.flags.csv").write_text("new")
        return Done()

    ledger.stage("features", rerun, given=None)
    assert sorted(path.name for path in Path("study/outdated").iterdir()) == ["features.flags.csv", "panel.sample.csv"]
