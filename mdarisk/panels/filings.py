"""The panel's rows: one filing for each firm-year of the corpus."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from mdarisk.corpus import KEYS, row_status
from mdarisk.errors import InputError
from mdarisk.panels.inputs import Input, remapped
from mdarisk.panels.options import TableMap
from mdarisk.panels.rows import among, interim, stand_ins
from mdarisk.panels.sample import Sample
from mdarisk.panels.sources import Market
from mdarisk.tables import column, dates, find, firm_key, iter_table, years
from mdarisk.tables.cells import has_chinese
from mdarisk.tables.columns import PERIOD_ENDS, firm_columns

_NOT_CARRIED = ["superseded", "page_starts", "first_page", "last_page", "row"]
_KEYS = ["key", "year", "market"]


@dataclass(frozen=True)
class Firms:
    """The corpus's key for each row of a table. `unnamed` are the corpus's firms that the table has no way to name."""

    keys: pd.Series
    unnamed: pd.Series


class Filings:
    """`table` is indexed by corpus row. `keys` says what each row is matched on."""

    def __init__(self, corpus: Input, table_map: TableMap) -> None:
        self.label, self._corpus, self._map = corpus.label, corpus, table_map
        table, languages = self._without_texts()
        self.sample = Sample(len(table))
        markets = _markets(table["firm_id"], languages)
        self.keys = pd.DataFrame({"key": firm_key(table["firm_id"]), "year": table["year"], "market": markets})
        table = self._one_per_firm_year(table)
        self.keys = self.keys.loc[table.index]
        self.table = table.drop(columns=_NOT_CARRIED, errors="ignore")
        if "filed" in table:
            self.table["filed"] = dates(table, "filed", table_map.date_order)

    @cached_property
    def markets(self) -> list[Market]:
        """Only in a corpus that has both does the market keep a table from a firm."""
        return sorted(self.keys["market"].unique())

    def keys_in(self, market: Market | None) -> pd.DataFrame:
        return self.keys if market is None or len(self.markets) == 1 else self.keys[self.keys["market"] == market]

    def firms_of(self, frame: pd.DataFrame) -> Firms:
        """A table's firms, by whichever of its identifiers, such as CIK, gvkey and ticker, the corpus knows best.

        Tickers are reused, so the corpus's other identifiers serve only where they match far more than `firm_id`.
        """
        ours = self.keys["key"]
        options = [firm_key(frame[name]) for name in firm_columns(frame)]
        direct = max(options, key=self._matches)
        best, most = Firms(direct, ours.iloc[:0]), 2 * self._matches(direct)
        for name, aliases in self._aliases.items():
            for theirs in options:
                # The prefix keeps a stranger's gvkey from passing for one of our CIKs.
                keys = theirs.map(aliases).astype("str").fillna(f"{name} " + theirs)
                if (matches := self._matches(keys)) > most:
                    best, most = Firms(keys, ours[~among(ours, aliases)].drop_duplicates()), matches
        return best

    def _matches(self, keys: pd.Series) -> int:
        return int(among(keys.drop_duplicates(), self.keys["key"]).sum())

    @cached_property
    def _aliases(self) -> dict[str, pd.Series]:
        """For each other identifier in the corpus, the key that it stands for. One that two firms share is no use."""
        found = {}
        for name in firm_columns(self.table)[1:]:
            pairs = self.keys[["key"]].assign(alias=firm_key(self.table[name])).dropna().drop_duplicates()
            found[name] = pairs.drop_duplicates("alias", keep=False).set_index("alias")["key"]
        return found

    def restore_codes(self) -> None:
        """Give firms six digits, now that a Chinese vendor's table has shown their numbers to be stock codes."""
        ids = self.table["firm_id"].loc[self.keys_in("cn").index]
        self.table.loc[ids.index, "firm_id"] = ids.mask(ids.str.isdecimal(), ids.str.pad(6, fillchar="0"))

    def _chunks(self) -> Iterator[pd.DataFrame]:
        start = 0
        for chunk in iter_table(self._corpus.source, rows=100_000):
            yield remapped(chunk.set_axis(pd.RangeIndex(start, start + len(chunk))), self._map)
            start += len(chunk)

    def _without_texts(self) -> tuple[pd.DataFrame, pd.Series]:
        """Every row with its status, and its language. A table without texts will do for a corpus."""
        chunks, languages = [], []
        for chunk in self._chunks():
            if "year" not in chunk and (period := find(chunk, *PERIOD_ENDS)):
                chunk["year"] = years(chunk, period)
            for name in KEYS:
                column(chunk, name)
            languages.append(_languages(chunk))
            status = row_status(chunk) if "text" in chunk else _given_status(chunk)
            chunks.append(chunk.drop(columns="text", errors="ignore").assign(status=status))
        if not sum(map(len, chunks)):
            raise InputError("The table has no rows.")
        return pd.concat(chunks), pd.concat(languages)

    def _one_per_firm_year(self, table: pd.DataFrame) -> pd.DataFrame:
        drop, keys = self.sample.drop, self.keys[_KEYS]
        if keys.isna().any(axis="columns").all():
            raise InputError("No row has both a firm_id and a year, so there is nothing to join on.")
        table = drop(table, keys.isna().any(axis="columns"), "No firm or no year")
        table = drop(table, table["status"] == "superseded", "Superseded versions")
        table = drop(table, interim(table, keys.loc[table.index].duplicated(keep=False).any()), "Interim periods")
        table = drop(table, stand_ins(keys.loc[table.index], table["status"]), "Unusable files beside another report")
        repeated = keys.loc[table.index].duplicated(keep=False)
        if repeated.any():
            self._check_copies(table[repeated])
        return drop(table, keys.loc[table.index].duplicated(), "Exact copies")

    def _check_copies(self, repeated: pd.DataFrame) -> None:
        texts = [
            chunk["text"][chunk.index.isin(repeated.index)].map(hash) for chunk in self._chunks() if "text" in chunk
        ]
        versions = repeated.drop(columns=["firm_id", "year", "source", *_NOT_CARRIED], errors="ignore")
        versions = versions.assign(text=pd.concat(texts) if texts else 0).astype("str")
        keys = self.keys.loc[repeated.index, _KEYS]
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


def _languages(chunk: pd.DataFrame) -> pd.Series:
    """As the corpus states them, or else by how each text opens."""
    known = chunk.reindex(columns=["text", "language"]).astype("str")
    chinese = has_chinese(known["text"]).map({True: "zh", False: "en"}).where(known["text"].notna())
    return known["language"].where(known["language"].isin(["zh", "en"]), chinese)


def _markets(firms: pd.Series, languages: pd.Series) -> pd.Series:
    """Beside Chinese texts, a firm is American only if all its texts are English and its number is no stock code."""
    coded = firms.str.fullmatch("(?:00|30|60|68)[0-9]{4}")
    if not (languages == "zh").any():
        return pd.Series("cn" if coded.mean() > 0.5 else "us", index=firms.index)
    american = among(firms, firms[languages == "en"]) & ~among(firms, firms[languages == "zh"]) & ~coded
    return american.map({True: "us", False: "cn"})


def _given_status(chunk: pd.DataFrame) -> pd.Series:
    """Without texts, a status means what ours does only if it says `ok` somewhere."""
    status = row_status(chunk.assign(text="unseen"))
    given = chunk["status"].astype("str") if "status" in chunk else status
    return status.where(status != "ok", given.fillna("ok")) if (given == "ok").any() else status
