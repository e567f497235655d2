"""Cninfo (巨潮资讯), where every A-share firm's reports are published."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta, timezone
from functools import cached_property
from itertools import count
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from mdarisk import __version__
from mdarisk.errors import InputError
from mdarisk.filings.fetch.client import Client, Failed, Missing, base
from mdarisk.filings.fetch.download import Listed
from mdarisk.filings.fetch.events import FirmEvents
from mdarisk.filings.fetch.titles import KINDS, SINCE, Announcement, events_among
from mdarisk.filings.filing import Status
from mdarisk.filings.names import from_name

INTERVAL = 1.0
_BEIJING = timezone(timedelta(hours=8))
_CODE = re.compile(r"(?:S[HZ]|BJ)?\.?(\d{1,6})(?:\.(?:S[HZS]|BJ|XSH[EG]))?", re.IGNORECASE)


class Cninfo:
    name = "cninfo"
    firm_header = "Stkcd"

    def __init__(self, base_url: str | None) -> None:
        self.site = base(base_url, "https://www.cninfo.com.cn")
        self.files = base(base_url, "https://static.cninfo.com.cn")
        self.client = Client(f"Mozilla/5.0 (compatible; mdarisk/{__version__})", INTERVAL, blocks=[403])

    def firm_id(self, typed: str) -> str:
        if not (code := _CODE.fullmatch(typed)):
            raise InputError(f"'{typed}' is no stock code. Write it like 000001 or 600000.SH.")
        return code[1].zfill(6)

    def documents(self, firm: str, years: list[int]) -> list[Listed]:
        if firm not in self._organisations:
            raise Missing("It is not in Cninfo's list of stocks.")
        notices = self._notices(firm, f"{years[0] + 1}-01-01", {"category": "category_ndbg_szsh"})
        found = (self._document(firm, notice) for notice in notices)
        return [document for document in found if document and document.year in years]

    def events(self, firm: str) -> FirmEvents:
        """One search for each word, since all of a firm's announcements would fill a hundred pages."""
        notices = {
            notice["adjunctUrl"]: notice
            for kind in KINDS
            for word in kind.words
            for notice in self._notices(firm, SINCE[kind.outcome], {"searchkey": word})
        }
        found = (
            Announcement(_day(notice), _title(notice), _plain(notice.get("secName") or ""), self._address(notice))
            for notice in notices.values()
        )
        return FirmEvents(firm, list(events_among(found)), SINCE, until=_today(), fetched=_today())

    def content(self, document: Listed) -> bytes:
        return self.client.get(document.url, _whole_pdf if document.file_name.endswith(".pdf") else bytes)

    @cached_property
    def _organisations(self) -> dict[str, str]:
        stocks = self.client.directory(f"{self.site}/new/data/szse_stock.json")["stockList"]
        return {stock["code"]: stock["orgId"] for stock in stocks}

    def _notices(self, firm: str, since: str, search: dict[str, str]) -> Iterator[dict[str, Any]]:
        """Up to today, since a report can be late or amended years on. Past its last page the site repeats itself."""
        form = {
            "stock": f"{firm},{self._organisations[firm]}",
            "column": "szse",
            "tabName": "fulltext",
            "seDate": f"{since}~{max(since, _today())}",
            "pageSize": 30,
        }
        seen: set[str] = set()
        for page in count(1):
            reply = self.client.json(f"{self.site}/new/hisAnnouncement/query", form | search | {"pageNum": page})
            new = [notice for notice in reply.get("announcements") or [] if notice["adjunctUrl"] not in seen]
            seen.update(notice["adjunctUrl"] for notice in new)
            yield from new
            if not new or not reply.get("hasMore", True):
                break
        # A search that is cut short would clear the firm of what it left out.
        if "searchkey" in search and not new and len(seen) < (total := reply.get("totalAnnouncement") or 0):
            raise Failed(f"Cninfo listed {len(seen)} of {total} announcements.")

    def _address(self, notice: dict[str, Any]) -> str:
        return f"{self.files}/{quote(notice['adjunctUrl'].lstrip('/'))}"

    def _document(self, firm: str, notice: dict[str, Any]) -> Listed | None:
        """None for a summary, an English version or a notice about a report."""
        title = _title(notice)
        named = from_name(title)
        if named.status != Status.OK:
            return None
        filed = _day(notice)
        year = named.year or filed.year - 1
        path = PurePosixPath(notice["adjunctUrl"].lstrip("/"))
        suffix = path.suffix.lower() if path.suffix.lower() in (".pdf", ".html", ".doc") else ".txt"
        file_name = f"{firm}_{year}_{filed}_{title[-50:]}_{path.stem[:24]}{suffix}"
        return Listed(firm, year, filed.isoformat(), title, self._address(notice), file_name)


def _title(notice: dict[str, Any]) -> str:
    return _plain(notice["announcementTitle"])


def _plain(text: str) -> str:
    """Without the marks around the words that were searched for."""
    return re.sub("</?em>", "", text)


def _day(notice: dict[str, Any]) -> date:
    return datetime.fromtimestamp(notice["announcementTime"] / 1000, _BEIJING).date()


def _today() -> str:
    return datetime.now(_BEIJING).date().isoformat()


def _whole_pdf(body: bytes) -> bytes:
    if b"%PDF-" not in body[:1024] or b"%%EOF" not in body[-65536:]:
        raise ValueError("the reply is not a whole PDF")
    return body
