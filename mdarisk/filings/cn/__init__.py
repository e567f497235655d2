"""Chinese annual reports as PDF or text, and text files that are already an MD&A."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain

from mdarisk.filings.cn.cover import industry, read_cover
from mdarisk.filings.cn.furniture import without_furniture
from mdarisk.filings.cn.legibility import check_legible, is_english, is_garbled
from mdarisk.filings.cn.locate import Chapter, locate
from mdarisk.filings.cn.prose import prose
from mdarisk.filings.cn.report import Report
from mdarisk.filings.cn.script import matchable
from mdarisk.filings.filing import Filing, Refusal, Status
from mdarisk.filings.lines import Line, text_pages
from mdarisk.filings.names import from_name
from mdarisk.text import han_count, language_of

_OPENING_LINES = 80
_LEAST_PROSE = 0.2
_POINTER = re.compile("[详参请]见|[参查]阅")
_WHOLE_DOCUMENT = re.compile("不存在(?:任何)?虚假记载|我们审计了|编制单位：|备查文件目录")
_CHINESE_EXCHANGE = re.compile(r"(?:Shenzhen|Shanghai|Beijing) Stock Exchange|cninfo|\bCSRC\b", re.IGNORECASE)
_ENGLISH_FRONT_MATTER = re.compile(r"Important Not(?:ice|e)|Stock Code|false (?:record|represent|statement)", re.I)
_REASONS = {
    Status.SUMMARY: "It is the summary (摘要). Use the full report.",
    Status.INTERIM: "It covers a quarter or half a year.",
    Status.TRANSLATION: "Use the Chinese original.",
    Status.NOT_ANNUAL: "Its title or name is that of another kind of document.",
}


def read_pdf(data: bytes, name: str) -> Filing:
    from mdarisk.filings.pdf import bookmarks, open_pdf, pdf_pages

    with closing(open_pdf(data)) as document:
        return _read(pdf_pages(document), name, Report(), bookmarks(document))


def read_text(text: str, name: str, *, may_be_mda: bool) -> Filing:
    """A whole report is searched for its MD&A. Any other prose is taken to be one."""
    if not text.strip():
        raise Refusal(Status.EMPTY)
    if is_garbled(text[:200_000]):
        raise Refusal(Status.GARBLED, "The text is nonsense. Convert the PDF again, or give the PDF itself.")
    if language_of(text) == "en":
        filing = Filing(language="en")
        if _is_translation(text[:30_000]) or from_name(name).status == Status.TRANSLATION:
            return filing.refused(Status.TRANSLATION, _REASONS[Status.TRANSLATION])
    else:
        report = Report()
        filing = _read(text_pages(text), name, report)
        if filing.status != Status.NO_MDA or _is_whole_document(report):
            return filing
    if not may_be_mda:
        return filing.refused(Status.NOT_ANNUAL, "It is no report. If it is an MD&A, name it .txt.")
    return replace(filing, detail="Taken as it is.").with_text("\n".join(text.strip().splitlines()))


def _read(pages: Iterator[list[Line]], name: str, report: Report, bookmarks: Iterable[tuple[str, int]] = ()) -> Filing:
    opening = _opening(pages)
    named = from_name(name)
    filing = read_cover(list(chain(*opening)), named)
    if filing.status != Status.OK:
        return filing.refused(filing.status, _REASONS[filing.status])
    chapter = locate(report, chain(opening, pages), bookmarks)
    filing = replace(read_cover(report.lines[: chapter.start.at if chapter else None], named), status=Status.OK)
    try:
        if chapter is None:
            raise _why_not(report)
        return _with_chapter(filing, report, chapter)
    except Refusal as refusal:
        return filing.refused(refusal.status, refusal.detail)


def _opening(pages: Iterable[list[Line]]) -> list[list[Line]]:
    """Enough pages to tell what kind of document this is."""
    opening: list[list[Line]] = []
    for page in pages:
        opening.append(page)
        if sum(map(len, opening)) >= _OPENING_LINES:
            break
    return opening


def _with_chapter(filing: Filing, report: Report, chapter: Chapter) -> Filing:
    lines = report.between(*chapter)
    first, last = chapter.start.line.page, chapter.end.line.page
    check_legible(report.pages[first - 1 : max(first, last - 1)] if first and last else [lines], "the MD&A")
    body = list(without_furniture(lines, report.pages[(first or 1) - 1 : last], chapter.start.title, filing.name))
    text, page_starts = prose(body)
    if han_count(text) < _LEAST_PROSE * sum(han_count(line.text) for line in body) - 100:
        raise Refusal(Status.GARBLED, "The chapter's lines do not join up into sentences.")
    filing = replace(
        filing,
        form="年度报告",
        detail=f"Taken from {chapter.start.title}.",
        industry=industry(filing.name, text),
        first_page=first,
        last_page=body[-1].page if body else first,
        page_starts=page_starts,
    ).with_text(text)
    if filing.status == Status.TOO_SHORT and _POINTER.search(matchable("".join(line.text for line in body))):
        return filing.refused(Status.POINTER, "The chapter only refers the reader elsewhere.")
    return filing


def _why_not(report: Report) -> Refusal:
    sample = " ".join(line.text for line in report.lines[:1500])
    if is_english(sample):
        if _is_translation(sample):
            return Refusal(Status.TRANSLATION, _REASONS[Status.TRANSLATION])
        return Refusal(Status.NO_MDA, "PDFs are read in Chinese only. For a 10-K, give EDGAR's HTML or text.")
    if (report.lines and report.lines[0].top is not None) or not report.lines:
        check_legible(report.pages, "the report", lost_share=0.5)
    start = next((heading for heading in report.headings if heading.topic in ("mda", "board")), None)
    if start:
        return Refusal(Status.NO_MDA, f"{start.title} starts, but no heading shows for certain where it ends.")
    return Refusal(Status.NO_MDA, "No chapter is headed 管理层讨论与分析, 经营情况讨论与分析 or 董事会报告.")


def _is_translation(text: str) -> bool:
    return bool(_CHINESE_EXCHANGE.search(text) and _ENGLISH_FRONT_MATTER.search(text))


def _is_whole_document(report: Report) -> bool:
    """Whether a text in which no chapter was found holds more than an MD&A."""
    chapters = [heading for heading in report.headings if heading.topic not in (None, "mda", "board")]
    if report.contents or any(heading.is_chapter for heading in chapters):
        return True
    if len({heading.topic for heading in chapters} - {"society", "other"}) >= 3:
        return True
    return bool(_WHOLE_DOCUMENT.search(matchable("".join(line.text for line in report.lines))))
