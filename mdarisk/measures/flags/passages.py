"""The few sentences of a section that hold a cue. The rest of the filing is never split into sentences."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick

from mdarisk.measures.words import fold
from mdarisk.sections import MDA, Section
from mdarisk.text import Language, Span, sentence_spans

NEARBY = 600
# A text with no stops is one sentence. Past `_LONGEST`, it is read in windows around its cues.
_LONGEST, _REACH = 2000, 400
_PARAGRAPH = 3000
_PARAGRAPH_ENDS = (".\n", "。\n", "\n\n")
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3})")
_GAP_IN_CHINESE = re.compile(r"\n|\r| (?:(?<=[\u4e00-\u9fff] ) *(?=[\u4e00-\u9fff]))")
_LOWER_ASCII = bytes.maketrans(b"\n\r\t", b"   ").lower()


def plain(text: str, language: Language) -> str:
    """Text as the rules read it: folded, unwrapped, and with no thousands separators."""
    text = _THOUSANDS.sub("", text).replace("\0", " ")
    if language == "zh":
        return _GAP_IN_CHINESE.sub("", fold(text))
    return " ".join((text.lower() if text.isascii() else fold(text)).split())


def with_plain_characters(text: str) -> str:
    """Chinese in simplified script and without look-alike radicals, each character staying in its place."""
    for character in set(_unusual().findall(text)):
        if len(simplified := fold(character)) == 1:
            text = text.replace(character, simplified)
    return text


@cache
def _unusual() -> re.Pattern[str]:
    """Radicals, and the characters that are not in the simplified script's standard set."""
    codes = (*range(0x2E80, 0x2FE0), *range(0x4E00, 0xA000), *range(0xF900, 0xFB00))
    return re.compile(f"[{''.join(chr(code) for code in codes if not chr(code).encode('gb2312', 'ignore'))}]")


@dataclass(frozen=True)
class Passage:
    """A sentence or a table's row, within the paragraph that holds it."""

    section: Section
    language: Language
    span: Span
    paragraph: Span
    cues: tuple[str, ...]

    @property
    def text(self) -> str:
        return self.section.text[slice(*self.span)]

    @cached_property
    def before(self) -> str:
        return plain(self.section.text[self.paragraph[0] : self.span[0]], self.language)

    @cached_property
    def after(self) -> str:
        return plain(self.section.text[self.span[1] : self.paragraph[1]], self.language)

    @cached_property
    def nearby(self) -> str:
        """The sentence with what stands around it, in its own paragraph or the next."""
        return plain(self.section.text[max(self.span[0] - NEARBY, 0) : self.span[1] + NEARBY], self.language)

    @cached_property
    def following(self) -> str:
        """The next sentence, which may answer this one."""
        rest = self.section.text[self.span[1] : self.span[1] + _REACH]
        return "".join(plain(rest[start:end], self.language) for start, end in sentence_spans(rest)[:1])


class _Hit(NamedTuple):
    at: int
    cue: str


class Cues:
    """A search for many plain strings at once, across line breaks and letter forms."""

    def __init__(self, cues: Iterable[str], language: Language) -> None:
        self._cues, self._language = sorted(cues, key=lambda cue: (-len(cue), cue)), language

    def passages(self, section: Section, skipped: list[Span]) -> Iterator[Passage]:
        """In the order of the text, leaving out the `skipped` stretches."""
        search = self._chinese_hits if self._language == "zh" else self._english_hits
        hits = sorted(hit for hit in search(section.text) if not any(start <= hit.at < end for start, end in skipped))
        for paragraph, within in _by_paragraph(section, hits).items():
            for span, cues in _by_sentence(section.text, paragraph, within).items():
                yield Passage(section, self._language, span, paragraph, tuple(cues))

    def _english_hits(self, text: str) -> Iterator[_Hit]:
        letters = text.encode("ascii", "replace").translate(_LOWER_ASCII)
        # Runs of spaces, as in indented plain text, would hide a cue of several words.
        search = self._longest_words if b"  " in letters else self._whole_cues
        for number, at, end in search.find_matches_as_indexes(letters, overlapping=True):
            cue = self._cues[number]
            if len(cue) == end - at or cue.encode() in b" ".join(letters[max(at - 80, 0) : at + 80].split()):
                yield _Hit(end - 1, cue)

    @cached_property
    def _whole_cues(self) -> BytesAhoCorasick:
        return BytesAhoCorasick(cue.encode() for cue in self._cues)

    @cached_property
    def _longest_words(self) -> BytesAhoCorasick:
        return BytesAhoCorasick(max(cue.encode().split(), key=len) for cue in self._cues)

    def _chinese_hits(self, text: str) -> Iterator[_Hit]:
        """Cues overlap, so the search resumes within a match, which also brings the cues that it opens with."""
        at = 0
        while match := self._chinese.search(text, at):
            found = "".join(match[0].split())
            yield from (_Hit(match.start(), cue) for cue in self._opening[found])
            at = match.start() + 1

    @cached_property
    def _chinese(self) -> re.Pattern[str]:
        return re.compile("|".join(r"[ \n\r]*".join(map(re.escape, cue)) for cue in self._cues))

    @cached_property
    def _opening(self) -> dict[str, list[str]]:
        return {cue: list(filter(cue.startswith, self._cues)) for cue in self._cues}


def _by_paragraph(section: Section, hits: list[_Hit]) -> dict[Span, list[_Hit]]:
    """A named section has a paragraph on each line. An MD&A may be the user's own, with its lines wrapped."""
    text, marks = section.text, _PARAGRAPH_ENDS if section.name == MDA else ("\n",)
    paragraphs: dict[Span, list[_Hit]] = defaultdict(list)
    start = end = covered = 0
    for hit in hits:
        if hit.at >= covered:
            low, high = max(hit.at - _PARAGRAPH, 0), min(hit.at + _PARAGRAPH, len(text))
            start = max([low, *(at + len(mark) for mark in marks if (at := text.rfind(mark, low, hit.at)) >= 0)])
            end = min([high, *(at + len(mark) for mark in marks if (at := text.find(mark, hit.at, high)) >= 0)])
            is_cut_short = end == hit.at + _PARAGRAPH
            covered = end - _LONGEST if is_cut_short else end
        paragraphs[start, end].append(hit)
    return paragraphs


def _by_sentence(text: str, paragraph: Span, hits: list[_Hit]) -> dict[Span, dict[str, None]]:
    first, last = paragraph
    spans = [(first + start, first + end) for start, end in sentence_spans(text[first:last])]
    sentences: dict[Span, dict[str, None]] = defaultdict(dict)
    for hit in hits:
        number = max(bisect_right(spans, hit.at, key=lambda span: span[0]) - 1, 0)
        sentences[_around(hit.at, spans[number])][hit.cue] = None
    return sentences


def _around(at: int, sentence: Span) -> Span:
    start, end = sentence
    if end - start <= _LONGEST:
        return sentence
    step = at - at % _REACH
    return max(step - _REACH, start), min(step + 2 * _REACH, end)
