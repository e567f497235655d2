"""Take in each of the user's tables, as events or as firm data."""

import re
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from mdarisk.errors import InputError, warn, within
from mdarisk.panels.controls import items_for
from mdarisk.panels.events import Events, EventTable
from mdarisk.panels.firm_data import corpus_data, firm_data, vendor_of
from mdarisk.panels.inputs import Input, Unrecognised
from mdarisk.panels.join import Join
from mdarisk.panels.maps import Maps, remapped
from mdarisk.panels.matching import NoCommonIdentifier
from mdarisk.panels.options import PanelOptions, TableMap
from mdarisk.panels.reports import Reports
from mdarisk.panels.result import TableRead
from mdarisk.panels.roles import check_firm_column, event_layout, unclear
from mdarisk.tables import Table, read_table
from mdarisk.tables.firms import among


class Intake:
    """The corpus's `reports`, the firm data in `join`, the `events`, and what was `read` from which `files`."""

    def __init__(self, corpus: Table, inputs: Iterable[Input], options: PanelOptions) -> None:
        self.options, self.maps = options, Maps(options.tables)
        label = "corpus" if isinstance(corpus, pd.DataFrame) else str(Path(corpus))
        with within(label):
            wanted = items_for(options.variables)
            self.reports = Reports(corpus, label, self.maps.of(label, "corpus"), wanted)
            self.join = Join(self.reports, wanted)
            self.join.add(corpus_data(self.reports, options))
        self.events: list[Events] = []
        self.read: list[TableRead] = []
        self.files: dict[Path, None] = {}
        for found in inputs:
            try:
                with within(found.label):
                    self.read.append(self._take(found, self.maps.of(found.label)))
                self.files |= dict.fromkeys(found.files)
            except Unrecognised as error:
                if found.named:
                    raise
                warn(f"Passed over {error}")
        self._check_assumed()

    def _take(self, found: Input, table_map: TableMap) -> TableRead:
        if found.is_prose and table_map == TableMap():
            return TableRead(table=found.label, read_as="no table, so passed over")
        whole = read_table(found.source, named=False).reset_index(drop=True)
        frame = remapped(whole, table_map)
        if found.named and frame.empty and len(whole):
            raise InputError("No row has the values that its `where` asks for. Check their spelling.")
        if not found.named and "row" in frame and "Misconduct" in frame:
            raise Unrecognised("It is a panel made earlier.")
        check_firm_column(frame, found.label)
        layout = event_layout(frame, found.label, table_map, self.options.outcome)
        vendor = layout.source if layout else vendor_of(frame)
        try:
            match = self.reports.register.match(frame, table_map.firm_kind, chinese=bool(vendor and vendor.chinese))
        except NoCommonIdentifier as error:
            raise error if layout else Unrecognised(error.cause) from None
        firms = self.reports.keys["firm"]
        if layout:
            tables = EventTable(frame, found.label, layout, match, table_map=table_map, options=self.options).read()
            self.events += tables
            read_as = f"{layout.source.name}: {', '.join(table.outcome for table in tables)}"
            named = pd.concat([one.cases["firm"] if one.periods is None else one.periods["firm"] for one in tables])
            matched, left_out, unused = int(among(firms, named).sum()), tables[0].left_out, None
        else:
            data = firm_data(frame, match.firms, found.label, self.options, table_map, self.reports)
            read_as, matched, left_out, unused = data.kind, self.join.add(data), None, data.unused
            coded = firms.index[~among(firms, match.unnamed)]
            if match.by_stock_code and 2 * matched > len(coded):
                self.reports.restore_codes(coded)
        if not matched and (found.named or layout):
            warn("It matches no firm-year of the corpus. Check that both identify firms in the same way.")
        return TableRead(
            table=found.label, rows=len(frame), read_as=read_as, matched=matched, left_out=left_out, unused=unused
        )

    def _check_assumed(self) -> None:
        """The `outcome` setting can mean only one list. Its parts have names that differ only in their digits."""
        private = [table for table in self.events if table.periods is None]
        for table in private:
            lists = {re.sub(r"\d+", "", other.label) for other in private if other.outcome == table.outcome}
            if table.layout.assumed and len(lists) > 1:
                reason = f"{table.label}: Nothing says what its dates are, and another table gives {table.outcome}."
                raise unclear(table.label, reason, date=table.layout.date, outcome=table.outcome)
