"""Language, sentences and pages: what every stage needs to know about a text."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Language = Literal["zh", "en"]
Span = tuple[int, int]

# Radicals that PDF writers put for the characters that look the same, and that Unicode does not map back.
RADICALS = str.maketrans(
    "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳", "民西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟"
)

_HAN = re.compile(r"[\u4e00-\u9fff]+")
_LATIN = re.compile(r"[A-Za-z]+")
# Opening on one character class lets `re` skip ahead, which it cannot do for an alternation.
_BREAK = re.compile(
    r"""[\n.!?;。！？；](?:(?<=\n)\s*|(?<=[。！？；])[。！？；]*[”’」』）]*"""
    r"""|(?<=[.!?])["”’)]*(?=\s+[^\sa-z])|(?<=[!?;])(?=[\u4e00-\u9fff]))"""
)
_ABBREVIATION = re.compile(
    r"(?:^|[\s(.])(?:[A-Z]|Inc|Corp|Co|Ltd|Nos?|Mrs?|Ms|Dr|St|vs?|e\.g|i\.e|approx|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\Z"
)


def han_count(text: str) -> int:
    return sum(map(len, _HAN.findall(text)))


def language_of(text: str) -> Language:
    """Chinese where its characters outnumber English words, judged on about 1,500 characters spread over the text."""
    if text.isascii():
        return "en"
    step = max(50, len(text) // 30)
    sample = "".join(text[start : start + 50] for start in range(0, len(text), step))
    return "zh" if han_count(sample) > len(_LATIN.findall(sample)) else "en"


def sentence_spans(text: str) -> list[Span]:
    """Where each sentence starts and ends. A line break ends one too, unless the line was only wrapped."""
    cuts = [0]
    for match in _BREAK.finditer(text):
        at, end = match.span()
        if text[at] == "\n":
            if (end == at + 1 or "\n" not in text[at + 1 : end]) and _is_wrap(text, at, end):
                continue
        elif text[at] == "." and _ABBREVIATION.search(text, max(0, at - 8), at):
            continue
        cuts.append(end)
    spans = []
    for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True):
        if piece := text[start:end].lstrip():
            spans.append((end - len(piece), end - len(piece) + len(piece.rstrip())))
    return spans


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def is_prose(sentence: str) -> bool:
    """False for headings, table rows and tick boxes: too few words, or more digits than a sentence can carry."""
    han, words = han_count(sentence), _LATIN.findall(sentence)
    if han / 2 + len(words) < 4 or "□" in sentence:
        return False
    return sum(map(str.isdigit, sentence)) < 2 * han + sum(map(len, words)) / 2


def _is_wrap(text: str, end: int, resume: int) -> bool:
    if text[resume : resume + 1].islower():
        return True
    line = text[text.rfind("\n", 0, end) + 1 : end].strip()
    if not line or line[-1] in ":：":
        return False
    return line[-1] in ",，、" or (28 <= len(line) <= 135 and 56 <= len(line) + han_count(line) <= 135)


def format_page_starts(starts: Iterable[tuple[int | str, int]]) -> str:
    """The corpus's `page_starts` cell, such as `p12@0 p13@1534`, from pairs of page and offset in the text."""
    return " ".join(f"p{page}@{offset}" for page, offset in starts)


@lru_cache(maxsize=64)
def parse_page_starts(cell: str) -> list[tuple[int, str | None]]:
    """Pairs of offset and page, such as `12` or `F-3`. Page 0 stands for one without a number."""
    starts = re.findall(r"p((?:[A-Za-z]+-)?\d+)@(\d+)", cell)
    return [(int(offset), page if page.strip("0") else None) for page, offset in starts]


def printed_page_at(page_starts: str, offset: int) -> str | None:
    """The page of the source file that holds this character."""
    starts = parse_page_starts(page_starts)
    found = bisect_right(starts, offset, key=lambda start: start[0])
    return starts[found - 1][1] if found else None


def page_at(page_starts: str, offset: int) -> int | None:
    """That page as a number, which a lettered one is not."""
    page = printed_page_at(page_starts, offset)
    return int(page) if page and page.isdecimal() else None


@dataclass(frozen=True, slots=True)
class Document:
    """One MD&A. `row` is its position in the corpus."""

    text: str
    language: Language
    row: int = 0
    firm_id: str | None = None
    year: int | None = None
    name: str | None = None
    page_starts: str = ""
    aliases: tuple[str, ...] = ()
    filing_id: str | None = None

    @classmethod
    def of(cls, text: str, row: int = 0) -> "Document":
        return cls(text, language_of(text), row)

    def page_at(self, offset: int) -> int | None:
        return page_at(self.page_starts, offset)
