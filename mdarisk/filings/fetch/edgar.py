"""The SEC's EDGAR. Whole submissions are saved, since an MD&A may be in an exhibit."""

import gzip
import os
import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cached_property, lru_cache
from typing import Any
from urllib.parse import quote

from mdarisk.errors import InputError
from mdarisk.filings.fetch.client import Client, Missing, base
from mdarisk.filings.fetch.download import Listed
from mdarisk.filings.fetch.events import FirmEvents
from mdarisk.filings.fetch.items import NUMBERED_SINCE, Submission, firm_events
from mdarisk.filings.filing import Refusal
from mdarisk.filings.us.blocks import squeeze
from mdarisk.filings.us.submission import split
from mdarisk.fiscal import fiscal_year

INTERVAL = 0.125  # The SEC allows ten requests a second.
_ANNUAL = re.compile(r"10-?K(?:405|SB|SB40|T|T405)?(?:/A)?")
_FIRM = re.compile(r"(?:CIK)?0*(\d{1,10})|([A-Z0-9][A-Z0-9./-]{0,11})")
_CONTACT = re.compile(r"(?=.*\S@\S+\.\w)[ -~]+")
_USUAL_DELAY = timedelta(days=90)


class Edgar:
    name = "edgar"
    firm_header = "cik"

    def __init__(self, user_agent: str | None, base_url: str | None) -> None:
        contact = (user_agent or os.environ.get("SEC_USER_AGENT", "")).strip()
        if not _CONTACT.fullmatch(contact):
            raise InputError(
                "The SEC requires your name and email address, in ASCII.",
                'Give {user_agent} "Your Name you@example.org", or set SEC_USER_AGENT.',
            )
        self.site = base(base_url, "https://www.sec.gov")
        self.data = base(base_url, "https://data.sec.gov")
        self.client = Client(contact, INTERVAL, blocks=[403, 429])
        self._listing = lru_cache(maxsize=16)(self._ask)  # a firm's reports and events are in the same files

    def firm_id(self, typed: str) -> str:
        if not (firm := _FIRM.fullmatch(typed.upper())):
            raise InputError(f"'{typed}' is no CIK or ticker. Write it like 320193 or AAPL.")
        return firm[1] or re.sub("[./]", "-", firm[2])

    def documents(self, firm: str, years: list[int]) -> list[Listed]:
        cik = self._cik(firm)
        found = (_annual(cik, one) for one in self._submissions(cik, str(years[0])) if _ANNUAL.fullmatch(one.form))
        return list({document for document in found if document.year in years})

    def events(self, firm: str) -> FirmEvents | None:
        cik = self._cik(firm)
        return firm_events(cik, list(self._submissions(cik, NUMBERED_SINCE)), date.today(), self._text)

    def content(self, document: Listed) -> bytes:
        return gzip.compress(self.client.get(document.url, _whole_submission), compresslevel=3)

    @cached_property
    def _tickers(self) -> dict[str, str]:
        firms = self.client.directory(f"{self.site}/files/company_tickers.json").values()
        return {firm["ticker"]: str(firm["cik_str"]) for firm in firms}

    def _cik(self, firm: str) -> str:
        if not (cik := firm if firm.isdecimal() else self._tickers.get(firm)):
            raise Missing("The SEC lists only today's tickers. Give the firm's CIK.")
        return cik

    def _submissions(self, cik: str, since: str) -> Iterator[Submission]:
        """The latest thousand filings, then those of the older files that reach to `since`. Each comes by column."""
        filings = self._listing(f"CIK{cik.zfill(10)}.json")["filings"]
        older = [self._listing(file["name"]) for file in filings.get("files", []) if file["filingTo"] >= since]
        for table in (filings["recent"], *older):
            columns = [table[name] for name in ("form", "accessionNumber", "filingDate", "reportDate")]
            columns.append(table.get("items") or [None] * len(table["form"]))
            for form, accession, filed, period, items in zip(*columns, strict=True):
                url = f"{self.site}/Archives/edgar/data/{cik}/{quote(accession, safe='')}.txt"
                yield Submission(form=form, accession=accession, filed=filed, period=period, items=items, url=url)

    def _text(self, one: Submission) -> str:
        """Without its exhibits, where any credit agreement speaks of bankruptcy."""
        try:
            blocks = split(self.client.get(one.url, _whole_submission).decode("latin-1")).main.blocks
        except (Missing, Refusal):
            return ""
        return squeeze(" ".join(block.text for block in blocks))

    def _ask(self, name: str) -> Any:
        return self.client.json(f"{self.data}/submissions/{quote(name, safe='')}")


def _annual(cik: str, one: Submission) -> Listed:
    year = fiscal_year(date.fromisoformat(one.period) if one.period else date.fromisoformat(one.filed) - _USUAL_DELAY)
    return Listed(cik, year, one.filed, one.form, one.url, f"cik{cik}_{year}_{one.form}_{one.accession}.txt.gz")


def _whole_submission(body: bytes) -> bytes:
    if not re.search(rb"</(?:SEC-|IMS-)?DOCUMENT>", body[-4096:]):
        raise ValueError("the reply is not a whole submission")
    return body
