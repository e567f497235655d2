"""A sentence as the encoder sees it: no dates, every figure as 5, and what the figures said put into words.

The encoder cannot compare figures, and they are many of an MD&A's tokens. Without them, a sentence that is only
updated each year is also encoded only once.
"""

import re

from mdarisk.text import han_count

_MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
_YEAR = r"(?:19|20)\d\d\b"
_DATE = rf"{_MONTH} (?:\d\d?,? )?{_YEAR}"
_COUNT = r"(?:three|six|nine|twelve|thirteen|twenty-six|thirty-nine|\d\d?)"
_PERIOD = (
    rf"(?:(?:{_COUNT}[ -](?:and {_COUNT}[ -])?(?:month|week)s?(?: periods?)?|(?:fiscal )?(?:year|quarter)s?)"
    rf" ended {_DATE}"
    rf"|(?:first|second|third|fourth|last) (?:(?:fiscal )?quarter|half|{_COUNT} months)(?: of)?(?: fiscal)? {_YEAR}"
    rf"|(?:same|comparable|corresponding) (?:period|quarter)s? (?:of|in)(?: fiscal)? {_YEAR}"
    rf"|(?:fiscal (?:year )?)?{_YEAR}|{_DATE})(?:,? and {_YEAR})?"
)
_HAN = r"[\u4e00-\u9fff，、]"
_UNITS = {None: 1, "%": 1, " percent": 1, " thousand": 1e3, " million": 1e6, " billion": 1e9}
_AMOUNT = rf"(\$ ?)?(?<![\d.,(-])(\d{{1,3}}(?:,?\d{{3}})*(?:\.\d+)?)({'|'.join(filter(None, _UNITS))})?"
_COMPARISON = re.compile(
    rf"\b(?:was|were|of|totaled) {_AMOUNT}(?:, or [^,]{{1,40}},| \([^)]{{1,40}}\))?,? "
    rf"((?:as )?compared (?:to|with)|versus) {_AMOUNT}"
)

Rules = list[tuple[re.Pattern[str], str]]


def _rules(*rules: tuple[str, str]) -> Rules:
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


_TIDY = _rules(
    (r"[\x00-\x1f\ud800-\udfff]", " "),
    (r" ?[(（](?:the |以下简称|简称)?[\"“][^()（）]{1,60}[)）]", ""),
)
_CHINESE = _rules(
    (rf"(?<={_HAN}) | (?={_HAN}|%)", ""),
    (r"(?:19|20)\d\d年度?(?:\d\d?月(?:\d\d?日)?)?", ""),
    (r"(?:增长|增加|上升|增减|增幅)[率为了]{0,2}[-−－](?=\d)", "下降"),
    (r"(?:实现)?(?:净利润|利润总额|营业利润)为?[-−－](?=\d)", "亏损"),
)
_DATES = _rules(
    (rf"\b(?:[Ff]or|[Ii]n|[Dd]uring|[Aa]s of|[Aa]t|[Oo]n) (?:the )?{_PERIOD},? ?", ""),
    (rf"\b(?:the )?{_PERIOD}", "the year"),
)
_FIGURES = _rules(
    (r"(?:approximately )?(?:\$ ?)?\d+(?:[.,]\d+)*(?: (?:thousand|million|billion))?", "5"),
    (r",? respectively| (?:primarily|principally|mainly)(?= )|(?<=5), or 5(?:%| percent),?", ""),
    (
        r",? (?:as |when )?compared (?:to|with) (?:the (?:prior |previous |same )?(?:year|period)|last year)(?=[ ,.])",
        "",
    ),
    (r" +(?=[ .,])|^\W+|^5[、.)）]", ""),
)
_ANY_YEAR = re.compile(_YEAR)


def plain_wording(sentence: str) -> str:
    wording = _apply(_TIDY, " ".join(sentence.split()))
    if han_count(wording):
        wording = _apply(_CHINESE, wording)
    if _ANY_YEAR.search(wording):
        wording = _apply(_DATES, wording)
    return _apply(_FIGURES, _COMPARISON.sub(_in_words, wording))


def _apply(rules: Rules, text: str) -> str:
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return text


def _in_words(match: re.Match[str]) -> str:
    """ "was $7 million compared to $9 million" becomes "was $7 million, down from $9 million"."""
    now, before = (float(match[at].replace(",", "")) * _UNITS[match[at + 1]] for at in (2, 6))
    if now == before or bool(match[1]) != bool(match[5]):
        return match[0]
    return f"{match[0].split()[0]} 5, {'up' if now > before else 'down'} from 5"
