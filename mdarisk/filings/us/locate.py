"""Choose the MD&A among a submission's sections, following Item 7 to wherever it points."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from mdarisk.filings.filing import MIN_WORDS, Status
from mdarisk.filings.us.headings import Role
from mdarisk.filings.us.pointers import findings, pointer_in
from mdarisk.filings.us.sections import Outline, Section
from mdarisk.filings.us.submission import Document

_FEWEST_FINDINGS = 3
_ANNUAL_REPORT = re.compile(r"annual report|discussion|MD&A|financial (?:section|review|information)|appendix", re.I)
_CORPORATE_SUFFIX = re.compile(r"/.*|\b(?:the|co|corp|corporation|company|inc|llc|l ?p|ltd)\b")


class NotFound(Exception):
    def __init__(self, status: Status, detail: str) -> None:
        super().__init__(detail)
        self.status = status


@dataclass(frozen=True, slots=True)
class Found:
    """`sections` has several entries where the filing has several MD&As, as when registrants file together."""

    sections: list[Section]
    place: str = ""


def locate(main: Outline, exhibits: list[Document]) -> Found:
    """Item 7 if it holds a discussion, or else the section that it points to, or else one titled as the MD&A."""
    items = sorted(main.numbered(), key=lambda section: -len(section.prose.text))
    pointers = {section.start: pointer for section in items if (pointer := pointer_in(section.prose.text))}
    answers = [section for section in items if section.start not in pointers]
    if answers and answers[0].words >= MIN_WORDS and (not pointers or _is_discussion(answers[0])):
        return Found(_peers([_whole(answers[0], main), *answers[1:]]))
    pointer = next(iter(pointers.values()), "")
    for found in _elsewhere(main, exhibits, pointer, items):
        if found.sections:
            return found
    if pointer:
        raise NotFound(Status.POINTER, f"The MD&A is not in this file. Its item says: {pointer[:300]}")
    if answers and answers[0].prose.text:
        return Found([_whole(answers[0], main)])
    raise NotFound(Status.NO_MDA, "No item or section with a text is titled as Management's Discussion and Analysis.")


def of_registrant(sections: list[Section], name: str, outline_first: bool) -> Section:
    """Of a combined filing's separate MD&As, the one that names this registrant at its head."""
    wanted = " ".join(re.findall(r"\w+", _CORPORATE_SUFFIX.sub("", name.lower())))
    for section in sections:
        head = " ".join(block.text[:150] for block in section.blocks[:4])
        if wanted in " ".join(re.findall(r"\w+", head.lower())):
            return section
    if outline_first:
        return sections[0]
    raise NotFound(Status.NO_MDA, f"The filing has {len(sections)} MD&As, and none is headed with the name {name}.")


def _elsewhere(main: Outline, exhibits: list[Document], pointer: str, items: list[Section]) -> Iterator[Found]:
    taken = {section.start for section in items}
    outlines = [(Outline(exhibit.blocks()), exhibit.type) for exhibit in exhibits if _may_hold_mda(exhibit, pointer)]
    for role in (Role.MDA, Role.REVIEW):
        for outline, label in outlines:
            yield Found(_peers(list(filter(_is_discussion, outline.titled(role)))), label)
        sections = [section for section in main.titled(role) if section.start not in taken and _is_discussion(section)]
        yield Found(_peers([_whole(section, main) for section in sections]), "a section outside Item 7")


def _may_hold_mda(exhibit: Document, pointer: str) -> bool:
    """Exhibit 13 is the annual report. Another exhibit may hold another firm's MD&A, so it needs a pointer's word."""
    number = re.match(r"EX-(\d+)", exhibit.type)
    if exhibit.type == "ARS" or (number and number[1] == "13"):
        return True
    if not number or not pointer:
        return False
    named = re.search(rf"exhibit (?:no\. )?\(?{number[1]}\b", pointer, re.I)
    return bool(named or (number[1] in ("19", "20", "99") and _ANNUAL_REPORT.search(exhibit.description)))


def _is_discussion(section: Section) -> bool:
    text = section.prose.text
    return section.words >= MIN_WORDS and findings(text) >= _FEWEST_FINDINGS and not pointer_in(text)


def _peers(sections: list[Section]) -> list[Section]:
    """In order, the sections that are not dwarfed by the longest, as a summary or a stray title would be."""
    longest = max((section.words for section in sections), default=0)
    return sorted((section for section in sections if 8 * section.words >= longest), key=lambda section: section.start)


def _whole(section: Section, main: Outline) -> Section:
    """A form always goes on after its MD&A. Only a file that holds nothing else may end with it."""
    if not section.closed and main.words(0, section.start) > MIN_WORDS:
        raise NotFound(Status.NO_MDA, "The MD&A starts but nothing follows it, so the file may be cut short.")
    return section
