"""Running headers, footers and page numbers, which would otherwise end up inside sentences."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from mdarisk.filings.cn.script import NUMERAL, YEAR, matchable
from mdarisk.filings.lines import Line, ems

_PAGE_NUMBER = r"[-—–·]?\d{1,4}(?:/\d{1,4})?[-—–·]?|第\d+页[，/]?(?:共\d+页)?"
_REPORT = rf"(?:{YEAR}年?)?年度?报告?(?:全文|正文)?(?:（[^）]{{1,5}}）)?(?:{YEAR})?"
_FIRM = r"[\u4e00-\u9fff（）A-Za-z]{2,24}(?:股份有限|股份)公司"
_ONLY_A_NUMBER = re.compile(_PAGE_NUMBER)
_DIGITS = re.compile(r"\d+")
_NOT_FURNITURE = re.compile(rf"[，。；□√]|适用|^单位|^[是否无]$|^（?{NUMERAL}[、）]")
_EDGE = 3


def without_furniture(lines: Sequence[Line], title: str, firm: str | None) -> Iterator[Line]:
    """A chapter's lines without its own title, and without what is repeated at the edges of its pages."""
    header = _header_pattern(title, firm)
    inline = _inline_header_pattern(firm)
    pages = [list(page) for _, page in groupby(lines, key=lambda line: line.page)]
    edges = [_edges(page) for page in pages]
    seen = Counter(shape for page in edges for shape in {_shape(line) for line in page})
    for page, edge in zip(pages, edges, strict=True):
        for line in page:
            text = matchable(line.text) if len(line.text) < 90 else ""
            if line in edge or line.page is None:
                repeated = seen[_shape(line)] >= max(2, len(pages) * 0.3) and not _NOT_FURNITURE.search(text)
                if (repeated and text) or _ONLY_A_NUMBER.fullmatch(text):
                    continue
            if header.fullmatch(text) and not text.isdigit():
                continue
            if inline and (cut := inline.sub("", line.text)) != line.text:
                line = line._replace(text=cut, right=line.right if line.top is not None else ems(cut))
            if line.text:
                yield line


def _edges(page: list[Line]) -> list[Line]:
    """The first and last lines of a page, and any tab in its side margin."""
    ordered = sorted(page, key=lambda line: line.top or 0)
    sentences = [line for line in page if "，" in line.text]
    left = min((line.left for line in sentences), default=float("-inf"))
    right = max((line.right for line in sentences), default=float("inf"))
    tabs = [line for line in page if line.top is not None and (line.right < left or line.left > right)]
    return ordered[:_EDGE] + ordered[-_EDGE:] + tabs


def _shape(line: Line) -> tuple[str, int]:
    return _DIGITS.sub("", line.text).strip(), round((line.top or 0) / 20)


def _header_pattern(title: str, firm: str | None) -> re.Pattern[str]:
    """A line made of nothing but the firm, the report's title, the chapter's title and a page number."""
    name = re.escape(matchable(firm)) if firm else "(?!)"
    chapter = rf"(?:第(?:{NUMERAL}|\d\d?)(?:部分|[篇章节])[、：]?)?{re.escape(title)}(?:（续）)?"
    part = rf"(?:{_FIRM})?{_REPORT}|{name}|{chapter}"
    return re.compile(rf"[#*]*(?:{_PAGE_NUMBER})?(?:(?:{part})[|｜/]?){{1,3}}(?:{_PAGE_NUMBER})?")


def _inline_header_pattern(firm: str | None) -> re.Pattern[str] | None:
    """A header that a converter has run into the text. The page number tells it from a sentence about the report."""
    if not firm:
        return None
    header = rf"{re.escape(firm)} ?{YEAR} ?年? ?年度[报報]告"
    return re.compile(
        rf"(?<!《){header}(?:全文(?![》”，。、中的之及和])(?: ?\d{{1,3}}(?: |$))?| ?\d{{1,3}} ?/ ?\d{{2,3}} ?)"
    )
