"""What a table of firm-years, or of firms, has to add: its own columns, and the items that controls are made from."""

from dataclasses import dataclass
from pathlib import PurePath

import pandas as pd
from pandas.api.types import is_numeric_dtype

from mdarisk.accounts import FIGURES, SOURCES_COLUMN
from mdarisk.corpus import TEXTS
from mdarisk.measures.ratios.published import SCORES
from mdarisk.panels.controls import MONEY, PAPER, items_for
from mdarisk.panels.figures import figures
from mdarisk.panels.numbering import corpus_years
from mdarisk.panels.options import PanelOptions, TableMap
from mdarisk.panels.reports import Reports, stand_ins
from mdarisk.panels.sources import FirmSource, sources
from mdarisk.panels.traits import TRAITS, table_traits
from mdarisk.tables import dates, find, firm_key, numbers, years
from mdarisk.tables.cells import as_text, mapped, stated
from mdarisk.tables.columns import PERIOD_ENDS, firm_columns, spelling
from mdarisk.tables.firms import among, chinese_firms
from mdarisk.tables.outcomes import STANDARD
from mdarisk.tables.periods import interim, period_ends, transitions

DESCRIPTIVE = {"name": "str", "filed": "datetime64[us]", "industry": "str"}
_NOT_CARRIED = ("year", *TEXTS, SOURCES_COLUMN, "filing_id", "source", "language", "superseded", "page_starts", "row")
_AUDIT_DETAILS = ("audit_page", "audit_sentence", "audit_date", "audit_matters")
_USUAL_CONTROLS = (*PAPER, "ROA", "Loss", "Accruals", "Growth", *SCORES)


@dataclass(frozen=True)
class FirmData:
    """Three frames with one index. `keys` are as the corpus's, with only `firm` if the table is one of firms."""

    label: str
    kind: str
    keys: pd.DataFrame
    columns: pd.DataFrame
    items: pd.DataFrame
    delisted: pd.Series | None
    unused: list[str]


def vendor_of(frame: pd.DataFrame) -> FirmSource | None:
    return next((source for source in sources().firm_data if _is_export(frame, source)), None)


def firm_data(
    frame: pd.DataFrame, firms: pd.Series, label: str, options: PanelOptions, table_map: TableMap, reports: Reports
) -> FirmData:
    """`firms` has the corpus's firm for each row."""
    vendor = vendor_of(frame)
    frame, keys = _with_year(frame), firms.to_frame("firm")
    if "year" in frame:
        chinese = chinese_firms(frame) | among(firms, reports.keys["firm"][reports.chinese])
        frame = _preferred(frame[~interim(frame, chinese)], vendor)
        year = frame["year"] if table_map.year else corpus_years(frame, firms, label, reports)
        keys = keys.loc[frame.index].assign(year=year, transition=transitions(frame))
        if "status" in frame and (frame["status"] == "ok").any():
            frame = frame[~stand_ins(keys, frame["status"])]
    items = _statement_items(frame, options, vendor)
    if (unit := table_map.unit or (vendor and vendor.unit)) and len(items.columns.intersection(MONEY)):
        items["unit"] = unit
    columns, unused = _carried(_with_panel_names(frame, options), vendor, options)
    if vendor and not any(find(frame, *codes) for item, codes in vendor.items.items() if item not in DESCRIPTIVE):
        # It has no item that we know, so it was supplied for its own figures.
        columns, unused = columns.join(frame[unused]), []
    kind = vendor.name if vendor else _kind(frame)
    if kind == "features":  # its published scores are made from the corpus's figures, and yield to a vendor's
        items = items.join(columns.filter(SCORES))
        columns = columns.drop(columns=list(SCORES), errors="ignore")
    stage = {"scores": "score", "features": "features"}.get(kind, PurePath(label).stem)
    columns = columns.rename(columns={"status": f"{stage}_status"})
    columns = columns.rename(columns=lambda name: name if name in DESCRIPTIVE else table_map.prefix + name)
    columns = columns.assign(**_described(frame, table_map))
    return FirmData(label, kind, keys.loc[frame.index], columns, items, _delisted(frame), unused)


def corpus_data(reports: Reports, options: PanelOptions) -> FirmData:
    """The corpus's own columns, which may hold labels and figures like any other table's.

    Of the hundred that `extract` reads from a report, the panel shows only what `keep` names.
    """
    table = reports.table
    columns = _with_panel_names(table, options).drop(columns=["firm_id", "year", "status"])
    columns = columns.assign(**_described(table, TableMap()))
    items = _statement_items(table, options, None)
    if "Top1" in columns:
        items["Top1"] = columns.pop("Top1")
    if reports.is_extracted:
        shown = _found(columns, options.keep)
        columns = columns.drop(
            columns=[name for name in (*FIGURES, *_AUDIT_DETAILS) if name not in shown], errors="ignore"
        )
    for trait, said in reports.traits.loc[table.index].items():
        given = items.get(trait, said)
        # An extracted `name` may come from the file's, which an archive gives as of the day of the download.
        trusts_words = reports.is_extracted and trait == "special_treatment"
        items[trait] = said.fillna(given) if trusts_words else given.fillna(said)
    if "listing_year" in items:  # not every report repeats it, and one may give another date
        years_given = items["listing_year"].groupby(reports.keys["firm"])
        items["listing_year"] = reports.keys["firm"].map(years_given.quantile(0.5, interpolation="lower"))
    return FirmData(reports.label, "corpus", reports.keys, columns, items, _delisted(table), [])


def _described(frame: pd.DataFrame, table_map: TableMap) -> dict[str, pd.Series]:
    """The report's date and the firm's industry, as far as the table gives them."""
    found = {}
    if filed := _item_column(frame, "filed"):
        found["filed"] = dates(frame, filed, table_map.date_order)
    listed = [(source, name) for source in sources().firm_data for name in source.items.get("industry", ())]
    for source, name in [(None, "industry"), *listed]:
        if own := find(frame, name):
            industry = stated(frame[own])
            if source and name in source.codes:
                industry = industry.str.lstrip("0").map(source.codes[name]).fillna(industry).astype("str")
            found["industry"] = found.get("industry", industry).fillna(industry)
    return found


def _panel_names(options: PanelOptions) -> dict[str, str]:
    """By spelling. A column called `age` may be anything, so it is the panel's `Age` only where that is asked for."""
    names = (*_USUAL_CONTROLS, *options.variables, *STANDARD, "sentiment", "avg_sentiment_score")
    return {spelling(name): name for name in names}


def _with_panel_names(frame: pd.DataFrame, options: PanelOptions) -> pd.DataFrame:
    """The user's own `size` or `MISCONDUCT` is the panel's `Size` or `Misconduct`, and must be numbers."""
    known = _panel_names(options)
    names = {known[spelling(name)]: name for name in frame if spelling(name) in known}
    frame = frame.rename(columns={theirs: ours for ours, theirs in names.items() if ours not in frame})
    controls = (*_USUAL_CONTROLS, *options.variables)
    readers = {name: figures if name in controls else numbers for name in names if name != "sentiment"}
    frame = frame.assign(**{name: read(frame, name) for name, read in readers.items()})
    # The paper's name for the fraction is also CSMAR's code for the percentage, which outlives a user's tidying.
    if "InsInvestorProp" in frame and frame["InsInvestorProp"].max() > 5:
        frame["InsInvestorProp"] /= 100
    return frame


def _statement_items(frame: pd.DataFrame, options: PanelOptions, vendor: FirmSource | None) -> pd.DataFrame:
    """The items that the wanted controls need, in the vendor's base unit, with percentages as fractions."""
    wanted, finished = items_for(options.variables), _panel_names(options)
    items = table_traits(frame, wanted)
    for item in (item for item in wanted if item not in TRAITS):
        source, name = sources().item(frame, item)
        # Outside a vendor's export, a column with the panel's own name is the finished variable.
        if name is None or (spelling(name) in finished and (vendor is None or source is not vendor)):
            continue
        values = figures(frame, name)
        if source and item in source.percent and not _is_fraction(frame, name, values):
            values = values / 100
        items[item] = values * 1000 if source and item in source.thousands else values
    return pd.DataFrame(items, index=frame.index).assign(period_end=period_ends(frame))


def _is_fraction(frame: pd.DataFrame, name: str, values: pd.Series) -> bool:
    """`35%` has been read as 0.35 already, and that is also what a sheet stores for a cell formatted so."""
    return name in frame.attrs.get("percent", ()) or (values.nunique() > 2 and values.max() <= 1)


def _item_column(frame: pd.DataFrame, item: str) -> str | None:
    return item if item in frame else sources().item(frame, item)[1]


def _is_export(frame: pd.DataFrame, source: FirmSource) -> bool:
    codes = [name for item, names in source.items.items() if item != "filed" for name in names]
    return bool(find(frame, *source.layout) and find(frame, *source.only, *source.prefer, *codes))


def _kind(frame: pd.DataFrame) -> str:
    if "avg_sentiment_score" in frame:
        return "scores"
    if any(name.startswith(("stress_", "lm_", "jiang_", "liwc_", "flag_")) for name in frame):
        return "features"
    return "firm-years" if "year" in frame else "firms"


def _with_year(frame: pd.DataFrame) -> pd.DataFrame:
    if "year" not in frame and (period := find(frame, *PERIOD_ENDS, "date", "report_date")):
        frame = frame.assign(year=years(frame, period))
        return frame if find(frame, *PERIOD_ENDS) else frame.rename(columns={period: "EndDate"})
    return frame


def _preferred(frame: pd.DataFrame, vendor: FirmSource | None) -> pd.DataFrame:
    """Consolidated rows, and of a vendor's two versions of a row the preferred one."""
    for source in sources().firm_data:
        for name, wanted in source.only.items():
            if found := find(frame, name):
                kept = stated(frame[found]).str.upper().fillna(wanted) == wanted
                # In a table of the user's own, the name may mean something else.
                frame = frame[kept] if source is vendor or kept.any() else frame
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
    plumbing = [name for source in sources().firm_data for name in (*source.layout, *source.prefer)]
    plumbing += vendor.only if vendor else []
    frame = frame.drop(columns=[*_NOT_CARRIED, *firm_columns(frame), *_found(frame, plumbing)], errors="ignore")
    if vendor is None:
        return frame, []
    frame = frame.drop(columns=_found(frame, [code for item in vendor.percent for code in vendor.items[item]]))
    kept = {*DESCRIPTIVE, *_panel_names(options).values(), *_found(frame, options.keep)}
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
