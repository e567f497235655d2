"""The text around each quotation and figure. It travels with the report, so no link needs the filing itself."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from mdarisk.screening.report.passages import Passage
from mdarisk.sections import Section
from mdarisk.text import Language, Span, parse_page_starts, printed_page_at

AROUND = {"zh": 500, "en": 1200}  # characters
TABLE_HEAD = 3000  # the most that is kept above a figure, so that its table's years and unit are in view


@dataclass(frozen=True)
class Excerpt:
    """A stretch of a section, from its offset `start`. `pages` pairs offsets in the section with the pages there."""

    start: int
    text: str
    pages: tuple[tuple[int, str | None], ...]

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def joined(self, later: "Excerpt") -> "Excerpt":
        pages = (*self.pages, *(page for page in later.pages if page[0] >= self.end))
        return replace(self, text=self.text + later.text[self.end - later.start :], pages=pages)


@dataclass(frozen=True)
class Spot:
    """A place in the filing of corpus row `row`. `marks` count in the section. `page` is as printed, such as `F-3`."""

    row: int
    section: str
    marks: tuple[Span, ...]
    page: str | None
    excerpt: Excerpt


@dataclass(frozen=True)
class FilingText:
    """A filing's sections. A row of figures alone has none."""

    row: int
    language: Language = "en"
    sections: Sequence[Section] = ()

    def section(self, name: str) -> Section | None:
        return next((section for section in self.sections if section.name == name), None)

    def find(self, passage: Passage) -> Spot | None:
        """At its offset if its words are there, and else wherever they first stand."""
        own, offset = self.section(passage.section), passage.offset
        if not passage.text:
            return None
        if own and offset is not None and own.text.startswith(passage.text, offset):
            return self.spot(own, [(offset, offset + len(passage.text))])
        for section in sorted(self.sections, key=lambda section: section is not own):
            if (start := section.text.find(passage.text)) >= 0:
                return self.spot(section, [(start, start + len(passage.text))])
        return None

    def spot(self, section: Section, marks: Sequence[Span], *, in_table: bool = False) -> Spot:
        first, last, around = marks[0][0], marks[-1][1], AROUND[self.language]
        starts = parse_page_starts(section.page_starts)
        start = first - around
        if in_table:
            top = max((offset for offset, _ in starts if offset <= first), default=0)
            start = max(min(start, top), first - TABLE_HEAD)
        start, end = _to_whole_lines(section.text, max(start, 0), last + around, around // 2)
        opening, page = (printed_page_at(section.page_starts, offset) for offset in (start, first))
        pages = [(start, opening), *(one for one in starts if start < one[0] < end)]
        excerpt = Excerpt(start, section.text[start:end], tuple(pages))
        return Spot(self.row, section.name, tuple(marks), page, excerpt)


@dataclass
class Citations:
    """The places that one dossier cites, numbered from 1 as it first names them."""

    spots: dict[Spot, int] = field(default_factory=dict)

    def number(self, spot: Spot) -> int:
        return self.spots.setdefault(spot, len(self.spots) + 1)

    def packed(self) -> tuple[list[Excerpt], list[dict[str, Any]]]:
        """The excerpts, with those that overlap as one, and for each spot its excerpt and its marks in that."""
        excerpts: list[Excerpt] = []
        places: dict[Spot, dict[str, Any]] = {}
        for spots in _by_section(self.spots):
            first = len(excerpts)
            for spot in spots:
                if len(excerpts) > first and spot.excerpt.start <= excerpts[-1].end:
                    excerpts[-1] = excerpts[-1].joined(spot.excerpt)
                else:
                    excerpts.append(spot.excerpt)
                start = excerpts[-1].start
                places[spot] = {"excerpt": len(excerpts) - 1, "marks": [(a - start, b - start) for a, b in spot.marks]}
        return excerpts, [places[spot] for spot in self.spots]


def _by_section(spots: Iterable[Spot]) -> list[list[Spot]]:
    ordered = sorted(spots, key=lambda spot: (spot.row, spot.section, spot.excerpt.start))
    return [list(group) for _, group in groupby(ordered, key=lambda spot: (spot.row, spot.section))]


def _to_whole_lines(text: str, start: int, end: int, reach: int) -> Span:
    """Widened to the line breaks that are within `reach`."""
    before, after = text.rfind("\n", max(start - reach, 0), start), text.find("\n", end, end + reach)
    if before >= 0 or start <= reach:
        start = before + 1
    return start, after if after >= 0 else min(end, len(text))
