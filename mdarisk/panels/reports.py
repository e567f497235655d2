"""The panel's rows: one filing for each firm-year of the corpus."""

from collections.abc import Collection, Iterator

import numpy as np
import pandas as pd

from mdarisk.accounts import SOURCES_COLUMN
from mdarisk.corpus import KEYS, TEXTS, row_status
from mdarisk.errors import InputError
from mdarisk.panels.maps import remapped
from mdarisk.panels.matching import Register
from mdarisk.panels.options import TableMap
from mdarisk.panels.sample import SampleSteps
from mdarisk.panels.self_description import report_traits
from mdarisk.tables import Table, column, dates, find, iter_table, years
from mdarisk.tables.columns import PERIOD_ENDS
from mdarisk.tables.firms import chinese_firms, in_chinese
from mdarisk.tables.periods import interim, transitions

_NOT_CARRIED = [SOURCES_COLUMN, "superseded", "page_starts", "first_page", "last_page", "row"]


class Reports:
    """`table` is indexed by corpus row. `keys` has each row's `firm` and `year`, and marks as `transition` a 10-KT
    that shares its year with an annual report. `chinese` marks the Chinese firms' rows, and `traits` has
    those of the `wanted` items that their reports state in words.
    """

    def __init__(self, corpus: Table, label: str, table_map: TableMap, wanted: Collection[str]) -> None:
        self.label, self._corpus, self._map = label, corpus, table_map
        table, language, self.traits = self._without_texts(wanted)
        self.sample = SampleSteps(len(table))
        described = table.assign(language=language)
        self.register = Register(described, table_map.firm_kind)
        self.chinese = chinese_firms(described)
        self.keys = pd.DataFrame({"firm": self.register.firms, "year": table["year"], "transition": transitions(table)})
        self.identified = self.keys.dropna().index
        table = self._one_per_period(table)
        self.keys, self.chinese = self.keys.loc[table.index], self.chinese[table.index]
        self.keys["transition"] &= self.keys.duplicated(["firm", "year"], keep=False)
        self.is_extracted = SOURCES_COLUMN in table
        self.table = table.drop(columns=_NOT_CARRIED, errors="ignore")
        self.table["firm_id"] = table["firm_id"].groupby(self.keys["firm"]).transform("first")
        if "filed" in table:
            self.table["filed"] = dates(table, "filed", table_map.date_order)

    def restore_codes(self, rows: pd.Index) -> None:
        """Give firms six digits, now that another table has shown their numbers to be stock codes."""
        ids = self.table["firm_id"][rows]
        self.table.loc[rows, "firm_id"] = ids.mask(ids.str.isdecimal(), ids.str.pad(6, fillchar="0"))

    def _chunks(self) -> Iterator[pd.DataFrame]:
        start = 0
        for chunk in iter_table(self._corpus, rows=100_000, named=False):
            yield remapped(chunk.set_axis(pd.RangeIndex(start, start + len(chunk))), self._map)
            start += len(chunk)

    def _without_texts(self, wanted: Collection[str]) -> tuple[pd.DataFrame, pd.Series, pd.DataFrame]:
        """Every row with its status, its language and its traits. A table without texts will do for a corpus."""
        chunks, languages, traits = [], [], []
        for chunk in self._chunks():
            if "year" not in chunk and (period := find(chunk, *PERIOD_ENDS)):
                chunk["year"] = years(chunk, period)
            for name in KEYS:
                column(chunk, name)
            languages.append(in_chinese(chunk).map({True: "zh", False: "en"}))
            traits.append(report_traits(chunk, languages[-1] == "zh", wanted))
            status = row_status(chunk) if "text" in chunk else _given_status(chunk)
            chunks.append(chunk.drop(columns=list(TEXTS), errors="ignore").assign(status=status))
        if not sum(map(len, chunks)):
            raise InputError("The table has no rows.")
        return pd.concat(chunks), pd.concat(languages), pd.concat(traits)

    def _one_per_period(self, table: pd.DataFrame) -> pd.DataFrame:
        drop, keys = self.sample.drop, self.keys
        if self.identified.empty:
            raise InputError("No row has both a firm_id and a year, so there is nothing to join on.")
        table = drop(table, keys.isna().any(axis="columns"), "No firm or no year")
        table = drop(table, table["status"] == "superseded", "Superseded versions")
        table = drop(table, interim(table, self.chinese[table.index]), "Interim periods")
        table = drop(table, stand_ins(keys.loc[table.index], table["status"]), "Unusable files beside another report")
        repeated = keys.loc[table.index].duplicated(keep=False)
        if repeated.any():
            self._check_copies(table[repeated])
        return drop(table, keys.loc[table.index].duplicated(), "Exact copies")

    def _check_copies(self, repeated: pd.DataFrame) -> None:
        texts = [
            chunk["text"][chunk.index.isin(repeated.index)].map(hash) for chunk in self._chunks() if "text" in chunk
        ]
        versions = repeated.drop(columns=["firm_id", "year", "source", "filing_id", *_NOT_CARRIED], errors="ignore")
        versions = versions.assign(text=pd.concat(texts) if texts else 0).astype("str")
        keys = self.keys.loc[repeated.index]
        keys = keys[~pd.concat([keys, versions], axis="columns", ignore_index=True).duplicated()]
        if len(clashes := keys[keys.duplicated()].drop_duplicates()):
            raise InputError(
                f"Rows for one firm-year disagree: {self.named(clashes.index, repeated)}. Keep one row for each, "
                "or put 1 in a `superseded` column for the others."
            )

    def named(self, rows: pd.Index, table: pd.DataFrame | None = None) -> str:
        """These rows' firm-years, for a message."""
        first = (self.table if table is None else table).loc[rows[:8]]
        listed = ", ".join(f"{firm} {year}" for firm, year in zip(first["firm_id"], first["year"], strict=True))
        return f"{listed} and {len(rows) - 8:,} more" if len(rows) > 8 else listed


def stand_ins(keys: pd.DataFrame, status: pd.Series) -> pd.Series:
    """The rows that are not `ok` and whose firm-year has a better or an earlier row, such as a report's summary."""
    failed = (status != "ok").to_numpy()
    best_first = np.argsort(failed.astype(int) + (status == "superseded").to_numpy(), kind="stable")
    return keys.iloc[best_first].duplicated().reindex(keys.index) & failed


def _given_status(chunk: pd.DataFrame) -> pd.Series:
    """Without texts, a status means what ours does only if it says `ok` somewhere."""
    status = row_status(chunk.assign(text="unseen"))
    given = chunk["status"].astype("str") if "status" in chunk else status
    return status.where(status != "ok", given.fillna("ok")) if (given == "ok").any() else status
