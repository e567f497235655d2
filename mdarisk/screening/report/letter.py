"""The draft questions as a Word file: a cover for the reviewers, and then a page for each firm."""

from dataclasses import dataclass
from typing import Any

from mdarisk.files import PathLike, buffered
from mdarisk.screening.report.dossier import Dossier
from mdarisk.screening.report.passages import Passage
from mdarisk.screening.report.questions import Inquiry
from mdarisk.screening.report.screening import Row, Screening
from mdarisk.screening.report.wording import Wording
from mdarisk.screening.reviews import CLEAR, DISMISSED, INQUIRE, NOTE, OWNER, VERDICT


@dataclass(frozen=True)
class _Letter:
    filing: Row
    currency: str | None
    questions: list[Inquiry]


class Letters:
    """`add` each dossier, then `write`. There is one for each filing to inquire of, and each top one not cleared."""

    def __init__(self, screening: Screening) -> None:
        self._screening, self._say = screening, screening.say
        self._letters: list[_Letter] = []
        self._document = _blank(self._say)
        # python-docx searches all styles whenever one is named, which would be most of the time taken here.
        names = ("Title", "Heading 1", "Heading 2", "Quote", "Normal")
        self._styles = {name: self._document.styles[name].style_id for name in names}

    def add(self, dossier: Dossier) -> None:
        review = self._screening.season.review(dossier.filing["row"])
        is_top = dossier.filing["rank"] <= self._screening.options.top
        if INQUIRE in review.values(VERDICT) or (is_top and review.agreed(VERDICT) != CLEAR):
            questions = [one for one in dossier.questions if review.agreed(one.finding.name) != DISMISSED]
            self._letters.append(_Letter(dossier.filing, dossier.currency, questions))

    def write(self, path: PathLike) -> None:
        letters = sorted(self._letters, key=lambda letter: letter.filing["rank"])
        empty = [letter.filing for letter in letters if not self._has_a_page(letter)]
        self._cover(empty)
        for letter in filter(self._has_a_page, letters):
            self._letter(letter)
        with buffered(path) as buffer:
            self._document.save(buffer)

    def _has_a_page(self, letter: _Letter) -> bool:
        row = letter.filing["row"]
        is_wanted = INQUIRE in self._screening.season.review(row).values(VERDICT)
        return bool(letter.questions or self._drafted(row) or is_wanted)

    def _drafted(self, row: int) -> list[Any]:
        draft = self._screening.drafts.get(row)
        return draft.questions if draft else []

    def _cover(self, empty: list[Row]) -> None:
        """Owners and notes stand here and on no firm's page, which may be sent out as it is."""
        screening, say = self._screening, self._say
        header = " ".join([*screening.marks, say("head.disclaimer")])
        self._document.sections[0].header.paragraphs[0].text = _one_line(header)
        self._add(say("questions.title"), "Title")
        for note in (*screening.marks, say("questions.draft")):
            self._add(note)
        filings = [filing for row, filing in screening.filings.items() if row in screening.season.reviewed]
        reviewed = [line for filing in filings for line in self._review_lines(filing)]
        if reviewed:
            self._add(say("questions.reviews"), "Heading 2")
        for line, style in reviewed:
            self._add(line, style)
        if empty:
            self._add(say("questions.none_title"), "Heading 2")
            self._add(say("marks.clause").join(filing["title"] for filing in empty))

    def _review_lines(self, filing: Row) -> list[tuple[str, str]]:
        say, review = self._say, self._screening.season.review(filing["row"])
        labelled = {VERDICT: [say(f"verdicts.{one}") for one in review.values(VERDICT)], OWNER: review.values(OWNER)}
        parts = [say.labelled(say(f"review.{name}"), " / ".join(found)) for name, found in labelled.items() if found]
        notes = [(line, "Quote") for note in review.values(NOTE) for line in note.splitlines()]
        if review.conflicts:
            parts.append(say("review.disagree"))
        return [(" · ".join([filing["title"], *parts]), "Normal"), *notes] if parts or notes else []

    def _letter(self, letter: _Letter) -> None:
        say, filing = self._say, letter.filing
        heading = self._add(say("questions.heading", rank=filing["rank"], firm=filing["title"]), "Heading 1")
        heading.paragraph_format.page_break_before = True
        if verdicts := self._screening.season.review(filing["row"]).values(VERDICT):
            self._add(say.labelled(say("review.verdict"), " / ".join(say(f"verdicts.{one}") for one in verdicts)))
        for number, question in enumerate(letter.questions, start=1):
            self._add(f"{number}. {question.finding.title}", "Heading 2")
            for quote in question.quotes:
                self._quotation(quote.passage, quote.spot.page if quote.spot else None)
            if facts := " ".join(filter(None, [question.says, self._figures(question, letter.currency)])):
                self._add(facts)
            self._add(question.request)
        drafted = self._drafted(filing["row"])
        for number, line in enumerate(drafted, start=len(letter.questions) + 1):
            model = self._screening.drafts[filing["row"]].model
            self._add(f"{number}. {say('dossier.drafted', model=model)}", "Heading 2")
            self._quotation(Passage.of(line.quotation))
            self._add(line.text)
        self._add(say("questions.auditor" if letter.questions or drafted else "questions.none"))

    def _quotation(self, passage: Passage, printed_page: str | None = None) -> None:
        say, section, page = self._say, self._say.section(passage.section), passage.page or printed_page
        key = "questions.states_on" if page else "questions.states"
        self._add(say(key, page=page, section=section))
        self._add(passage.text, "Quote")

    def _figures(self, question: Inquiry, currency: str | None) -> str:
        say, stated = self._say, []
        for figure in question.figures:
            text = f"{say.figure(figure.name)} {say.money(figure.value, currency)}"
            page = figure.page and say("marks.page", page=figure.page)
            stated.append(say("marks.aside", text=text, aside=page) if page else text)
        return say("questions.figures", figures=say("marks.clause").join(stated)) if stated else ""

    def _add(self, text: str, style: str = "Normal") -> Any:
        paragraph = self._document.add_paragraph(_one_line(text))
        paragraph._p.style = self._styles[style]
        return paragraph


def _one_line(text: str) -> str:
    """Word refuses control characters."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _blank(say: Wording) -> Any:
    """An A4 document in black type, with a Chinese font named so that Word does not fall back on a Japanese one."""
    from docx import Document
    from docx.oxml.ns import qn
    from docx.shared import Cm, Pt, RGBColor

    document = Document()
    document.core_properties.author, document.core_properties.title = "mdarisk", say("questions.title")
    document.core_properties.comments = ""
    page = document.sections[0]
    page.page_width, page.page_height, page.left_margin, page.right_margin = Cm(21), Cm(29.7), Cm(2.5), Cm(2.5)
    sizes = {"Normal": 11, "Quote": 10.5, "Header": 8, "Title": 18, "Heading 1": 14, "Heading 2": 11}
    for name, size in sizes.items():
        style = document.styles[name]
        style.font.size, style.font.italic, style.font.color.rgb = Pt(size), False, RGBColor(0, 0, 0)
        fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
        fonts.attrib.clear()
        fonts.set(qn("w:eastAsia"), "KaiTi" if name == "Quote" else "SimSun")
        style.font.name = "Times New Roman"
        style.paragraph_format.space_after = Pt(6)
    document.styles["Quote"].paragraph_format.left_indent = Cm(1)
    return document
