"""Find the sentences that state a red flag as a fact."""

import re
from bisect import bisect_right
from collections import defaultdict
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

from mdarisk.measures.flags.definitions import flag_definitions
from mdarisk.measures.flags.grammar import Grammar, blanked
from mdarisk.measures.words import SENTENCE_END, Prose
from mdarisk.text import Language

# A text with no stops is one sentence. Past `_LONGEST`, it is read in windows around its cues.
_LONGEST, _REACH = 2000, 400
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3})")


class Finding(NamedTuple):
    flag: str
    sentence: str
    offset: int
    page: int | None


class _Passage(NamedTuple):
    """A sentence by its number, and the part of its folded text to read."""

    number: int
    start: int
    end: int


class _Rule:
    """One flag in one language."""

    def __init__(self, flag: str, spec: dict[str, list[str]], grammar: Grammar) -> None:
        self.flag, self._spec, self._grammar = flag, spec, grammar

    def is_stated(self, sentence: str, following: str) -> bool:
        plain = blanked(self._lists["look_alikes"], sentence)
        return any(self._grammar.states(fact, plain, following) for fact in self._facts)

    def is_ticked(self, sentence: str, following: str) -> bool:
        """A form's heading with "applicable" ticked after it, unless the next words say that there is nothing."""
        heading = self._lists["headings"].search(sentence)
        return bool(heading and self._grammar.answer_yes.match(f"{sentence[heading.end() :]}\n{following}"))

    def is_ruled_out(self, sentence: str) -> bool:
        return bool(self._lists["unless"].search(sentence) or self._grammar.unless.search(sentence))

    @cached_property
    def _facts(self) -> list[re.Pattern[str]]:
        return [self._grammar.any_of([fact]) for fact in self._spec["facts"]]

    @cached_property
    def _lists(self) -> dict[str, re.Pattern[str]]:
        return {name: self._grammar.any_of(self._spec.get(name, [])) for name in ("look_alikes", "unless", "headings")}


def find_flags(prose: Prose) -> list[Finding]:
    """In the order of the text. Only the few sentences that hold one of a flag's cues meet its patterns."""
    sentences = prose.folded.split(SENTENCE_END)
    findings = []
    for passage, rules in sorted(_candidates(prose, sentences).items()):
        sentence = _THOUSANDS.sub("", sentences[passage.number][passage.start : passage.end])
        after = [text[:_REACH] for text in sentences[passage.number + 1 : passage.number + 3]]
        for rule in rules:
            ticked = rule.is_ticked(sentence, "\n".join(after))
            if (ticked or rule.is_stated(sentence, "".join(after[:1]))) and not rule.is_ruled_out(sentence):
                start, end = _in_filing(prose, passage, len(sentences[passage.number]))
                if ticked and not rule.is_ticked(sentence, ""):
                    end = prose.spans[passage.number + 1][1]
                findings.append(
                    Finding(rule.flag, prose.document.text[start:end], start, prose.document.page_at(start))
                )
    return findings


@cache
def _rules_by_cue(language: Language) -> dict[str, list[_Rule]]:
    grammar, rules = Grammar(language), defaultdict(list)
    for flag in flag_definitions().values():
        rule = _Rule(flag.name, flag.rules[language], grammar)
        for cue in flag.rules[language]["cues"]:
            rules[cue].append(rule)
    return rules


def _candidates(prose: Prose, sentences: list[str]) -> dict[_Passage, dict[_Rule, None]]:
    starts = [0, *accumulate(len(sentence) + 1 for sentence in sentences)]
    found: dict[_Passage, dict[_Rule, None]] = defaultdict(dict)
    for cue, rules in _rules_by_cue(prose.language).items():
        at = -1
        while (at := prose.folded.find(cue, at + 1)) >= 0:
            number = bisect_right(starts, at) - 1
            found[_around(number, at - starts[number], len(sentences[number]))] |= dict.fromkeys(rules)
    return found


def _around(number: int, at: int, length: int) -> _Passage:
    if length <= _LONGEST:
        return _Passage(number, 0, length)
    step = at - at % _REACH
    return _Passage(number, max(step - _REACH, 0), min(step + 2 * _REACH, length))


def _in_filing(prose: Prose, passage: _Passage, length: int) -> tuple[int, int]:
    """Exact for a whole sentence. Folding changes lengths a little, so a window is placed in proportion."""
    start, end = prose.spans[passage.number]
    return start + (end - start) * passage.start // length, start + (end - start) * passage.end // length
