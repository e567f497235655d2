"""What the report says: its questions, its figures' places, and its words in both languages."""

import re
from collections import defaultdict
from itertools import accumulate
from types import SimpleNamespace

import docx
import pandas as pd
import pytest
import rjieba

import mdarisk
from mdarisk.measures.ratios.reviewer_tests import reviewer_tests
from mdarisk.screening.ranking.stack import Trainer
from mdarisk.screening.report.deliver import Destination
from mdarisk.screening.report.excerpts import Citations, FilingText
from mdarisk.screening.report.findings import findings_of
from mdarisk.screening.report.passages import Passage, Telling
from mdarisk.screening.report.printed import locate
from mdarisk.screening.report.wording import Wording
from mdarisk.sections import SECTIONS, Section, section_cells
from mdarisk.text import Document, sentence_spans
from tests.support.screening import GOING_CONCERN, filings, signals_of
from tests.support.season import DEFAULT, report

IMPAIRED = "In 2021 we recorded a goodwill impairment charge of ${} million."
SUBPOENA = "In March 2021 we received a subpoena from the {} in its investigation of our {}."
NOTES = {
    "large": IMPAIRED.format(200),
    "small": IMPAIRED.format(2),
    "accounts": SUBPOENA.format("SEC", "accounting"),
    "prices": SUBPOENA.format("Department of Justice", "pricing"),
    "auditor": "In May 2021 we dismissed Able LLP as our independent registered public accounting firm.",
    "suit": "We are a defendant in a class action lawsuit filed in May 2021.",
    "heading": "Restatement of Previously Issued Financial Statements",
    "news": "Sales of our smallest segment declined 40%, and the industry suffered a net loss of $4 billion.",
}
BOX = "十二、处罚及整改情况\n☑适用 ☐不适用\n2021年5月，公司收到证监局出具的警示函。\n十三、诚信状况\n☐适用 ☑不适用"


@pytest.fixture(scope="module")
def letters(tmp_path_factory):
    """Each firm's paragraphs in the Word file."""
    rows = [report(note) | {"firm_id": firm} for firm, note in NOTES.items()]
    rows.append(
        report(f"{IMPAIRED.format(20)}\n{GOING_CONCERN['en']}\n{DEFAULT}", net_income=-250) | {"firm_id": "grave"}
    )
    table = pd.DataFrame(rows).assign(year=2021, text=filings(1)["text"][0])
    table.loc[table["firm_id"] == "accounts", "section_pages"] = '{"notes": "pF-7@0"}'
    chinese = {"firm_id": "box", "year": 2021, "text": filings(1, language="zh")["text"][0]}
    table = pd.concat([table, pd.DataFrame([chinese | section_cells([Section("material_events", BOX, "p9@0")])])])
    folder = tmp_path_factory.mktemp("letters")
    mdarisk.screen(table, output=folder, model="none", concern="misconduct", jobs=1)
    found, lines = {}, []
    for paragraph in docx.Document(folder / "questions.docx").paragraphs:
        if heading := re.fullmatch(r"Rank \d+: (\w+) · 2021", paragraph.text):
            lines = found[heading[1]] = []
        lines.append(paragraph.text)
    return found


def test_only_a_material_finding_is_asked_about(letters):
    assert set(letters) == {"large", "accounts", "grave", "box"}


def test_questions_come_gravest_first_with_their_figures_and_pages(letters):
    titles = [line[3:] for line in letters["grave"] if re.match(r"\d\. ", line)]
    assert titles == ["Going-concern doubt", "Covenant breach or default", "A loss", "Goodwill impairment"]
    assert letters["large"][2:5] == [
        "The report states on page 44 (Notes to the statements):",
        NOTES["large"],
        "The sum is $200.00m, or 20.0% of assets. Reported figures: Net income $60.00m (p. F-3).",
    ]


def test_a_quotation_on_a_lettered_page_has_that_page(letters):
    assert letters["accounts"][2] == "The report states on page F-7 (Notes to the statements):"


def test_a_ticked_box_is_never_quoted_without_what_stands_under_it(letters):
    assert "警示函" in letters["box"][3]
    assert "十三" not in letters["box"][3]


def quoted(flag, text, *grounds):
    """The quotations of one finding, from rows that each have a basis and a sentence of `text`."""
    common = {"flag": flag, "state": "current", "weight": 1.0, "section": "notes"}
    rows = [
        defaultdict(lambda: None, common, basis=basis, sentence=sentence, offset=text.index(sentence))
        for basis, sentence in grounds
    ]
    figures = SimpleNamespace(text=FilingText(0, "en", [Section("notes", text)]))
    (finding,) = findings_of(rows, [], figures, 2021, Wording("en"))
    return [quote.passage.text for quote in finding.quotes]


def test_a_sentence_under_a_quoted_box_is_not_quoted_again():
    box, answer = "十二、处罚及整改情况\n☑适用 ☐不适用", "2021年5月，公司收到证监局出具的警示函。"
    assert quoted("investigation", BOX, ("box", box), ("sentence", answer)) == [f"{box}\n{answer}"]


def test_the_auditors_own_doubt_is_quoted_first():
    own, auditors = GOING_CONCERN["en"], "The Company's losses raise substantial doubt that it is a going concern."
    assert quoted("going_concern", f"{own} {auditors}", ("sentence", own), ("audit", auditors)) == [auditors, own]


STATEMENTS = (
    "Total assets\t900\t800\nOther\t1\t2\nShort-term loans\t10\t5\nBonds due\t20\t6\nTotal assets\t12,345\t11,000\n"
    "营业收入\t5,678.90\t(4,000.00)"
)


@pytest.mark.parametrize(
    ("value", "source", "marked", "page"),
    [
        (12_345e3, {"label": "Total assets", "page": 8}, ["Total assets", "12,345"], "8"),
        (11_000e6, {"label": "Total assets [page F-2]"}, ["Total assets", "11,000"], "8"),
        (-4_000e4, {"label": "营业收入", "page": 8}, ["营业收入", "4,000.00"], "8"),
        (12_345e6, {"label": "us-gaap:Assets"}, ["Total assets", "12,345"], "8"),
        (
            30e3,
            {"label": "Short-term loans + Bonds due", "page": 7},
            ["Short-term loans\t10\t5", "Bonds due\t20\t6"],
            "7",
        ),
        (0, {"label": "Other", "page": 7}, ["Other\t1\t2"], "7"),
        (2e3, {"label": "Goodwill", "page": 7}, None, "7"),
        (12_345e3, {}, None, None),
    ],
)
def test_a_figure_is_marked_at_its_own_number_or_else_its_own_row(value, source, marked, page):
    pages = f"p7@0 p8@{STATEMENTS.rindex('Total')}"
    figure = locate(FilingText(0, "en", [Section("statements", STATEMENTS, pages)]), "assets", value, source)
    assert (figure.spot and [STATEMENTS[start:end] for start, end in figure.spot.marks]) == marked
    assert figure.page == page


def test_excerpts_that_overlap_are_kept_once_and_every_mark_holds():
    lines = [f"This is line {number} of the notes." for number in range(600)]
    text, citations = FilingText(0, "en", [Section("notes", "\n".join(lines))]), Citations()
    wanted = [lines[number] for number in (599, 30, 0, 31, 70, 300)]
    for line in wanted:
        citations.number(text.find(Passage(line, 5, None)))  # the wrong section and offset
    excerpts, places = citations.packed()
    assert len(excerpts) == 3
    assert [excerpts[place["excerpt"]].text[slice(*place["marks"][0])] for place in places] == wanted


def test_every_figure_of_a_test_and_every_section_has_a_name():
    phrases = Wording("en").phrases
    names = {name.removeprefix("prior_") for test in reviewer_tests().values() for name in test.figures}
    assert names <= set(phrases["figures"])
    assert set(SECTIONS) <= set(phrases["sections"])


def test_telling_phrases_in_chinese_are_whole_words():
    history = filings(40, language="zh", noise=0)
    document = Document.of("报告期内，公司将厂房抵给了小额贷款公司。")
    ranker = Trainer(signals_of(history), history["bad"]).fit()
    telling = Telling.of(document, sentence_spans(document.text), ranker)
    edges = set(accumulate(map(len, rjieba.cut(document.text))))
    assert set(accumulate(len(text) for text, _ in telling.passages[0].pieces)) <= edges
    assert any("厂房" in phrase for phrase in telling.phrases)


def test_both_languages_have_every_phrase_with_the_same_blanks():
    def blanks(language):
        sections = Wording(language).phrases.items()
        return {
            (section, key): set(re.findall(r"{(\w+)", str(phrase)))
            for section, phrases in sections
            if section not in ("statuses", "cures")
            for key, phrase in phrases.items()
        }

    assert blanks("zh") == blanks("en")


def test_only_a_pdf_or_a_web_address_is_linked_as_the_original(tmp_path):
    for name in ("a #1.pdf", "b.htm"):
        (tmp_path / name).touch()
    sources = [str(tmp_path / "a #1.pdf"), str(tmp_path / "b.htm"), "javascript:alert(1)//.pdf", "https://a.example/b"]
    links = map(Destination(tmp_path / "out", tmp_path).original, sources)
    assert list(links) == ["../a%20%231.pdf", None, None, "https://a.example/b"]
