"""The one engine that counts every lexicon, in both languages."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mdarisk.measures.lexicons.lexicon import Lexicon
from mdarisk.measures.lexicons.liwc import LIWC_NAMES, summary_variables
from mdarisk.measures.lexicons.negation import negated
from mdarisk.measures.words import Prose, Tokens, chinese_tokenizer, plain_tokenizer, remembered
from mdarisk.text import Language


class Phrase(NamedTuple):
    parts: list[str]
    mask: int
    counts: bool


def measure(prose: Prose, lexicon: Lexicon) -> dict[str, float]:
    """The lexicon's columns for one text, in percent of its words."""
    matcher = matcher_for(lexicon, prose.language)
    tokens = prose.tokens if prose.language == "en" else Tokens.of(matcher.tokenize(prose.folded))
    hits = matcher.hits(tokens)
    percent = 100 / max(tokens.word_count, 1)
    values = dict(zip(lexicon.categories, (int(np.count_nonzero(row)) * percent for row in hits), strict=True))
    if lexicon.has_tone:
        by_category = dict(zip(lexicon.categories, hits, strict=True))
        positive, negative, denied = by_category["positive"], by_category["negative"], negated(tokens)
        values["tone"] = values["positive"] - values["negative"]
        # "Did not improve" is bad news, whereas "no losses" is hardly good news: it only stops being bad.
        net = np.count_nonzero(positive & ~denied) - np.count_nonzero(np.where(denied, positive, negative))
        values["tone_negation"] = int(net) * percent
    if lexicon.name in LIWC_NAMES:
        values = summary_variables(prose, tokens, hits) | values
    return {f"{lexicon.name}_{name}": value for name, value in values.items()}


class Matcher:
    """Finds a lexicon's entries among tokens. Sets of categories are bit masks, in the lexicon's order."""

    def __init__(self, lexicon: Lexicon, language: Language) -> None:
        self.width = len(lexicon.categories)
        masks: dict[str, int] = defaultdict(int)
        for bit, entries in enumerate(lexicon.categories.values()):
            for entry in entries:
                masks[entry] |= 1 << bit
        stems = {entry.strip("!*") for entry in masks}
        self.tokenize = chinese_tokenizer(stems) if language == "zh" else plain_tokenizer(language)
        self._words: dict[str, int] = defaultdict(int)
        self._phrases: dict[str, list[Phrase]] = defaultdict(list)
        for entry, mask in masks.items():
            self._add(Phrase(self._parts(entry.removeprefix("!")), mask, counts=not entry.startswith("!")))
        self._has_stems = any(key.endswith("*") for key in (*self._words, *self._phrases))
        self._longest = max((len(phrase.parts) for found in self._phrases.values() for phrase in found), default=0)
        self._mask_of = remembered(self._packed_mask)
        self._phrases_from = remembered(self._phrases_starting)

    def hits(self, tokens: Tokens) -> np.ndarray:
        """Whether an entry starts at each token, with a row for each category."""
        packed = np.frombuffer(b"".join(map(self._mask_of, tokens.distinct)), np.uint8)
        members = np.unpackbits(packed.reshape(-1, self.width // 8 + 1), axis=1, bitorder="little").view(bool)
        hits = members[:, : self.width].T.take(tokens.ids, axis=1) & tokens.is_word
        self._mark_phrases(tokens, np.flatnonzero(members[:, self.width][tokens.ids]).tolist(), hits)
        return hits

    def _mark_phrases(self, tokens: Tokens, starts: list[int], hits: np.ndarray) -> None:
        """A category counts its longest entry once and nothing inside it, so no percentage can pass 100."""
        free_from = [0] * self.width
        for start in starts:
            ahead = [tokens.distinct[number] for number in tokens.ids[start : start + self._longest].tolist()]
            for parts, mask, counts in self._phrases_from(ahead[0]):
                if len(parts) > len(ahead) or not all(map(_fits, ahead, parts)):
                    continue
                for row in range(self.width):
                    if mask >> row & 1 and free_from[row] <= start:
                        free_from[row] = start + len(parts)
                        hits[row, start : free_from[row]] = False
                        hits[row, start] = counts

    def _parts(self, entry: str) -> list[str]:
        parts: list[str] = []
        for piece in entry.replace("* ", "*\n ").split("\n"):
            found = self.tokenize(piece.rstrip("*"))
            parts += [*found[:-1], found[-1] + "*"] if found and piece.endswith("*") else found
        return parts

    def _add(self, phrase: Phrase) -> None:
        if not any(map(str.isalpha, "".join(phrase.parts))):
            return
        if len(phrase.parts) == 1 and phrase.counts:
            self._words[phrase.parts[0]] |= phrase.mask
        else:
            self._phrases[phrase.parts[0]].append(phrase)

    def _keys(self, token: str) -> list[str]:
        return [token, *(token[:end] + "*" for end in range(1, min(len(token), 40) + 1) if self._has_stems)]

    def _packed_mask(self, token: str) -> bytes:
        """The token's categories, and one more bit where a phrase may start with it."""
        mask = 0
        for key in self._keys(token):
            mask |= self._words.get(key, 0) | (key in self._phrases) << self.width
        return mask.to_bytes(self.width // 8 + 1, "little")

    def _phrases_starting(self, token: str) -> list[Phrase]:
        found = [phrase for key in self._keys(token) for phrase in self._phrases.get(key, [])]
        return sorted(found, key=lambda phrase: (-len(phrase.parts), phrase.counts))


@lru_cache(maxsize=16)
def matcher_for(lexicon: Lexicon, language: Language) -> Matcher:
    """Built once a process, though every batch of work brings its own copy of the lexicon."""
    return Matcher(lexicon, language)


def _fits(token: str, part: str) -> bool:
    return token == part or (len(part) > 1 and part[-1] == "*" and token.startswith(part[:-1]))
