"""What the agents read of a document: its sentences of prose, without tables, headings and boilerplate."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mdarisk.multisenti.embedded.boilerplate import is_boilerplate
from mdarisk.multisenti.embedded.cues import cues
from mdarisk.multisenti.embedded.wording import plain_wording
from mdarisk.text import Span, han_count, is_prose, sentence_spans

_LONGEST = {"en": 480, "zh": 130, "unpunctuated": 48}
_LONGEST_HEADING = 100
_PAUSE = re.compile(r"[,;:]\s|[，、：]|,(?!\d)")
_SPACE = re.compile(r"\s")
_LETTERS = re.compile(r"[^\W\d_]+")
_FULL_STOP = re.compile(r"""[.!?。！？；]["”’)）]*\Z""")
_PLACEHOLDER = re.compile(r"(?i)\W*(?:n/?a|nan|null|none|nil|not applicable|omitted|reserved|无|暂无|略|不适用)\W*")
_TABLE = re.compile(r"(?:5 ?%?\)? [-($ ]*){3}5")


class Sentence(NamedTuple):
    """A sentence, or a piece of a very long one. `wording` is what the encoder sees."""

    start: int
    end: int
    wording: str
    boilerplate: bool


def passages(text: str) -> list[Sentence]:
    """The statements in a text, without its boilerplate. Where it has no sentences, whatever holds words."""
    spans = sentence_spans(text)
    found = []
    if any(_FULL_STOP.search(text, max(start, end - 4), end) for start, end in spans):
        found = _cut(text, [span for span in spans if _is_statement(text[slice(*span)], span == spans[0])])
    found = found or _cut(text, spans)
    return [one for one in found if not (one.boilerplate or _TABLE.search(one.wording))] or found


def _cut(text: str, spans: list[Span]) -> list[Sentence]:
    pieces = (piece for span in spans for piece in _pieces(text, *span))
    worded = [(start, end, plain_wording(text[start:end])) for start, end in pieces if _has_words(text[start:end])]
    return [Sentence(start, end, wording, is_boilerplate(wording)) for start, end, wording in worded]


def _is_statement(sentence: str, is_first: bool) -> bool:
    """A sentence, however short, an opening headline or a list item; never a heading or a table row."""
    if _FULL_STOP.search(sentence) or is_first:
        return len(_LETTERS.findall(sentence)) > 1 or han_count(sentence) > 3
    is_long = len(sentence) + 2 * han_count(sentence) >= _LONGEST_HEADING
    return is_prose(sentence) and (is_long or cues(plain_wording(sentence)).moved)


def _has_words(sentence: str) -> bool:
    letters = sum(map(len, _LETTERS.findall(sentence))) + han_count(sentence)
    if letters < 3 or "□" in sentence or _PLACEHOLDER.fullmatch(sentence):
        return False
    return letters > sum(map(str.isdigit, sentence)) or is_prose(sentence)


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    """Cut what the encoder could not take whole into even pieces, at a comma or a space where there is one."""
    if end - start > min(_LONGEST.values()):
        longest = _LONGEST[_script(text[start:end])]
        while end - start > longest:
            even = start + (end - start) // -(-(end - start) // longest)
            cut = _cut_near(text, even, longest // 3)
            yield start, cut
            start = cut + text[cut].isspace()
    yield start, end


def _script(sentence: str) -> str:
    if sentence.isascii() or 4 * han_count(sentence) < len(sentence):
        return "en"
    return "zh" if _PAUSE.search(sentence) else "unpunctuated"


def _cut_near(text: str, at: int, reach: int) -> int:
    for pattern, after in ((_PAUSE, 1), (_SPACE, 0)):
        if found := [match.start() + after for match in pattern.finditer(text, at - reach, at + reach)]:
            return min(found, key=lambda cut: abs(cut - at))
    return at
