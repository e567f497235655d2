"""Firm identifiers: how they are shown, and when two of them are one firm."""

import re
import unicodedata
from collections import Counter, defaultdict

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from mdarisk.tables.cells import as_text, has_chinese, mapped, texts_of
from mdarisk.tables.columns import CHINESE_PERIODS, STOCK_CODES, US_CODES, find

FIRM_HEADER = "firm_header"  # the key in a tidy table's `attrs` for the spelling that `firm_id` had in its source

_WRAPPED = re.compile(r"""="(.*)"|'(\d+)|(\d+)\.0{1,2}""")
_LISTED = re.compile(r"(?:(?P<before>S[HZ]|BJ)\.?)?(?P<code>\d{6})(?:\.(?P<after>S[HZS]|BJ|XSH[EG]))?", re.IGNORECASE)
_EXCHANGES = {"SS": "SH", "XSHG": "SH", "XSHE": "SZ"}
_A_SHARE = re.compile(r"(?:00[0-4]|20[01]|30[0-2]|4[023]\d|60\d|68[89]|8[378]\d|9[02]0)\d{3}")
_CODE_WIDTH, _CIK_WIDTH = 6, 10


def clean_ids(cells: pd.Series) -> pd.Series:
    """Identifiers as text, without what spreadsheets and vendors add: `1.0`, `="000001"`, `000001.SZ`."""
    cells = as_text(cells)
    if cells.str.isdecimal().sum() == cells.str.isascii().sum() == cells.count():
        return cells
    shown = {typed: _unwrapped(typed) for typed in cells.dropna().unique().tolist()}
    listed = {typed: match for typed, name in shown.items() if (match := _LISTED.fullmatch(name))}
    exchanges = defaultdict(set)
    for match in listed.values():
        if exchange := (match["before"] or match["after"] or "").upper():
            exchanges[match["code"]].add(_EXCHANGES.get(exchange, exchange))
    shown |= {typed: match["code"] for typed, match in listed.items() if len(exchanges[match["code"]]) < 2}
    return mapped(cells, lambda typed: shown[typed] or None, "str")


def _unwrapped(typed: str) -> str:
    name = typed.strip()
    if not name.isascii() and name.isdecimal():
        name = unicodedata.normalize("NFKC", name)
    match = _WRAPPED.fullmatch(name)
    return match[match.lastindex or 0] if match else name


def firm_key(ids: pd.Series) -> pd.Series:
    """What to match firms on across tables, never to show. `000001`, `1` and `000001.SZ` share a key.

    So do `0000320193` and `320193`, and `aapl` and `AAPL`. Spellings that one column itself sets apart, such as `01`
    and `1`, or the stock code `002488` and the CIK `0000002488`, keep keys of their own.
    """
    ids = clean_ids(ids)
    keys = {name: _bare(name) for name in ids.dropna().unique().tolist()}
    spellings = Counter(keys.values())
    for name, key in keys.items():
        if spellings[key] > 1 and name.isdecimal() and name != key:
            usual = (key.zfill(width) for width in (_CODE_WIDTH, _CIK_WIDTH) if len(key) < width)
            if name != next((padded for padded in usual if padded in keys), None):
                keys[name] = name
    return mapped(ids, keys.get, "str")


def _bare(name: str) -> str:
    return name.lstrip("0") or "0" if name.isdecimal() else unicodedata.normalize("NFC", name).upper()


def in_chinese(frame: pd.DataFrame) -> pd.Series:
    """Whether each row is in Chinese, by its `language` or else its text. Missing where it has neither."""
    language, text = texts_of(frame, "language"), texts_of(frame, "text")
    by_text = has_chinese(text).astype("boolean").mask(text.isna())
    return by_text.mask((language == "zh") | (language == "en"), language == "zh")


def chinese_firms(frame: pd.DataFrame) -> pd.Series:
    """Which rows are of Chinese firms, going by the headers, the language and the codes.

    Beside Chinese texts, a firm is foreign only if all its texts are English and its number is no stock code.
    """
    header = frame.attrs.get(FIRM_HEADER)
    if header in US_CODES or header in STOCK_CODES:
        return pd.Series(header in STOCK_CODES, index=frame.index)
    firms = texts_of(frame, "firm_id")
    coded, han = firms.str.fullmatch("(?:00|30|60|68)[0-9]{4}"), in_chinese(frame)
    if han.any():
        return coded | among(firms, firms[han]) | ~among(firms, firms[~han])
    # The gvkeys from 001000 look like Shenzhen's codes.
    gvkeys = (han.count() or find(frame, "datadate")) and not firms[coded].str.startswith(("000", "6")).any()
    named = (has_chinese(texts_of(frame, "name")) & firms.str.isdecimal()).any()
    chinese = (coded.mean() > 0.5 and not gvkeys) or named or find(frame, *CHINESE_PERIODS)
    return pd.Series(bool(chinese), index=frame.index)


def among(firms: pd.Series, others: pd.Series) -> pd.Series:
    """`isin`, which pandas does one Python object at a time when the others are text."""
    ours, theirs = (pa.array(ids.astype("str")) for ids in (firms, others))
    return pd.Series(pc.is_in(ours, theirs, skip_nulls=True).to_numpy(zero_copy_only=False), index=firms.index)


def restore_zeros(frame: pd.DataFrame, *, stock_codes: bool) -> pd.Series:
    """`firm_id` with six digits wherever it is a Chinese stock code. `stock_codes` says that the header called it one.

    Otherwise the numbers must all fit the exchanges' ranges and be no mere running count, and either the table is in
    Chinese or some code in it is still whole. Rows with an English text are left alone: theirs may be CIKs.
    So is a `2488` beside `002488`, unless its own row is in Chinese.
    """
    ids = frame["firm_id"]
    candidates = ids.str.fullmatch(r"[0-9]{1,6}")
    if not (candidates & (ids.str.len() < _CODE_WIDTH)).any():
        return ids
    padded = ids.str.pad(_CODE_WIDTH, fillchar="0")
    prose = frame.get("text", texts_of(frame, "name"))
    han = has_chinese(prose)
    if not stock_codes:
        english = prose.notna() & ~han
        doubtful = among(ids, ids[english]) | ((padded != ids) & among(padded, ids))
        candidates &= ~english & (among(ids, ids[han]) | ~doubtful)
    codes = ids[candidates].unique().tolist()
    if not codes or any(code[0] == "0" and len(code) < _CODE_WIDTH for code in codes):
        return ids
    counted = len(codes) > 2 and max(map(int, codes)) - min(map(int, codes)) == len(codes) - 1
    plausible = not counted and all(_A_SHARE.fullmatch(code.zfill(_CODE_WIDTH)) for code in codes)
    if stock_codes or (plausible and (han.any() or _CODE_WIDTH in map(len, codes))):
        return ids.mask(candidates, padded)
    return ids
