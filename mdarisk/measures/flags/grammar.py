"""How a language denies, supposes and ticks boxes, from `configs/flags/_grammar.yaml`, which explains the notation."""

import re
from collections.abc import Iterator

from mdarisk.measures.flags.definitions import grammar_definition
from mdarisk.text import Language


class Grammar:
    def __init__(self, language: Language) -> None:
        self._spec = spec = grammar_definition()[language]
        self._guards = [(self.any_of(guard["words"]), self.any_of(guard["until"])) for guard in spec["guards"].values()]
        self._harmless = self.any_of(spec["harmless"])
        self._withdrawal = self.any_of(spec["retractions"] + spec["answer_no"], whole_words=False)
        self.answer_yes = self.any_of(spec["answer_yes"], whole_words=False)
        self.unless = self.any_of(spec["unless"])

    def any_of(self, patterns: list[str], *, whole_words: bool = True) -> re.Pattern[str]:
        """One expression for a list in the rules' notation. Only its gaps are groups."""
        pattern = "|".join(patterns) or "(?!)"
        for name, words in reversed(self._spec["terms"].items()):
            pattern = pattern.replace(f"<{name}>", f"({words})")
        pattern = re.sub(r"(?<!\\)\((?!\?)", "(?:", pattern)
        pattern = re.sub(r" ?(~~?) ?", lambda gap: self._spec["gaps"][gap[1]], pattern)
        return re.compile(self._spec["whole_words"].format(pattern) if whole_words else pattern)

    def states(self, fact: re.Pattern[str], sentence: str, following: str) -> bool:
        """Whether the sentence has the fact, with nothing around it to take it back."""
        return any(
            not self._withdrawal.match(f"{sentence[match.end() :]}\n{following}") and not self._is_guarded(match)
            for match in _overlapping(fact, sentence)
        )

    def _is_guarded(self, fact: re.Match[str]) -> bool:
        """Whether something before the fact, or in its gaps, denies or supposes it. Its own words are exempt."""
        text = blanked(self._harmless, fact.string)
        stretches = [(0, fact.start()), *(fact.span(gap) for gap in range(1, fact.re.groups + 1) if fact[gap])]
        for words, until in self._guards:
            for guard in words.finditer(text):
                for end in (end for start, end in stretches if start <= guard.start() < end):
                    if not (lifted := until.search(text, guard.end())) or lifted.start() > end:
                        return True
        return False


def blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: "_" * len(match[0]), text)


def _overlapping(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """A match that is turned down may hide a shorter one, which starts after the denial in its gap."""
    start = 0
    while match := pattern.search(text, start):
        yield match
        start = match.start() + 1
