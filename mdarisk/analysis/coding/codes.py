"""Filled sheets, or any tables of labels, as codes for the rows of the scores, with their sampling weights."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd

from mdarisk.analysis.coding.answers import NOT_STATED, ScoredField, Scores
from mdarisk.analysis.coding.sheet import ITEM, KEY
from mdarisk.corpus import KEYS
from mdarisk.errors import InputError, warn, within
from mdarisk.stats.sampling import WEIGHT, Weights, given_weights, sampling_weights
from mdarisk.tables import FORMATS, Table, column, find, firm_key, numbers, read_table

_SHEET_ITEM = r"sheet[0-9a-f]{6}_\d+"
_BESIDE_THE_CODES = (ITEM, *KEYS, "text", "row", "stratum", WEIGHT)
_WEIGHT_NAMES = (WEIGHT, "sample_weight", "pweight", "weight")


@dataclass(frozen=True)
class Coded:
    """One field. `said`, `agreed` and `stratum` have every row that the agents answered, and so do the `weights`.

    `codes` has a column for each coder, and the coded rows only. `labelled` counts those with no answer too.
    """

    field: ScoredField
    said: pd.Series
    codes: pd.DataFrame
    agreed: pd.Series
    weights: Weights
    stratum: pd.Series
    labelled: int


@dataclass(frozen=True)
class Returns:
    """Each coder's table, with the `row` of the scores that each line is about, and its stratum and weight if known."""

    scores: Scores
    tables: dict[str, pd.DataFrame]
    places: dict[str, pd.DataFrame]
    key_files: list[Path]

    @classmethod
    def read(cls, scores: Scores, sources: Sequence[Table], key: Table | None, near: Sequence[Table]) -> Self:
        """A sheet's key is `key`, or else is looked for in the folders of the sheets and of the files `near`."""
        tables, places, key_files = {}, {}, []
        for number, source in enumerate(sources, 1):
            name = f"Table {number} of labels" if isinstance(source, pd.DataFrame) else str(source)
            table = read_table(source)
            # As text, since a column of numbers would lose its `none`.
            tables[name] = table = read_table(source, ids=table.columns.difference([*KEYS, "text"]).tolist())
            with within(name):
                if table.empty:
                    raise InputError("It has no rows.")
                if _is_sheet(table) and key is None and not find(table, WEIGHT):
                    key_files.append(_key_beside(table, [*sources, *near]))
                    places[name] = _by_key(scores, table, read_table(key_files[-1]))
                elif key is not None:
                    places[name] = _by_key(scores, table, read_table(key))
                else:
                    places[name] = _placed(scores, table)
        return cls(scores, tables, places, key_files)

    @property
    def on_sheet(self) -> list[str]:
        """The fields that a sheet was drawn for. None are known of another table of labels."""
        sheets = [table for table in self.tables.values() if _is_sheet(table)]
        named = (find(self.scores.table, name) for table in sheets for name in table)
        found = {name for name in named if name not in _BESIDE_THE_CODES}
        return [name for name in self.scores.table if name in found]

    def holds(self, field: ScoredField, *, alone: bool) -> bool:
        named = ((table, find(table, *_usual_names(field, alone))) for table in self.tables.values())
        return any(name is not None and table[name].notna().any() for table, name in named)

    def coded(self, field: ScoredField, columns: Sequence[str], *, alone: bool) -> Coded:
        """`columns` hold the codes, if the user named them. `alone` says that no other field is being checked."""
        coders = list(self._coders(field, columns, alone))
        if not any(len(lines) for lines in coders):
            raise InputError(f"Column '{columns[0] if columns else field.name}' has no labels in it.")
        said = self.scores.said(field).dropna()
        lines = pd.concat(coders, keys=range(len(coders)), names=["coder", None]).reset_index("coder")
        scored = lines[lines["row"].isin(said.index)].astype({"row": int})
        if scored.empty:
            raise InputError("No labelled row has a score. Check that firm_id and year are written alike in both.")
        labelled = len(lines.drop_duplicates([*KEYS, "row"]))
        codes = scored.pivot(index="row", columns="coder", values="code")
        if unscored := labelled - len(codes):
            warn(f"{unscored:,} of the {labelled:,} labelled rows have no single score, and are left out.")
        agreed = _agreed(field, codes).reindex(said.index)
        design = scored.groupby("row")[["stratum", WEIGHT]].first().reindex(said.index)
        if design["stratum"].notna().any():
            design[WEIGHT] *= design["stratum"].map(self._make_up(lines))
        weights = self._weights(said.rename(field.name), agreed.notna(), design[WEIGHT])
        return Coded(field, said, codes, agreed, weights, design["stratum"], labelled)

    def _coders(self, field: ScoredField, columns: Sequence[str], alone: bool) -> Iterator[pd.DataFrame]:
        """A coder is a file, a column of one, or a value of its `coder` column."""
        for source, table in self.tables.items():
            with within(source):
                usual = find(table, *_usual_names(field, alone)) or field.name
                for name in [column(table, name) for name in columns or [usual]]:
                    lines = self.places[source].assign(code=field.read(table, name)).dropna(subset=["code"])
                    who = table[found].fillna("") if (found := find(table, "coder")) else pd.Series("", table.index)
                    yield from (_once(own) for _, own in lines.groupby(who, sort=False))

    def _weights(self, said: pd.Series, coded: pd.Series, given: pd.Series) -> Weights:
        firm = pd.factorize(self.scores.keys["firm_id"][said.index], use_na_sentinel=False)[0]
        checked = given_weights(given, coded) if given.notna().any() else None
        weights = sampling_weights(coded.to_numpy(), checked, firm, strata={str(said.name): said}, others={})
        if weights.inferred:
            warn(weights.inference)
        return weights

    def _make_up(self, lines: pd.DataFrame) -> pd.Series:
        """For each stratum, the factor by which its coded rows stand in for those that were drawn and left blank."""
        drawn = pd.concat(self.places.values()).groupby("stratum")["drawn"].first()
        coded = lines.drop_duplicates([*KEYS, "row"])["stratum"].value_counts()
        if len(coded) < len(drawn):
            raise InputError("No row of one of the sheet's strata is coded yet. Code more of the sheet, from the top.")
        return drawn / coded


def _usual_names(field: ScoredField, alone: bool) -> list[str]:
    names = [f"coded_{field.name}", "label", field.name] if alone else [f"coded_{field.name}", field.name]
    return [*names, "positive"] if field.is_tone else names


def _is_sheet(table: pd.DataFrame) -> bool:
    name = find(table, ITEM)
    return name is not None and bool(table[name].astype("str").str.fullmatch(_SHEET_ITEM).any())


def _key_beside(table: pd.DataFrame, files: Sequence[Table]) -> Path:
    folders = dict.fromkeys(Path(file).parent for file in files if not isinstance(file, pd.DataFrame))
    for path in chain.from_iterable(sorted(folder.glob(f"*.{KEY}.*")) for folder in folders):
        if path.suffix in FORMATS and not path.name.startswith(("~$", ".")):
            key = read_table(path)
            if _is_sheet(key) and table[column(table, ITEM)].isin(key[column(key, ITEM)]).any():
                return path
    raise InputError("This sheet's key, which has its weights, is not beside it.", "Give it with {key}.")


def _by_key(scores: Scores, table: pd.DataFrame, key: pd.DataFrame) -> pd.DataFrame:
    items, known = table[column(table, ITEM)], key[column(key, ITEM)]
    if len(strangers := items[items.notna() & ~items.isin(known)]):
        raise InputError(f"The key has no item '{strangers.iloc[0]}'. Give one sheet's copies, with its own key.")
    if known.duplicated().any():
        raise InputError("The key lists an item twice. Draw it again with `sheet` and the same seed.")
    with within("its key"):
        places = _placed(scores, key).assign(stratum=key[column(key, "stratum")])
    places["drawn"] = places.groupby("stratum")["stratum"].transform("size")
    # Several filings may share a firm and year, and then only its place in the same scores tells which was drawn.
    drawn_rows = key[column(key, "row")]
    there = scores.keys.reindex(drawn_rows).set_axis(key.index)
    if there.astype("str").equals(_keys(key).astype("str")):
        places["row"] = drawn_rows
    return places.set_axis(known).reindex(items).set_axis(table.index)


def _placed(scores: Scores, table: pd.DataFrame) -> pd.DataFrame:
    """By firm and year. Rows of the scores that are empty, or only repeat another, are no rivals to it."""
    rivals = scores.table[scores.keys.duplicated(keep=False)]
    idle = rivals.astype("str").duplicated() | (rivals.get("status", "ok") != "ok")
    single = scores.keys.drop(rivals.index[idle]).dropna(subset=["firm_id"]).drop_duplicates(keep=False)
    rows = _keys(table).merge(single.reset_index(names="row"), how="left")["row"].to_numpy(dtype=float)
    weight = numbers(table, name) if (name := find(table, *_WEIGHT_NAMES)) else np.nan
    return _keys(table).assign(row=rows, stratum=np.nan, drawn=np.nan, **{WEIGHT: weight})


def _keys(table: pd.DataFrame) -> pd.DataFrame:
    firm, year = (table[column(table, key)] for key in KEYS)
    return pd.DataFrame({"firm_id": firm_key(firm), "year": year})


def _once(lines: pd.DataFrame) -> pd.DataFrame:
    lines = lines.drop_duplicates([*KEYS, "row", "code"])
    if len(twice := lines[lines.duplicated([*KEYS, "row"])]):
        firm, year = twice.iloc[0][list(KEYS)]
        raise InputError(f"Firm {firm} has two different labels for {year}. Keep one, or add a column `coder`.")
    return lines


def _agreed(field: ScoredField, codes: pd.DataFrame) -> pd.Series:
    """The coders' majority, or their median. The first coder breaks a tie: leaving out the hard rows would flatter."""

    def majority(given: list[object]) -> object:
        return Counter(given).most_common(1)[0][0]

    def combined(given: list) -> object:
        if field.kind == "labels":
            sets = [json.loads(cell) for cell in given]
            kept = [label for label in set().union(*sets) if majority([label in one for one in sets])]
            return json.dumps(sorted(kept), ensure_ascii=False)
        if field.is_quantity and majority([value != NOT_STATED for value in given]):
            return float(np.median([value for value in given if value != NOT_STATED]))
        return NOT_STATED if field.is_quantity else majority(given)

    return pd.Series([combined([code for code in row if pd.notna(code)]) for row in codes.to_numpy()], codes.index)
