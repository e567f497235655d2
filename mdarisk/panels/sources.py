"""The vendors' tables that `panel` knows, from `configs/sources.yaml`."""

import re
from functools import cache
from typing import Literal

from pydantic import Field

from mdarisk.files import shipped
from mdarisk.options import Options

Market = Literal["cn", "us"]


class FirmSource(Options):
    name: str
    market: Market | None = None
    layout: tuple[str, ...] = ()
    only: dict[str, str] = Field(default_factory=dict)
    prefer: dict[str, str] = Field(default_factory=dict)
    items: dict[str, tuple[str, ...]]
    percent: tuple[str, ...] = ()
    thousands: tuple[str, ...] = ()


class EventSource(Options):
    name: str
    market: Market | None = None
    outcome: str | None = None
    marks: tuple[str, ...] = ()
    firm: tuple[str, ...] = ()
    date: tuple[str, ...] = ()
    date_order: Literal["dmy", "mdy"] | None = None
    case: tuple[str, ...] = ()
    by_company: tuple[str, ...] = ()
    misstated_year: tuple[str, ...] = ()


class Sources(Options):
    format: Literal[1]
    firm_data: tuple[FirmSource, ...]
    events: tuple[EventSource, ...]
    words: dict[str, str]

    def says(self, meaning: str, text: str) -> bool:
        return re.search(self.words[meaning], text, re.IGNORECASE) is not None


@cache
def sources() -> Sources:
    import yaml

    path = shipped("configs", "sources.yaml")
    return Sources.of(yaml.safe_load(path.read_text(encoding="utf-8")), path)
