"""A sentence as the encoder sees it: what its figures say is put into words, and then all figures look alike.

The encoder cannot compare figures, and they are many of an MD&A's tokens. With them masked, a sentence that is only
updated each year is also encoded only once.
"""

import re
from functools import lru_cache

from mdarisk.text import han_count

_HAN = r"[\u4e00-\u9fff，、]"
_UNITS = {"%": 1, "percent": 1, "thousand": 1e3, "million": 1e6, "mn": 1e6, "m": 1e6, "billion": 1e9, "bn": 1e9}
_AMOUNT = rf"((?:[$€£¥]|EUR|RMB|USD) ?)?(\d{{1,3}}(?:,?\d{{3}})*(?:\.\d+)?)(?: ?({'|'.join(_UNITS)})(?![a-z]))?"
_COMPARISON = re.compile(
    rf"\b(?:was|were|of|totall?ed|amounted to) {_AMOUNT}(?![\d.,]?\d)"
    r"(?:, or [^,]{1,40},| \([^)]{1,40}\))?[^$€£¥%;]{0,70}?"
    rf"(,? (?:as )?(?:compared (?:to|with)|versus)) {_AMOUNT}"
)
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
_YEAR = re.compile(r"(?:19|20)\d\d")
_CLUTTER = re.compile(r"[\x00-\x1f\ud800-\udfff]| ?[(（](?:the |以下简称|简称)?[\"“][^()（）]{1,60}[)）]|^[^\w$]+")
_CHINESE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"(?<={_HAN}) | (?={_HAN}|%)", ""),
        (r"(?:19|20)\d\d年度?(?:\d\d?月(?:\d\d?日)?)?，?|^\d\d?[、)）]", ""),
        (r"(?:增长|增加|上升|增减|增幅)[率为了]{0,2}[-−－](?=\d)", "下降"),
        (r"(?:实现)?(?:净利润|利润总额|营业利润)为?[-−－](?=\d)", "亏损"),
    )
]


@lru_cache(maxsize=2**14)
def plain_wording(sentence: str) -> str:
    wording = _CLUTTER.sub("", " ".join(sentence.split()))
    if han_count(wording):
        for pattern, replacement in _CHINESE:
            wording = pattern.sub(replacement, wording)
    return _FIGURE.sub(_masked, _COMPARISON.sub(_in_words, wording))


def _masked(figure: re.Match[str]) -> str:
    return "2015" if _YEAR.fullmatch(figure[0]) else "5"


def _in_words(match: re.Match[str]) -> str:
    """Turn "was $7 million compared to $9 million" into "was $7 million, down from $9 million"."""
    (kind, now), (other_kind, before) = _amount(*match.group(1, 2, 3)), _amount(*match.group(5, 6, 7))
    if not kind or kind != other_kind or now == before:
        return match[0]
    return match[0].replace(match[4], ", up from" if now > before else ", down from")


def _amount(dollar: str | None, digits: str, unit: str | None) -> tuple[str | None, float]:
    """A bare number has no kind, as it may be a year."""
    size = _UNITS[unit] if unit else 1
    return "money" if dollar else unit and ("share" if size == 1 else "count"), float(digits.replace(",", "")) * size
