"""Whose news a sentence is, and of which year. An MD&A also tells of its industry, and of years gone by."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from mdarisk.multisenti.embedded.passages import Sentence


class Scope(Enum):
    OWN = auto()
    PAST = auto()
    SURROUNDINGS = auto()
    STATISTIC = auto()


_FIRM = re.compile(
    r"\b(?:[Ww]e|us|[Oo]ur(?! (?:industr|market|sector))|[Cc]ompany|Corporation|Partnership|Bank|Trust|segment)\b"
    r"|(?<![家险券药技业类国多])(?<!上市)公司|上市公司(?:股东|的|所有者)|[本全]行(?!业(?!务))|我行|本集团|我们"
)
_WORLD = re.compile(
    r"(?i)\b(?:industry|industrywide|economy|economies|gdp|gross domestic|unemployment|housing starts|federal reserve"
    r"|according to|bureau of|consumer (?:confidence|spending|price)|economic (?:growth|activity|output)"
    r"|(?:global|world|worldwide|national|overall|total|u\.s\.) (?:\w+ ){0,2}markets?|market size|nationwide)\b"
    r"|\b(?:global|world|worldwide|national) (?:\w+ ){0,2}(?:demand|supply|consumption|output|prices)"
    r"|\bu\.s\. (?:\w+ )?(?:vehicle|auto|housing|home|construction)"
    r"|国内.{0,12}(?:投资|市场|产量|消费|需求)|商品房销售|社会消费品|固定资产投资|进出口总|[车房]市|汽车产?销量?"
    r"|我国|全国|全球|世界|中国|国家|宏观|经济|国内生产总值|行业(?!务)|产业(?![化园基])|市场(?:规模|容量|总量)|规模以上|规上"
    r"|统计局|协会|海关|央行|人民银行|国务院|工信部|全社会|百强|[制造药]业企业|数据显示|据.{0,24}(?:统计|数据|预测)"
)
_FIGURE = re.compile(r"(?<!201)5")
"""In a passage's wording every year is 2015, and every other figure is 5."""
_SETTING = re.compile(
    r"^(?:面对|受|在)[^，]*(?:形势|影响|背景下|情况下|环境下?)，|^(?:Despite|Amid|Because of|Due to) [^,]*,"
)
_HEADING = re.compile(r"(?m)^[（(]?[一二三四五六七八九十\d]{1,2}[、.．)）][^\n。；]{2,30}$")
_WORLD_HEADING = re.compile(
    r"行业(?:基本|的)?(?:情况|格局|发展|概况|现状|趋势|环境)|宏观|外部环境|市场(?:环境|概况|规模)"
)
_REPORTING = re.compile(r"报告期|本期|归属于")
_QUANTITY = re.compile(r"\$ ?5|5 ?(?:%|percent|[mb]illion|trillion|[万亿倍元]|个百分点)")
_YEAR = re.compile(r"(?<![\d,.$])(?:19[89]|20[0-4])\d(?![\d%万亿元]|[,.]\d)")
_COMPARING = re.compile(r"(?i)\b(?:from|compared?|comparison|than|over|versus|since|above|below)\b|[较比自]")
_THIS_YEAR = re.compile(r"报告期|本期|本年|今年|(?i:\b(?:this|current) (?:fiscal )?year)")
_FORECAST = re.compile(
    r"(?i)\b(?:expects?|expected to|anticipates?|will|would|could|forecasts?|guidance|plans? to|targets?|pro forma)\b"
    r"|预计|预测|计划(?:实现|完成)|力争|争取|目标[是为：]|承诺|不低于|将(?:达|实现|超)"
)
_OFTEN = 0.5


def scopes(text: str, passages: Sequence[Sentence]) -> list[Scope]:
    found = []
    for passage, outside, past in zip(passages, _outside(text, passages), _past(text, passages), strict=True):
        if outside:
            found.append(Scope.STATISTIC if _QUANTITY.search(passage.wording) else Scope.SURROUNDINGS)
        else:
            found.append(Scope.PAST if past else Scope.OWN)
    return found


def _outside(text: str, passages: Sequence[Sentence]) -> Iterator[bool]:
    """A paragraph that has turned to the world stays there until it names the firm. So does a section on the world."""
    headings = [(0, False), *((one.start(), bool(_WORLD_HEADING.search(one[0]))) for one in _HEADING.finditer(text))]
    outside, end = False, 0
    for passage in passages:
        opening = _SETTING.sub("", _FIGURE.split(passage.wording, maxsplit=1)[0])
        if _FIRM.search(passage.wording):
            outside = False
        elif _WORLD.search(opening):
            outside = True
        elif _REPORTING.search(opening):
            outside = False
        elif "\n" in text[end : passage.start]:
            outside = headings[bisect_right(headings, (passage.start, True)) - 1][1]
        end = passage.end
        # An English sentence that names nobody, such as "Sales rose 5%", is the firm's wherever it stands.
        yield outside and (not opening.isascii() or bool(_WORLD.search(opening)))


def _past(text: str, passages: Sequence[Sentence]) -> Iterator[bool]:
    """A comparison of two earlier years, in a heading or a sentence, lasts until the present one is named again."""
    years = [_years(text[passage.start : passage.end]) for passage in passages]
    present = _present(passages, years)
    in_old_comparison, end = False, 0
    for passage, named in zip(passages, years, strict=True):
        sentence = text[passage.start : passage.end]
        for some in (_years(text[max(end, passage.start - 200) : passage.start]), named):
            if max(some, default=0) >= present or _THIS_YEAR.search(sentence):
                in_old_comparison = False
            elif {present - 1, present - 2} <= some and sentence.isascii():
                in_old_comparison = True
        end = passage.end
        first = _YEAR.search(sentence)
        is_old = first is not None and max(named) < present and not _COMPARING.search(sentence, 0, first.start())
        yield in_old_comparison or (is_old and not _THIS_YEAR.search(sentence))


def _years(text: str) -> set[int]:
    return set(map(int, _YEAR.findall(text)))


def _present(passages: Sequence[Sentence], years: Sequence[set[int]]) -> int:
    """The latest year that the text often gives figures for."""
    counts = Counter(
        year
        for passage, named in zip(passages, years, strict=True)
        if named and _QUANTITY.search(passage.wording) and not is_forecast(passage.wording)
        for year in named
    )
    return max((year for year, count in counts.items() if count > _OFTEN * max(counts.values())), default=0)


def is_forecast(wording: str) -> bool:
    return bool(_FORECAST.search(wording))
