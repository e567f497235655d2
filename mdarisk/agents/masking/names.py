"""Where a firm's name stands in a text: whole, shortened, or as the brand at its core."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from mdarisk.files import read_yaml, shipped
from mdarisk.text import Span, han_count

_CHINESE_TRIMMINGS = re.compile(
    r"^(?:S?\*?ST|XD|[SG](?=[^A-Z]))|[ＡＢAB]股?$|(?:股份)?有限(?:责任)?公司$|[（(].*?[)）]"
)
_LEGAL_FORM = re.compile(
    r"(?i)(?:[,& ]+(?:Inc|Incorporated|Corp|Corporation|Co|Company|Ltd|Limited|LLC|L\.?P|PLC|N\.?V|S\.?A"
    r"|Holdings?|Group)\b\.?|\.com)+$"
)
_STATE_MARK = re.compile(r"(?i)^The | ?[/\\][\w/\\ ]*$")
_TICKER = re.compile(r"[A-Z\d]{1,5}(?:[.-][A-Z]{1,2})?")
_SENTENCE_START = re.compile(r"(?:\A|[.!?:•] |\n)\Z")


class Mention(NamedTuple):
    """One that is `ordinary` reads as a common word in its place, and stays."""

    start: int
    end: int
    ordinary: bool = False


def mentions(name: str, text: str) -> Iterator[Mention]:
    if han_count(name):
        return _chinese(name, text)
    if number := re.fullmatch(r"(?:[A-Za-z]{2,3}[-. ]?)?([\d-]{5,}|\d+)(?:\.[A-Z]{2})?", name):
        return _code(number[1], text)
    return _ticker(name, text) if _TICKER.fullmatch(name) else _english(name, text)


def _code(digits: str, text: str) -> Iterator[Mention]:
    """A short number counts only with its leading zeros: firm 1 is 000001, and not every 1."""
    bare = digits.lstrip("0")
    zeros = 0 if len(bare) >= 5 else max(5, min(len(digits), 6)) - len(bare)
    if bare in text:
        yield from _every(rf"(?<![\d$])(?<!\d[.,])0{{{zeros},}}{bare}(?![.,]?\d)", text)


def _ticker(ticker: str, text: str) -> Iterator[Mention]:
    """In capitals only, or COST would hide "Cost of sales". One such as F or IT needs its exchange or quotes."""
    if ticker in _lists()["abbreviations"] or len(ticker) == 1:
        yield from _every(rf"(?:(?<=[\"“])|(?<=: )|(?<=symbol )){re.escape(ticker)}(?=[,.]?[\"”)]|[,.]\s)", text)
        return
    yield from _every(rf"{re.escape(ticker)}(?<![A-Za-z\d].{{{len(ticker)}}})(?![A-Za-z\d])", text)
    if len(ticker) > 3 and not _is_ordinary(ticker, text):
        yield from _capitalised([ticker], text)


def _english(name: str, text: str) -> Iterator[Mention]:
    full = _STATE_MARK.sub("", name)
    words = _words(_LEGAL_FORM.sub("", full))
    if not words:
        return
    yield from _capitalised(words, text)
    if name[0].islower():
        yield from _every(rf"\b{re.escape(words[0])}\b", text)
    for initials in _initials(words) | _initials(_words(full)):
        yield from _acronyms(initials, text)
    if len(words) > 2:
        yield from _capitalised(words[:2], text)
    for word in words:
        if len(word) < 3 or _is_common(word):
            continue
        ordinary = _is_ordinary(word, text)
        for start, end, _ in _capitalised([word], text):
            opens = _SENTENCE_START.search(text, max(0, start - 2), start) and not text.startswith(("'s", "’s"), end)
            yield Mention(start, end, ordinary and (word != words[0] or bool(opens)))


def _words(name: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", name) if word.lower() != "and"]


def _initials(words: list[str]) -> set[str]:
    """IBM, and P&G."""
    letters = [word[0].upper() for word in words if word.lower() not in ("of", "the")]
    return {"".join(letters), "&".join(letters)} if len(letters) > 1 else set()


def _acronyms(initials: str, text: str) -> Iterator[Mention]:
    """A firm's units are often known by its initials and a few more, as GE's are by GECC."""
    for found in set(re.findall(rf"{re.escape(initials)}[A-Z]{{0,2}}", text)):
        if found == initials or not _is_ordinary(found, text):
            yield from _ticker(found, text)


def _capitalised(words: list[str], text: str) -> Iterator[Mention]:
    """The words with any capital in them, or as a web address. They may open a longer name, as in ZorbexCare."""
    spelling = r"(?:[\s&,.'’-]|and\b){0,5}".join(map(re.escape, words))
    for match in re.finditer(spelling, text, re.IGNORECASE):
        start, end = match.span()
        before, after = text[max(0, start - 1) : start], text[end : end + 1]
        runs_on = after.islower() or (after.isupper() and match[0][-1].isupper())
        is_address = text.startswith((".com", ".net", ".org"), end)
        if not (before.isascii() and before.isalpha()) and not runs_on and (is_address or not match[0].islower()):
            yield Mention(start, end)


def _is_common(word: str) -> bool:
    return not {word.lower(), word.lower().removesuffix("s")}.isdisjoint(_lists()["english"])


def _is_ordinary(word: str, text: str) -> bool:
    """Whether the text also has it in lower case, other than in a web address."""
    return word.lower() in text and bool(re.search(rf"(?<![\w.@/]){re.escape(word.lower())}s?\b(?!\.\w)", text))


def _chinese(name: str, text: str) -> Iterator[Mention]:
    """A registered name is a place, a brand, a trade and a legal form, so the brand is what the others leave."""
    stem = _CHINESE_TRIMMINGS.sub("", "".join(name.split()))
    place = place_names().match(stem)
    rest = stem[place.end() :] if place else stem
    brands = [run for run in _not_brand().split(rest) if len(run) > 1]
    spellings = {stem, *brands}
    spellings |= {half for brand in brands if len(brand) > 3 for half in (brand[:2], brand[-2:]) if han_count(half)}
    if len(rest) > 3:
        spellings |= {rest, rest[:4]}
        spellings |= {short for short in (rest[0] + rest[2], rest[0] + rest[3]) if not _chinese_words(short)}
    if place and len(rest) > 1:
        spellings |= {place[0] + rest[:2], stem[0] + rest[:2]}  # 深圳发展 and 深发展
        spellings |= set() if brands or _chinese_words(stem[0] + rest[0]) else {stem[0] + rest[0]}  # 深发
    for spelling in spellings:
        if len(spelling) > 1 and not _not_brand().fullmatch(spelling):
            for start, end, _ in _every(r"\s?".join(map(re.escape, spelling)), text):
                yield Mention(start, end, end - start == 2 and _straddles(text, start + 1))
    if not brands and len(rest) > 3:
        yield from _trade_as_brand(rest[:2], text)


def _trade_as_brand(word: str, text: str) -> Iterator[Mention]:
    """A name may be all trades, as 航天电器 is. After a place, as in 苏州航天林泉, its first word names a company."""
    for start, end, _ in _every(re.escape(word), text):
        before = text[max(0, start - 4) : start].removesuffix("省").removesuffix("市")
        yield Mention(start, end, ordinary=not before.endswith(tuple(_lists()["places"])))


def is_brand(word: str) -> bool:
    return han_count(word) == len(word) and not _not_brand().fullmatch(word)


def _chinese_words(text: str) -> list[Span]:
    """Where the dictionary's words of two or more characters stand."""
    import rjieba

    return [(start, end) for _, start, end in rjieba.tokenize(text, hmm=False) if end - start > 1]


def _straddles(text: str, at: int) -> bool:
    """Whether one longer word ends here and another starts, as 我国 and 华北 do around the 国华 in 我国华北."""
    start = max(0, at - 6)
    return sum(at - start in word for word in _chinese_words(text[start : at + 6])) == 2


def _every(pattern: str, text: str) -> Iterator[Mention]:
    return (Mention(*match.span()) for match in re.finditer(pattern, text))


@cache
def _lists() -> dict[str, set[str]]:
    return {kind: set(words.split()) for kind, words in read_yaml(shipped("configs", "masking.yaml")).items()}


@cache
def place_names() -> re.Pattern[str]:
    return re.compile(rf"(?:{_any_of(_lists()['places'])})[省市]?(?:..市(?!场))?|..[省市县](?!场)")


@cache
def _not_brand() -> re.Pattern[str]:
    return re.compile(_any_of(_lists()["places"] | _lists()["trades"]))


def _any_of(words: set[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))
