"""Find the sentences that state a red flag as a fact. `configs/flags/_grammar.yaml` explains the rules' notation."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from mdarisk.measures.flags.definitions import flag_definitions, grammar
from mdarisk.measures.words import SENTENCE_END, Prose
from mdarisk.text import Language, Span

# Characters read on each side of a fact. A text with no stops is one sentence, and must not take quadratic time.
_CONTEXT = 600
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3})")


class Finding(NamedTuple):
    flag: str
    sentence: str
    offset: int
    page: int | None


def find_flags(prose: Prose) -> list[Finding]:
    """In the order of the text. Only the few sentences that hold one of a flag's cues meet its patterns."""
    sentences = prose.folded.split(SENTENCE_END)
    findings = []
    for number, rules in sorted(_candidates(prose, sentences).items()):
        for rule in rules:
            if found := rule.read(
                *(_THOUSANDS.sub("", text) for text in [*sentences[number : number + 3], "", ""][:3])
            ):
                start, end = _quoted(prose.spans[number][0], prose.spans[number + found.extra][1], found.position)
                findings.append(
                    Finding(rule.flag, prose.document.text[start:end], start, prose.document.page_at(start))
                )
    return findings


class _Found(NamedTuple):
    position: float
    """How far through the sentence the fact is, from 0 to 1."""
    extra: int = 0
    """Following sentences that belong in the quotation."""


class _Grammar:
    def __init__(self, language: Language) -> None:
        self._spec = spec = grammar()[language]
        self._guards = [(self.any_of(guard["words"]), self.any_of(guard["until"])) for guard in spec["guards"].values()]
        self._harmless = self.any_of(spec["harmless"])
        self.unless: list[str] = spec["unless"]
        self.retraction = self.any_of(spec["retractions"], whole_words=False)
        self.answer_no = self.any_of(spec["answer_no"], whole_words=False)
        self.answer_yes = self.any_of(spec["answer_yes"], whole_words=False)

    def any_of(self, patterns: list[str], *, whole_words: bool = True) -> re.Pattern[str]:
        """One expression for a list in the rules' notation. Only its gaps are groups."""
        pattern = "|".join(patterns) or "(?!)"
        for name, words in reversed(self._spec["terms"].items()):
            pattern = pattern.replace(f"<{name}>", f"({words})")
        pattern = re.sub(r"(?<!\\)\((?!\?)", "(?:", pattern)
        pattern = re.sub(r" ?(~~?) ?", lambda gap: self._spec["gaps"][gap[1]], pattern)
        return re.compile(self._spec["whole_words"].format(pattern) if whole_words else pattern)

    def is_asserted(self, fact: re.Match[str]) -> bool:
        """Whether nothing before the fact, or in its gaps, denies or supposes it. Its own words are exempt."""
        start = max(fact.start() - _CONTEXT, 0)
        text = _blanked(self._harmless, fact.string[start : fact.end() + _CONTEXT])
        gaps = [fact.span(group) for group in range(1, fact.re.groups + 1) if fact[group]]
        stretches = [(left - start, right - start) for left, right in [(start, fact.start()), *gaps]]
        for words, until in self._guards:
            for guard in words.finditer(text):
                end = next((right for left, right in stretches if left <= guard.start() < right), None)
                if end is not None and not _starts_by(until.search(text, guard.end()), end):
                    return False
        return True


class _Rule:
    """One flag in one language."""

    def __init__(self, flag: str, spec: dict[str, list[str]], language: _Grammar) -> None:
        self.flag, self.cues, self._language = flag, spec["cues"], language
        self._facts = [language.any_of([fact]) for fact in spec["facts"]]
        self._look_alikes = language.any_of(spec.get("look_alikes", []))
        self._unless = language.any_of(spec.get("unless", []) + language.unless)
        self._heading = language.any_of(spec.get("headings", []))

    def read(self, sentence: str, following: str, after_that: str) -> _Found | None:
        found = self._ticked(sentence, following, after_that) or self._stated(sentence, following)
        return found if found and not self._unless.search(sentence) else None

    def _stated(self, sentence: str, following: str) -> _Found | None:
        sentence = _blanked(self._look_alikes, sentence)
        for pattern in self._facts:
            for fact in _overlapping(pattern, sentence):
                rest = f"{sentence[fact.end() : fact.end() + _CONTEXT]}\n{following[:_CONTEXT]}"
                withdrawn = self._language.retraction.match(rest) or self._language.answer_no.match(rest)
                if not withdrawn and self._language.is_asserted(fact):
                    return _Found(fact.start() / len(sentence))
        return None

    def _ticked(self, sentence: str, following: str, after_that: str) -> _Found | None:
        """A form's heading with "applicable" ticked under it, unless the next words say that there is nothing."""
        if heading := self._heading.search(sentence):
            rest = sentence[heading.end() :]
            if answer := self._language.answer_yes.match(f"{rest}\n{following}\n{after_that}"):
                return _Found(heading.start() / len(sentence), int(answer.end() > len(rest)))
        return None


@cache
def _rules_by_cue(language: Language) -> dict[str, list[_Rule]]:
    shared, rules = _Grammar(language), defaultdict(list)
    for flag in flag_definitions().values():
        rule = _Rule(flag.name, flag.rules[language], shared)
        for cue in rule.cues:
            rules[cue].append(rule)
    return rules


def _candidates(prose: Prose, sentences: list[str]) -> dict[int, dict[_Rule, None]]:
    ends = list(accumulate(len(sentence) + 1 for sentence in sentences))
    found: dict[int, dict[_Rule, None]] = defaultdict(dict)
    for cue, rules in _rules_by_cue(prose.language).items():
        for number in _sentences_with(cue, prose.folded, ends):
            found[number] |= dict.fromkeys(rules)
    return found


def _sentences_with(cue: str, text: str, ends: list[int]) -> Iterator[int]:
    start = 0
    while (at := text.find(cue, start)) >= 0:
        yield (number := bisect_right(ends, at))
        start = ends[number]


def _overlapping(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """A match that is turned down may hide a shorter one, which starts after the denial in its gap."""
    start = 0
    while match := pattern.search(text, start):
        yield match
        start = match.start() + 1


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: "_" * len(match[0]), text)


def _starts_by(match: re.Match[str] | None, position: int) -> bool:
    return match is not None and match.start() <= position


def _quoted(start: int, end: int, position: float) -> Span:
    """The whole sentence, or the part around the fact where it runs on past all reason."""
    if end - start <= 3 * _CONTEXT:
        return start, end
    middle = start + int(position * (end - start))
    return max(start, middle - _CONTEXT), min(end, middle + _CONTEXT)
