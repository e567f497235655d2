"""The `panel` verb."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd

from mdarisk.errors import InputError, warn
from mdarisk.files import PathLike
from mdarisk.manifest import write_manifest
from mdarisk.panels.controls import PAPER, derive
from mdarisk.panels.events import Events, events
from mdarisk.panels.filings import Filings
from mdarisk.panels.firm_data import DESCRIPTIVE, corpus_data, firm_data
from mdarisk.panels.inputs import Input, Maps, Unrecognised, about, gather, remapped
from mdarisk.panels.join import Join
from mdarisk.panels.options import PanelOptions, TableMap
from mdarisk.panels.outcomes import OUTCOMES, Outcomes, outcomes
from mdarisk.panels.rows import among
from mdarisk.panels.sample import select
from mdarisk.tables import Table, beside, check_output, column, read_table, write_table

_ALWAYS = [*(name for name in OUTCOMES if name != "Misstated"), "PastMisconduct"]


def panel(
    corpus: Table, *data: Table | Iterable[Table], output: PathLike | None = None, **options: Any
) -> pd.DataFrame:
    """One row for each firm-year of the corpus, with its measures, its controls and what happened next.

    `data` are tables, folders and zips in any order, recognised by their columns. `options` are the fields of
    `PanelOptions`. `attrs["facts"]` has the sample-selection table and each outcome's rule.
    """
    settings = PanelOptions.of(options)
    tables = [each for given in data for each in (given if isinstance(given, list | tuple) else [given])]
    if output is not None:
        check_output(output, [corpus, *tables])
    builder = _Builder(corpus, settings)
    for found in gather(tables, ignored=[corpus, output]):
        builder.read(found)
    frame = builder.panel()
    if output is not None:
        facts = frame.attrs["facts"]
        write_table(frame, output)
        write_table(pd.DataFrame(facts["sample"]), beside(output, "sample"))
        write_manifest(output, "panel", facts, [corpus, *builder.files])
    return frame


class _Builder:
    def __init__(self, corpus: Table, options: PanelOptions) -> None:
        self._options, self._maps = options, Maps(options.tables)
        given = Input("corpus" if isinstance(corpus, pd.DataFrame) else str(Path(corpus)), corpus)
        with about(given):
            self._filings = Filings(given, self._maps.of(given.label))
            self._join = Join(self._filings)
            self._join.add(corpus_data(self._filings.table, given.label, options))
        self._events: list[Events] = []
        self._read: list[dict[str, Any]] = []
        self._stock_codes = False
        self.files: dict[Path, None] = {}

    def read(self, found: Input) -> None:
        table_map = self._maps.of(found.label)
        try:
            with about(found):
                frame = remapped(read_table(found.source), table_map)
                self._read.append({"table": found.label, "rows": len(frame), **self._add(frame, found, table_map)})
        except Unrecognised as error:
            if found.named:
                raise
            warn(f"Passed over {error}")
        else:
            self.files |= dict.fromkeys(found.files)

    def _add(self, frame: pd.DataFrame, found: Input, table_map: TableMap) -> dict[str, Any]:
        """Take in one table, and say what it was read as."""
        if not found.named and "row" in frame and "Misconduct" in frame:
            raise Unrecognised("It is a panel made earlier.")
        if table := events(frame, found.label, table_map, self._options, self._filings):
            self._events.append(table)
            matched = int(among(self._filings.keys_in(table.market)["key"], table.cases["key"]).sum())
            said: dict[str, Any] = {
                "read_as": f"{table.kind}: {table.outcome}",
                "matched": matched,
                "left_out": table.left_out,
            }
        else:
            data = firm_data(frame, found.label, self._options, table_map)
            said = {"read_as": data.kind, "matched": self._join.add(data), "unused": data.unused}
            self._stock_codes |= data.market == "cn" and 2 * said["matched"] > len(self._filings.keys_in("cn"))
        if not said["matched"] and found.named:
            warn(f"{found.label} matches no firm-year of the corpus. Check that both identify firms in the same way.")
        return said

    def panel(self) -> pd.DataFrame:
        self._maps.check_all_used()
        filings, options = self._filings, self._options
        if self._stock_codes:
            filings.restore_codes()
        given = self._join.columns()
        for name in options.keep:
            column(given, name)
        described = given.reindex(columns=list(DESCRIPTIVE)).astype({"name": "str", "industry": "str"})
        described["filed"] = described["filed"].astype("datetime64[us]")
        happened = outcomes(filings, described["filed"], self._events, options.window)
        made = pd.concat([_outcome_columns(happened, given), self._controls(given)], axis="columns")
        rest = given.drop(columns=[*made, *described], errors="ignore")
        last = filings.table[["status"]].assign(row=filings.table.index)
        frame = pd.concat([filings.table[["firm_id", "year"]], described, made, rest, last], axis="columns")
        frame = select(frame, self._join.delisted, options, filings.sample).reset_index(drop=True)
        frame.attrs = {"facts": self._facts(frame, happened)}
        return frame

    def _controls(self, given: pd.DataFrame) -> pd.DataFrame:
        """A control that the user supplied finished is taken as it is, and derived only where it is missing."""
        controls = derive(self._join.items(), [*PAPER, *self._options.controls])
        for name in controls:
            if name in given:
                controls[name] = given[name].fillna(controls[name])
            elif name in self._options.controls and not controls[name].count():
                warn(f"{name} is empty, since the tables lack an item that it needs. docs/panel.md lists them.")
        return controls

    def _facts(self, frame: pd.DataFrame, happened: Outcomes) -> dict[str, Any]:
        steps = self._filings.sample.finished()
        counts = {
            name: {"labelled": int(frame[name].count()), "positive": int((frame[name] > 0).sum())}
            for name in happened.rules
        }
        return {
            "settings": self._options.model_dump(mode="json", exclude_defaults=True),
            "tables": self._read,
            "outcomes": happened.rules,
            "outcome_counts": counts,
            "sample": steps,
            "dropped": {step["step"]: step["dropped"] for step in steps[1:-1]},
        }


def _outcome_columns(happened: Outcomes, given: pd.DataFrame) -> pd.DataFrame:
    """Every standard outcome: from events, from the user's own column, or empty. Never a mix, so one rule holds."""
    columns = {}
    for name in dict.fromkeys([*_ALWAYS, *happened.columns]):
        own = name in given and given[name].count()
        if own and name in happened.columns:
            raise InputError(
                f"'{name}' is both a column of a table and made from the events. Rename or drop the column."
            )
        columns[name] = given[name] if own else happened.columns.get(name, float("nan"))
    frame = pd.DataFrame(columns, index=given.index)
    return frame[sorted(frame, key=lambda name: name.endswith("_known"))]
