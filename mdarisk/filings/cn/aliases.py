"""The other names under which a report speaks of its own firm."""

import re
from collections.abc import Iterator, Sequence

from mdarisk.filings.cn.script import matchable
from mdarisk.filings.lines import Line

_OWN = "(?:本|我|母|上市|股份)?(?:公司|集团|行|企业)|发行人"
_SELF = re.compile("本公司|我公司|公司|本行|我行|本集团|发行人")
_GENERIC = re.compile(f"{_OWN}|如有|无|不适用|股票|证券|[ABH]股|.*(?:代码|简称|交易所|名称|报告期).*|[深上港北]交所")
_SHORT = r"[*＊]?[A-Z*]{0,4} ?[\u4e00-\u9fff](?: ?[\u4e00-\u9fff]){1,7}?(?: ?[ABH](?![股A-Za-z]))?"
_END = r"(?=$|[ ，。；、）)”/]|[A-Z]?股?(?:股票|证券|公司)?代[码碼])"
_LABELLED_SHORT = re.compile(
    rf"(?:(?:股票|[证證]券|中文|[AB] ?股)[简簡][称稱]|公司[简簡][称稱](?=[：:])"
    rf"|中文(?:名[称稱])?[缩縮][写寫]|^[（(]?[简簡][称稱])"
    rf"(?:[（(]如有[）)])?(?:变更为|为)?[：: ]*“?({_SHORT}(?:、{_SHORT})*){_END}"
)
_ENGLISH = re.compile(
    r"(?:^|公司的?|法定|本行|[、）)] ?)"
    r"[英外]文(?:名[称稱]|全[称稱]|[简簡][称稱]|[缩縮][写寫]|名[称稱]及?[缩縮][写寫])(?:[（(]如有[）)])?[：: ]*"
    r"([A-Z][A-Za-z0-9&'’.,，()（） -]+)"
)
_LISTING_ROW = re.compile(r"[ABH] ?股 \S*(?:交易所|[深上港北联]交所)\S* (\D+?) \d{4,6}(?: (\D+))?$")
_FORMER = re.compile(
    r"(?:曾用名称?|原名称?|前身)[为是系：: ]*“?([\u4e00-\u9fff（）]{4,24}?公司)"
    r"|(?:公司|中文)名称由“?([\u4e00-\u9fff（）]{4,24}?公司)"
    rf"|简称由“({_SHORT})”"
)
_DEFINITION = re.compile(r"(?P<terms>[^，。：]{2,60}?) 是?指(?: (?P<meaning>.*))?$")
_ONCE_THIS_FIRM = re.compile("(?:^|[，（系为])(?:本?公司|本行)的?(?:前身|曾用名|原名|更名前)")
_BETWEEN_TERMS = re.compile("[、/／，“”「」]|或者?")
_MARKS = re.compile(r"^(?:S?[*＊]?ST|[SGN](?=[\u4e00-\u9fff]))|(?<=[\u4e00-\u9fff])[ABH]$")


def aliases(front: Sequence[Line], name: str | None, *known: str | None) -> tuple[str, ...]:
    """Short, former, defined and English names in the pages before the MD&A, then those that are `known` already."""
    texts = [line.text for line in front]
    found = [*_short_names(texts), *_defined_names(texts, name), *_former_names(texts, name)]
    chinese = [one.replace(" ", "") for one in found]
    bare = [_MARKS.sub("", one) for one in chinese]
    english = [match[1].strip(" ，,(（") for match in map(_ENGLISH.search, texts) if match]
    names = dict.fromkeys(one for one in (*chinese, *bare, *english, *known) if one and one != name)
    return tuple(one for one in names if len(one) > 1 and not _GENERIC.fullmatch(matchable(one)))


def _short_names(texts: Sequence[str]) -> Iterator[str]:
    for text in texts:
        if " 指 " in text:
            continue
        for listed in _LABELLED_SHORT.findall(text):
            yield from listed.split("、")
        if row := _LISTING_ROW.match(text):
            yield from _BETWEEN_TERMS.split("、".join(filter(None, row.groups())))


def _defined_names(texts: Sequence[str], name: str | None) -> Iterator[str]:
    """Glossary entries that mean this firm: those that share a line with 本公司, and those defined as its name."""
    for found in filter(None, map(_DEFINITION.match, texts)):
        terms = [term.strip() for term in _BETWEEN_TERMS.split(found["terms"])]
        meaning = (found["meaning"] or "").replace(" ", "")
        is_named = bool(name and re.match(rf"{re.escape(name)}(?:$|[。，]|[及和与]其|[及和与][子附下])", meaning))
        if is_named or _ONCE_THIS_FIRM.search(meaning) or any(_SELF.fullmatch(matchable(term)) for term in terms):
            yield from terms


def _former_names(texts: Sequence[str], name: str | None) -> Iterator[str]:
    """The glossary gives the former names of subsidiaries too, so a sentence counts only if it is about this firm."""
    subject = f"(?<![子限])公司(?:的|股票|证券|中文)?$|本行$|{re.escape(name or '本公司')}[，（(]?$"
    prose = "".join(text.replace(" ", "") for text in texts if " 指 " not in text)
    for found in _FORMER.finditer(prose):
        if found[2] or re.compile(subject).search(prose, max(0, found.start() - 40), found.start()):
            yield found[found.lastindex or 0]
