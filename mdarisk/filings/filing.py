"""What a reader returns for one file, and the reasons for which it turns a file away."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from itertools import islice
from typing import Self

from mdarisk.filings.audit import Audit
from mdarisk.filings.figures import Figure
from mdarisk.plural import counted
from mdarisk.sections import Section
from mdarisk.text import Language

MIN_WORDS = 100

# A Chinese word averages two characters.
_WORD = re.compile(r"[A-Za-z]{2,}|[\u4e00-\u9fff]{1,2}")


class Status(StrEnum):
    """Short and stable, so that they can be counted. Particulars go in `Filing.detail`."""

    OK = "ok"
    SUMMARY = "summary"
    INTERIM = "interim report"
    TRANSLATION = "English version"
    NOT_ANNUAL = "not an annual report"
    NO_MDA = "no MD&A found"
    POINTER = "pointer"
    TOO_SHORT = "too short"
    SCAN = "scan"
    GARBLED = "garbled text"
    EMPTY = "empty file"
    ENCRYPTED = "encrypted"
    UNREADABLE = "unreadable"
    TOO_LARGE = "too large"
    LOST = "reader hung or crashed"


class Refusal(Exception):
    """Raised where a file turns out to be of no use. It becomes that file's row, and the batch goes on."""

    def __init__(self, status: Status, detail: str = "") -> None:
        super().__init__(status, detail)
        self.status, self.detail = status, detail


@dataclass(frozen=True, slots=True)
class Filing:
    """One report. What the file does not say is None, and only an `ok` filing has a text.

    Paragraphs in `text` are separated by one line break. `page_starts` pairs each page, counted from 1, with the offset
    in `text` at which it starts. `form` is the form as filed, such as `10-K/A`. An `amended` report replaces an earlier
    one, and a `withdrawn` one was replaced. `aliases` are the firm's other names: short, former and defined ones, and
    tickers.
    """

    status: Status = Status.OK
    detail: str = ""
    text: str = ""
    firm_id: str | None = None
    name: str | None = None
    aliases: tuple[str, ...] = ()
    employer_number: str | None = None
    year: int | None = None
    filed: date | None = None
    language: Language | None = None
    form: str | None = None
    amended: bool = False
    withdrawn: bool = False
    industry: str | None = None
    first_page: int | None = None
    last_page: int | None = None
    page_starts: tuple[tuple[int, int], ...] = ()
    # An annual report has the rest even where its MD&A is a pointer or cannot be found.
    sections: tuple[Section, ...] = ()
    audit: Audit = field(default_factory=Audit)
    currency: str | None = None
    figures: tuple[Figure, ...] = ()

    def refused(self, status: Status, detail: str = "") -> Self:
        """The same firm and year, with a reason in place of a text."""
        return replace(self, status=status, detail=detail, text="", first_page=None, last_page=None, page_starts=())

    def with_text(self, text: str) -> Self:
        """The same firm and year with this MD&A, or refused if it has fewer than `MIN_WORDS` words."""
        words = sum(1 for _ in islice(_WORD.finditer(text), MIN_WORDS))
        if words < MIN_WORDS:
            return self.refused(
                Status.TOO_SHORT, f"The MD&A has {counted(words, 'word')}, and the floor is {MIN_WORDS}."
            )
        return replace(self, status=Status.OK, text=text)
