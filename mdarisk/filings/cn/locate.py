"""Find the MD&A chapter of a Chinese annual report.

It is the top-level chapter 管理层讨论与分析 or 经营情况讨论与分析, or the whole 董事会报告 where neither exists. A chapter
counts as found only once the heading of the next one is: a start without an end is refused, never guessed.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from mdarisk.filings.cn.headings import Heading, Style, parse, scan
from mdarisk.filings.cn.script import matchable
from mdarisk.filings.lines import Line

# Chapters that no report puts inside its MD&A, and those of them that usually come straight after it.
_USUALLY_NEXT = ("supervisors", "matters", "governance", "board", "mda", "shares")
_MAJOR = (*_USUALLY_NEXT, "people", "accounts")
_PROMINENT = 1.25
_HEADER_LINES = 3


@dataclass(frozen=True)
class Chapter:
    start: Heading
    end: Heading


class Report:
    """The lines, headings and table of contents of the pages read so far."""

    def __init__(self) -> None:
        self.pages: list[list[Line]] = []
        self.lines: list[Line] = []
        self.headings: list[Heading] = []
        self.contents: list[Heading] = []

    def read_until_mda(self, pages: Iterable[list[Line]]) -> Chapter | None:
        """Read on until the numbering proves a chapter. Short of that, weigh the whole report."""
        for page in pages:
            if self._add(page) and (chapter := self._choose(proven=True)):
                return chapter
        return self._choose(proven=False)

    def bookmarked_chapter(self, bookmarks: Iterable[tuple[str, int]]) -> Chapter | None:
        """The last resort, for headings that are pictures: a bookmark, and the next one if it names a chapter too."""
        marks = [
            parse(matchable(title), self._page_start(page), Line(title, page, 0, 0))
            for title, page in bookmarks
            if page <= len(self.pages)
        ]
        is_listed = any(one and one.topic == "mda" for one in (*marks, *self.contents))
        for start, end in pairwise(marks):
            if start and end and start.topic == ("mda" if is_listed else "board") and end.topic in _USUALLY_NEXT:
                is_next = end.style == start.style and (start.number is None or end.number == start.number + 1)
                return Chapter(start, end) if is_next and start.at < end.at else None
        return None

    def lines_of(self, chapter: Chapter) -> list[Line]:
        """A heading at the top of a page takes the whole page with it, even if the page's text was drawn first."""
        start, end = (self._first_line(heading) for heading in (chapter.start, chapter.end))
        return self.lines[start:end]

    def _add(self, page: list[Line]) -> bool:
        """Take in a page, and say whether it may have closed a chapter."""
        headings, listings = scan(page, len(self.lines))
        self.pages.append(page)
        self.lines += page
        self.headings += headings
        if listings and not self.contents:
            self.contents = listings[0]
        return any(heading.topic or heading.is_chapter for heading in headings)

    def _choose(self, *, proven: bool) -> Chapter | None:
        board = next(self._chapters("board", proven), None)
        for chapter in self._chapters("mda", proven):
            if not self._is_part_of_board_report(chapter.start, board):
                return chapter
        if board and not self._lists_mda_chapter(board) and (self.contents or not proven):
            return None if self._has_mda_chapter(board) else board
        return None

    def _chapters(self, topic: str, proven: bool) -> Iterator[Chapter]:
        """The likeliest first: by style of numbering, then by size of type."""
        starts = [heading for heading in self.headings if heading.topic == topic]
        for start in sorted(starts, key=lambda one: (min(one.style, Style.ARABIC), -round(one.line.size)))[:20]:
            later = [heading for heading in self.headings if heading.at > start.at and not heading.names(start)]
            end = self._numbered_end(start, later) or (None if proven else self._likely_end(start, later))
            if end and self._is_whole_chapter(start, end):
                yield Chapter(start, end)

    def _numbered_end(self, start: Heading, later: list[Heading]) -> Heading | None:
        """The next number in the same style. Where that style also numbers subsections, the title has to fit too."""
        if start.style > Style.BRACKETED or start.number is None:
            return None
        for heading in later:
            if heading.style == start.style and heading.number == start.number + 1:
                if start.is_chapter or self._may_follow(start, heading):
                    return heading
            elif start.is_chapter and heading.style == start.style and heading.number == start.number:
                if self._may_follow(start, heading):
                    return heading
        return None

    def _likely_end(self, start: Heading, later: list[Heading]) -> Heading | None:
        """For chapters with no numbers or wrong ones: go by the size of the type and by the table of contents."""
        if Style.NUMERAL <= start.style <= Style.BRACKETED and not self._listed(start, same_number=True):
            return None
        body = self._body_size()
        stands_out = start.line.size >= _PROMINENT * body
        for heading in later:
            if self._runs_on(start, heading):
                continue
            as_large = heading.line.size >= 0.9 * start.line.size
            if stands_out and as_large and (heading.topic or self._listed(heading)) and self._alike(start, heading):
                return heading
            looks_like_heading = heading.line.size >= _PROMINENT * body or self._opens_page(heading) or not stands_out
            if self._may_follow(start, heading) and looks_like_heading and self._alike(start, heading):
                return heading
        return None

    @staticmethod
    def _alike(start: Heading, heading: Heading) -> bool:
        """Whether a heading is numbered as a chapter beside `start` could be, and not as a part of it."""
        if heading.is_chapter:
            return heading.topic is not None
        if heading.style == Style.BARE or start.style >= Style.ARABIC:
            return heading.style >= Style.ARABIC
        return (heading.number or 0) > (start.number or 0) and heading.style <= max(start.style, Style.NUMERAL)

    def _runs_on(self, start: Heading, heading: Heading) -> bool:
        """Whether the chapter's title still heads one of the next pages."""
        page = heading.line.page
        return page is not None and any(
            other.names(start) and page < (other.line.page or 0) <= page + 2 for other in self.headings
        )

    def _may_follow(self, start: Heading, heading: Heading) -> bool:
        listed = [entry for entry in self._listed_after(start) if entry.topic or entry.is_chapter]
        if not listed:
            return heading.topic in _USUALLY_NEXT
        if start.number and heading.number == start.number + 1 and heading.topic in _USUALLY_NEXT:
            return True
        return heading.names(listed[0])

    def _is_whole_chapter(self, start: Heading, end: Heading) -> bool:
        """False if the span is empty, starts at a mention in an earlier chapter, or has swallowed a later one."""
        if not any(
            "。" in line.text or "见" in line.text or "不适用" in line.text for line in self.lines[start.at : end.at]
        ):
            return False
        earlier = {heading.title for heading in self.headings if heading.at < start.at}
        inside = [one for one in self.headings if start.at < one.at < end.at and one.title not in earlier]
        if end.topic == "front" and not end.is_chapter:
            return False
        for heading in inside:
            is_peer = heading.style == start.style or (heading.is_chapter and not start.is_chapter)
            if is_peer and heading.topic == "front" and heading.is_chapter:
                return False
        if end.style == start.style and start.number is not None and end.number in (start.number, start.number + 1):
            return True
        return not self._skips_a_chapter(start, end, inside)

    def _skips_a_chapter(self, start: Heading, end: Heading, inside: list[Heading]) -> bool:
        if any(heading.is_chapter and heading.topic in _MAJOR and not heading.names(start) for heading in inside):
            return True
        for entry in self._listed_after(start):
            if entry.names(end):
                return False
            if entry.topic in _MAJOR or (entry.is_chapter and entry.style == start.style):
                return True
        return start.is_chapter and end.is_chapter and (end.number or 0) > (start.number or 0) + 2

    def _is_part_of_board_report(self, heading: Heading, board: Chapter | None) -> bool:
        """Until 2011 管理层讨论与分析 was the first part of 董事会报告. That holds even while the latter's end is unread."""
        if board and board.start.at < heading.at:
            return heading.at < board.end.at
        return any(
            other.topic == "board"
            and other.at < heading.at
            and other.style <= Style.NUMERAL
            and (other.style < heading.style or heading.number == 1)
            for other in self.headings
        )

    def _lists_mda_chapter(self, board: Chapter) -> bool:
        entry = self._listed(board.start)
        listed = [one for one in self.contents if one.topic == "mda" and one.number != 1]
        if entry is None:
            return bool(listed)
        is_inside = any(one.topic == "mda" and board.start.at < one.at < board.end.at for one in self.headings)
        return any(one.style <= entry.style and (one.is_chapter or not is_inside) for one in listed)

    def _has_mda_chapter(self, board: Chapter) -> bool:
        """An MD&A chapter whose end was not found is no reason to take the board's report in its place."""
        return any(
            heading.topic == "mda"
            and heading.style <= board.start.style
            and not board.start.at < heading.at < board.end.at
            for heading in self.headings
        )

    def _listed(self, heading: Heading, *, same_number: bool = False) -> Heading | None:
        entries = (entry for entry in self.contents if entry.names(heading))
        return next((entry for entry in entries if not same_number or entry.number == heading.number), None)

    def _listed_after(self, heading: Heading) -> list[Heading]:
        entry = self._listed(heading)
        if entry is None:
            return []
        later = [one for one in self.contents if one.at > entry.at and not one.names(heading)]
        return [one for one in later if one.style <= entry.style or entry.style >= Style.ARABIC]

    def _body_size(self) -> float:
        return median([line.size for line in self.lines[:5000] if "，" in line.text] or [1])

    def _opens_page(self, heading: Heading) -> bool:
        top = heading.line.top
        if top is None or heading.line.page is None:
            return False
        above = [line for line in self.pages[heading.line.page - 1] if (line.top or 0) < top - line.size]
        return len(above) <= _HEADER_LINES and not any("。" in line.text or "适用" in line.text for line in above)

    def _first_line(self, heading: Heading) -> int:
        return self._page_start(heading.line.page or 1) if self._opens_page(heading) else heading.at

    def _page_start(self, page: int) -> int:
        return sum(map(len, self.pages[: page - 1]))
