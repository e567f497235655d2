"""What a table of firm-years, or of firms, has to add: its own columns, and the items that controls are made from."""

from dataclasses import dataclass
from pathlib import PurePath

import pandas as pd
from pandas.api.types import is_numeric_dtype

from mdarisk.panels.controls import CONTROLS, PAPER, items_for
from mdarisk.panels.figures import figures
from mdarisk.panels.inputs import Unrecognised
from mdarisk.panels.options import PanelOptions, TableMap
from mdarisk.panels.outcomes import OUTCOMES
from mdarisk.panels.rows import interim, stand_ins
from mdarisk.panels.sources import FirmSource, Market, sources
from mdarisk.tables import dates, find, firm_key, numbers, years
from mdarisk.tables.cells import as_text, mapped, stated
from mdarisk.tables.columns import PERIOD_ENDS, firm_columns, spelling

DESCRIPTIVE = ("name", "filed", "industry")
_NOT_CARRIED = ("year", "text", "source", "language", "superseded", "page_starts", "row")
_PANEL_NAMES = {spelling(name): name for name in (*CONTROLS, *OUTCOMES, "sentiment", "avg_sentiment_score")}


@dataclass(frozen=True)
class FirmData:
    """Three frames with one index. `ids` has the identifiers and, unless the table is one of firms, `year`."""

    label: str
    kind: str
    market: Market | None
    ids: pd.DataFrame
    columns: pd.DataFrame
    items: pd.DataFrame
    delisted: pd.Series | None
    unused: list[str]


def firm_data(frame: pd.DataFrame, label: str, options: PanelOptions, table_map: TableMap) -> FirmData:
    if "firm_id" not in frame:
        listed = ", ".join(frame.columns[:12])
        raise Unrecognised(f"No column identifies the firm (it has {listed}). Name one as `firm` in the column map.")
    vendor = next((source for source in sources().firm_data if _is_export(frame, source)), None)
    frame = _annual(_with_year(frame.reset_index(drop=True)), vendor)
    if "status" in frame and "year" in frame and (frame["status"] == "ok").any():
        frame = frame[~stand_ins(frame[["firm_id", "year"]], frame["status"])]
    ids = frame.filter([*firm_columns(frame), "year"])
    items = _statement_items(frame, options, vendor)
    columns, unused = _carried(_with_panel_names(frame), vendor, options)
    if vendor and not any(find(frame, *codes) for item, codes in vendor.items.items() if item != "industry"):
        # It has no item that we know, so it was supplied for its own figures.
        columns, unused = columns.join(frame[unused]), []
    kind = vendor.name if vendor else _kind(frame)
    stage = {"scores": "score", "features": "features"}.get(kind, PurePath(label).stem)
    columns = columns.rename(columns={"status": f"{stage}_status"})
    columns = columns.rename(columns=lambda name: name if name in DESCRIPTIVE else table_map.prefix + name)
    if "filed" in columns:
        columns["filed"] = dates(frame, "filed", table_map.date_order)
    if industry := _item_column(frame, "industry"):
        columns["industry"] = as_text(frame[industry])
    return FirmData(label, kind, vendor.market if vendor else None, ids, columns, items, _delisted(frame), unused)


def corpus_data(table: pd.DataFrame, label: str, options: PanelOptions) -> FirmData:
    """The corpus's own columns, which may hold labels and figures like any other table's."""
    columns = _with_panel_names(table).drop(columns=["firm_id", "year", "status"])
    if industry := _item_column(table, "industry"):
        columns["industry"] = as_text(table[industry])
    items = _statement_items(table, options, None)
    return FirmData(label, "corpus", None, table[["firm_id", "year"]], columns, items, _delisted(table), [])


def _with_panel_names(frame: pd.DataFrame) -> pd.DataFrame:
    """The user's own `size` or `MISCONDUCT` is the panel's `Size` or `Misconduct`, and must be numbers."""
    names = {_PANEL_NAMES[spelling(name)]: name for name in frame if spelling(name) in _PANEL_NAMES}
    frame = frame.rename(columns={theirs: ours for ours, theirs in names.items() if ours not in frame})
    readers = {name: figures if name in CONTROLS else numbers for name in names if name != "sentiment"}
    frame = frame.assign(**{name: read(frame, name) for name, read in readers.items()})
    # The paper's name for the fraction is also CSMAR's code for the percentage, which outlives a user's tidying.
    if "InsInvestorProp" in frame and frame["InsInvestorProp"].max() > 5:
        frame["InsInvestorProp"] /= 100
    return frame


def _statement_items(frame: pd.DataFrame, options: PanelOptions, vendor: FirmSource | None) -> pd.DataFrame:
    """The items that the wanted controls need, in the vendor's base unit, with percentages as fractions."""
    items = {}
    for item in items_for([*PAPER, *options.controls]):
        source, name = _item(frame, item)
        # Outside a vendor's export, a column with the panel's own name is the finished variable.
        if name is None or (spelling(name) in _PANEL_NAMES and (vendor is None or source is not vendor)):
            continue
        values = figures(frame, name)
        if source and item in source.percent and not _is_fraction(frame, name, values):
            values = values / 100
        items[item] = values * 1000 if source and item in source.thousands else values
    return pd.DataFrame(items, index=frame.index)


def _is_fraction(frame: pd.DataFrame, name: str, values: pd.Series) -> bool:
    """`35%` has been read as 0.35 already, and that is also what a sheet stores for a cell formatted so."""
    return name in frame.attrs.get("percent", ()) or (values.nunique() > 2 and values.max() <= 1)


def _item(frame: pd.DataFrame, item: str) -> tuple[FirmSource | None, str | None]:
    for source in sources().firm_data:
        if name := find(frame, *source.items.get(item, ())):
            return source, name
    return None, find(frame, item)


def _item_column(frame: pd.DataFrame, item: str) -> str | None:
    return item if item in frame else _item(frame, item)[1]


def _is_export(frame: pd.DataFrame, source: FirmSource) -> bool:
    codes = [*source.only, *source.prefer, *(name for names in source.items.values() for name in names)]
    return bool(find(frame, *source.layout) and find(frame, *codes))


def _kind(frame: pd.DataFrame) -> str:
    if "avg_sentiment_score" in frame:
        return "scores"
    if any(name.startswith(("stress_", "lm_", "jiang_", "liwc_", "flag_")) for name in frame):
        return "features"
    return "firm-years" if "year" in frame else "firms"


def _with_year(frame: pd.DataFrame) -> pd.DataFrame:
    if "year" in frame:
        return frame
    if period := find(frame, *PERIOD_ENDS, "date"):
        return frame.assign(year=years(frame, period)).rename(columns={period: "EndDate"})
    if find(frame, "datadate"):
        # Compustat counts a fiscal year that ends by May to the calendar year before.
        ends = dates(frame, "datadate")
        return frame.assign(year=(ends.dt.year - (ends.dt.month <= 5)).astype("Int64"))
    return frame


def _annual(frame: pd.DataFrame, vendor: FirmSource | None) -> pd.DataFrame:
    """Year-end, consolidated rows, and of a vendor's two versions of a row the preferred one."""
    if "year" not in frame:
        return frame
    chinese = vendor is not None and vendor.market == "cn"
    frame = frame[~interim(frame, chinese or frame.duplicated(["firm_id", "year"]).any())]
    for source in sources().firm_data:
        for name, wanted in source.only.items():
            if found := find(frame, name):
                frame = frame[stated(frame[found]).str.upper().fillna(wanted) == wanted]
        for name, wanted in source.prefer.items():
            if found := find(frame, name):
                best = stated(frame[found]).str.upper() == wanted
                has_best = best.groupby([firm_key(frame["firm_id"]), frame["year"]], dropna=False).transform("any")
                frame = frame[best | ~has_best]
    return frame


def _carried(frame: pd.DataFrame, vendor: FirmSource | None, options: PanelOptions) -> tuple[pd.DataFrame, list[str]]:
    """The columns that go into the panel, and the names of the figures that do not.

    All of a user's table goes in. An export can have hundreds of columns, so it gives only what `keep` names.
    """
    plumbing = [name for source in sources().firm_data for name in (*source.layout, *source.only, *source.prefer)]
    frame = frame.drop(columns=[*_NOT_CARRIED, *firm_columns(frame), *_found(frame, plumbing)], errors="ignore")
    if vendor is None:
        return frame, []
    frame = frame.drop(columns=_found(frame, [code for item in vendor.percent for code in vendor.items[item]]))
    kept = {*DESCRIPTIVE, *_PANEL_NAMES.values(), *_found(frame, options.keep)}
    used = _found(frame, [code for codes in vendor.items.values() for code in codes])
    others = [name for name in frame if name not in (*kept, *used) and is_numeric_dtype(frame[name])]
    return frame[[name for name in frame if name in kept]], others


def _found(frame: pd.DataFrame, names: list[str]) -> list[str]:
    return [found for name in names if (found := find(frame, name))]


def _delisted(frame: pd.DataFrame) -> pd.Series | None:
    """Which rows say that their firm has left the exchange, or None if the table cannot tell."""
    signs = []
    if name := _item_column(frame, "listing"):
        signs.append(mapped(as_text(frame[name]), lambda state: sources().says("delisted", state), "boolean"))
    if name := _item_column(frame, "delisted_on"):
        signs.append(stated(frame[name]).str.contains("[1-9]"))
    return pd.concat(signs, axis="columns").fillna(False).any(axis="columns") if signs else None
