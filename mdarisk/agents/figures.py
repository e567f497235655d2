"""Whether the figures in an agent's own sentence are those of its source."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_SCALES = {
    **{"千": 1e3, "万": 1e4, "百万": 1e6, "千万": 1e7, "亿": 1e8, "万亿": 1e12},
    **{"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12},
    **{"k": 1e3, "m": 1e6, "mm": 1e6, "mn": 1e6, "b": 1e9, "bn": 1e9},
}
_SCALE = "|".join(sorted(_SCALES, key=len, reverse=True))
_FIGURE = re.compile(
    rf"(?P<digits>(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)(?!\d|-[kq]\b)[\s-]?[余多]?"
    rf"(?:(?P<scale>{_SCALE})(?![a-z])|(?P<percent>%|per ?cent|个百分点))?"
)
_WORD = (
    "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|"
    "(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred"
)
_NUMERALS = "零〇一二两三四五六七八九十百千万亿点"
_SPELT = re.compile(
    rf"\b(?:{_WORD}|(?:one|an?)(?=[ -](?:hundred|thousand|[mb]illion|percent|third|quarter|fifth|tenth)))"
    rf"(?:[ -](?:{_WORD}|one|thousand|[mb]illion|percent|(?:third|quarter|fifth|tenth)s?))*\b"
    r"|\b(?:doubl|tripl|halv)ed\b|翻[一了]?[倍番]|一半"
    rf"|[{_NUMERALS}]+分之[{_NUMERALS}]+"
    rf"|(?<![\d{_NUMERALS}])(?!一[起家项笔次年])[一二两三四五六七八九十][{_NUMERALS}]*[余多]?(?:[元股成倍起家项笔次年]|个月)"
)


class Number(NamedTuple):
    """`slack` is what its rounding may hide: half of its last digit."""

    value: float
    slack: float
    is_percent: bool
    is_scaled: bool


def figures_in(text: str) -> Iterator[Number]:
    """Those in digits, without their signs, since a loss is written either way."""
    for match in _FIGURE.finditer(_folded(text)):
        digits, scale = match["digits"].replace(",", ""), _SCALES.get(match["scale"], 1)
        slack = 0.5 * 10 ** -len(digits.partition(".")[2])
        yield Number(float(digits) * scale, slack * scale, bool(match["percent"]), bool(match["scale"]))


def is_borne_out(sentence: str, source: str, unit: float | None = None) -> bool:
    """Whether each figure is one of the source's, as it stands or rounded. One in words must be there in those words.

    `unit` is that of the source's tables, such as thousands.
    """
    given = list(figures_in(source))
    known = {(one.value, one.is_percent) for one in given}
    known |= {(one.value * unit, False) for one in given if unit and not (one.is_scaled or one.is_percent)}
    for figure in figures_in(sentence):
        close = (
            abs(value - figure.value) <= figure.slack * (1 + 1e-9) for value, kind in known if kind == figure.is_percent
        )
        if not any(close):
            return False
    spelt = set(_SPELT.findall(_folded(source)))
    return spelt.issuperset(_SPELT.findall(_folded(sentence)))


def _folded(text: str) -> str:
    """A Chinese comma parts two figures, and must not become the separator of one's thousands."""
    return " ".join(unicodedata.normalize("NFKC", text.replace("，", "、")).lower().split())
