"""From a report's lines to its `Report`, and how closely each page has to be read for that."""

import re

from mdarisk.filings.cn.furniture import running_lines
from mdarisk.filings.cn.grids import grids, has_cells_out_of_order
from mdarisk.filings.cn.locate import Chapter
from mdarisk.filings.cn.outline import Outline
from mdarisk.filings.cn.paragraphs import section
from mdarisk.filings.cn.parts import opens_notes, parts, statement_title
from mdarisk.filings.cn.script import NUMERAL
from mdarisk.filings.lines import Detail, tidy
from mdarisk.filings.report import Report
from mdarisk.sections import MDA

_MAY_BE_A_TITLE = re.compile("(?:[债債润潤益量配] ?表|附 ?[注註]|基本情[况況]|[简簡]介)")
_MAY_HEAD_A_CHAPTER = re.compile(rf"第 ?{NUMERAL} ?[节節章] |[备備]查文件")
_NOTE_WITH_FIGURES = re.compile(r"[润潤][调調][节節]|[财財][务務][费費]用 ?\r")
_PAGES_A_STATEMENT = 5


class Attention:
    """Statements need the place of every word. The notes, which are half of a report, need no places at all."""

    def __init__(self) -> None:
        self.is_past_mda = False
        self.detail = Detail.LINES
        self._statement_pages = 0
        self._has_statements = self._in_notes = False

    def __call__(self, page: str) -> Detail:
        self._statement_pages -= 1
        if not self._in_notes:
            self._look_for_titles(page)
        elif _NOTE_WITH_FIGURES.search(page):
            self._statement_pages = 2
        if self._statement_pages > 0:
            self.detail = Detail.LINES | Detail.WORDS
        elif self._in_notes and not _MAY_HEAD_A_CHAPTER.search(page):
            self.detail = Detail.TEXT
        else:
            self.detail = Detail.LINES
        # The MD&A is cut as it always was: a change to its text would make users pay for its answers again.
        return self.detail | Detail.ROWS_APART if self.is_past_mda and self.detail else self.detail

    def _look_for_titles(self, page: str) -> None:
        for found in _MAY_BE_A_TITLE.finditer(page):
            line = tidy(page[page.rfind("\n", 0, found.start()) + 1 :].partition("\n")[0])
            if title := statement_title(line):
                self._statement_pages = _PAGES_A_STATEMENT
                self._has_statements |= title["kind"] == "现金流量" and "小计" in page
            elif self.is_past_mda and self._has_statements and opens_notes(line):
                self._statement_pages, self._in_notes = min(self._statement_pages, 1), True


def parse(outline: Outline, mda: Chapter | None) -> Report:
    """Every section but the MD&A, and the tables that hold the figures."""
    furniture = running_lines(outline.pages)
    found = {name: [line for line in lines if id(line) not in furniture] for name, lines in parts(outline, mda).items()}
    sections = tuple(section(name, lines) for name, lines in found.items() if lines and name != MDA)
    return Report(sections, tuple(grids(found)), is_scrambled=has_cells_out_of_order(found.get("statements", [])))
