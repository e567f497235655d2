"""A filing parsed once. Its MD&A, audit and figures are views of this."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from mdarisk.sections import Section


class Row(NamedTuple):
    cells: tuple[str, ...]
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Grid:
    """A printed table. `caption` is the text just above it, where a statement has its title, entity and unit."""

    caption: str
    rows: tuple[Row, ...]
    section: str = ""
    folio: str = ""  # its page, where that is lettered, such as F-3


class TaggedFact(NamedTuple):
    """An XBRL number of the whole entity, scaled and signed. An instant has no `start`."""

    concept: str
    value: float
    unit: str
    start: date | None
    end: date
    page: int | None = None
    label: str = ""


@dataclass(frozen=True, slots=True)
class Report:
    """At most one section of each name. Their tick-boxes are `Section.tick_boxes`.

    In one that `is_scrambled`, the tables' cells are not in the order of their rows.
    """

    sections: tuple[Section, ...] = ()
    grids: tuple[Grid, ...] = ()
    facts: tuple[TaggedFact, ...] = ()
    is_scrambled: bool = False

    def section(self, name: str) -> Section:
        """The section of this name, with no text if the filing has none."""
        return next((section for section in self.sections if section.name == name), Section(name, ""))
