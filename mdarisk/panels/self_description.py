"""What a Chinese report says of its own firm: who controls it, when it listed, and whether it is under ST."""

import re
import unicodedata
from collections.abc import Callable, Collection
from typing import NamedTuple

import pandas as pd

from mdarisk.panels.sources import sources
from mdarisk.tables.cells import texts_of

_STATE = re.compile(r"(?<!中)国资|(?<!非)国有|国务院|人民政府|财政[部厅局]|教育部|中国科学院")
_NOT_STATE = re.compile(r"自然人|先生|女士|国籍|无实际控制人|民营|集体|境外|外[资商]|职工持股|非国有")
_NATURES = [re.compile(rf"{party}性质[：:\s]*([^\n]+)") for party in ("实际控制人", "控股股东")]
_CONTROLLER = re.compile(r"实际控制人(?:变化|变更)?情况[：:]?\n(?![(（]一)")
_ACCOUNT = 300
_NO_CONTROLLER = re.compile(r"^本?(?:公司|行)(?:无|不存在|没有)实际控制人|不存在实际控制人情况的特别说明\s*☑适用")
_A_PERSON = re.compile(r"自然人\s*☑适用|^(?:\d、?自然人\n|实际控制人)姓名")
_A_BODY = re.compile(r"法人\s*(?:☑适用|单位[：:]|(?=\n名称))[^\n]*\n名称\s*([^\n]+)")
_LARGEST_HOLDER = re.compile(r"股东性质.*?(非国有|国有法人|国有股东|国家|自然人|境外法人|其他|未知)")
_FORMER = re.compile(r"原(?:实际|最终)控制人")
_SAID_TO_BE = re.compile(
    r"(?<![原前])(?:实际|最终)控制人(?:仍?为|是|系)([^，。；\n]+)|([^，。；\n]+)(?:为|是|系)本?(?:公司|行)的?(?:实际|最终)控制人"
)
_LISTED = re.compile(
    r"((?:199|20[0-4])\d)\s*年[\d\s月日]*起?(?:(?!\d{4}\s*年|[成设]立)[^。；]){0,80}?"
    r"(?:(?:上海|深圳|北京)证券交易所|[上深北]交所)(?:正式|主板|创业板|科创板|中小企业板|中小板)*(?:挂牌|上市)(?!公司)"
)
_SHORT_NAMES = [
    # Shanghai's table, whose header row comes before the name.
    re.compile(r"^A股\s+(?:上海|深圳|北京)证券交易所\S*\s+(\S+)", re.MULTILINE),
    re.compile(
        r"(?<!变更前)(?<!变更前的)(?:股票|证券|公司|A股)简称[:\s]*(?:[AB]股[:\s]*)?(?!股票|证券|变更)"
        r"([A-Z* ]{0,6}[\u4e00-\u9fff]+)"
    ),
]


def _state_owned(text: str) -> float | None:
    """Shenzhen's template names the controller's nature, and Shanghai's ticks a box. Older reports use prose."""
    for pattern in _NATURES:
        if (nature := pattern.search(text)) and (answer := _is_state(nature[1])) is not None:
            return answer
    for heading in reversed(list(_CONTROLLER.finditer(text))):
        account = text[heading.end() : heading.end() + _ACCOUNT]
        if body := _A_BODY.search(account):
            return 1.0 if _STATE.search(body[1]) or _largest_holder_is_state(text) else None
        if _A_PERSON.search(account) or _NO_CONTROLLER.search(account):
            return 0.0
        opening = account.partition("。")[0]
        if "\t" not in opening and not _FORMER.search(opening) and (answer := _is_state(opening)) is not None:
            return answer
    return _is_state(" ".join(said[1] or said[2] for said in _SAID_TO_BE.finditer(text)))


def _is_state(words: str) -> float | None:
    """None for words that say both, or neither."""
    state, other = bool(_STATE.search(words)), bool(_NOT_STATE.search(words))
    return None if state == other else float(state)


def _largest_holder_is_state(text: str) -> bool:
    """A group's name does not show that the state owns it. The first row of the table of holders does."""
    nature = _LARGEST_HOLDER.search("".join(text.split()))
    return nature is not None and nature[1].startswith("国")


def _listing_year(text: str) -> float | None:
    return float(found[1]) if (found := _LISTED.search(text)) else None


def _special_treatment(text: str) -> float | None:
    text = unicodedata.normalize("NFKC", text)
    found = min(filter(None, (one.search(text) for one in _SHORT_NAMES)), key=re.Match.start, default=None)
    return float(sources().says("special_treatment", found[1].strip())) if found else None


class _Trait(NamedTuple):
    """The first of the `sections` that tells is believed, as far as its first `characters` go."""

    read: Callable[[str], float | None]
    sections: tuple[str, ...]
    characters: int | None = None


_TRAITS = {
    "state_owned": _Trait(_state_owned, ("shareholders",)),
    "listing_year": _Trait(_listing_year, ("notes", "highlights"), 6000),
    # The front matter's glossary may give the short names of other firms.
    "special_treatment": _Trait(_special_treatment, ("highlights", "front"), 6000),
}


def report_traits(chunk: pd.DataFrame, chinese: pd.Series, wanted: Collection[str]) -> pd.DataFrame:
    """What the sections of the `chinese` reports say."""
    found = pd.DataFrame(index=chunk.index)
    for name, trait in _TRAITS.items():
        if name in wanted:
            found[name] = float("nan")
            for section in trait.sections:
                unread = chinese.fillna(False) & found[name].isna()
                texts = texts_of(chunk, f"section_{section}")[unread].dropna().str.slice(0, trait.characters)
                found[name] = found[name].fillna(texts.map(trait.read).astype("float64"))
    return found
