"""What the agents read of a document: its sentences of prose, with the figures and dates taken out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mdarisk.multisenti.embedded.cues import cues
from mdarisk.multisenti.embedded.wording import plain_wording
from mdarisk.text import Span, han_count, is_prose, sentence_spans

_LONGEST = {"en": 480, "zh": 130, "unpunctuated": 48}
_PAUSE = re.compile(r"[,;:]\s|[，、：]|,(?!\d)")
_SPACE = re.compile(r"\s")
_LETTERS = re.compile(r"[^\W\d_]+")
_FULL_STOP = re.compile(r"""[.!?。！？；]["”’)）]*\Z""")
_PLACEHOLDER = re.compile(r"(?i)\W*(?:n/?a|nan|null|none|nil|not applicable|omitted|reserved|无|暂无|略|不适用)\W*")

_SHORTEST_UNSTOPPED = 100
_BOILERPLATE = re.compile(
    r"forward[- ]looking|differ materially|no assurance|cannot (?:assure|guarantee|predict)|safe harbor|no obligation"
    r"|risks and uncertainties|undue reliance|disclaim|(?:factors|risks) (?:that|which|include)|not limited to"
    r"|\b(?:could|may|might|would)\b.{0,80}\b(?:adverse|material|harm|negative)|^(?:if|should|unless|see|refer to) "
    r"|in conjunction with|following (?:tables?|discussion)|tables? (?:below|above)|as follows:|the following:"
    r"|\b(?:asu|asc|fasb|sfas)\b|accounting (?:standard|polic|principle|pronouncement|estimate|guidance)"
    r"|estimates and (?:assumptions|judgments)|(?:is|are) defined as|\bwe define|a substitute for|in isolation"
    r"|ordinary course of|from time to time|(?:investment|legal|financial) advice"
    r"|虚假记载、误导性陈述或|前瞻性陈述|不构成.{0,12}(?:承诺|建议)|注意投资风险|有风险，.{2,3}谨慎|^(?:如果|若|倘若|一旦)|可能.{0,60}(?:不利影响|负面影响|风险)"
    r"|详见|请参[见阅]"
    r"|风险(?:及应对措施)?$|如下[：:]|审议(?:并)?通过了?[《如以]|会计(?:政策|准则)|年度?报告(?:全文)?$"
)
_TABLE = re.compile(r"(?:5 ?%?\)? [-(]?){3}5")
_GRAVE = re.compile(
    r"going concern|substantial doubt|chapter 5|bankruptcy protection|restate[dm]|持续经营|立案|处罚|破产"
)


class Passage(NamedTuple):
    """A sentence, or a piece of a very long one. `wording` is what the encoder sees."""

    start: int
    end: int
    wording: str


def passages(text: str) -> list[Passage]:
    """The statements in a text, without its boilerplate. Where it makes none, whatever holds words."""
    spans = sentence_spans(text)
    statements = _cut(text, [span for span in spans if _is_statement(text[slice(*span)], span == spans[0])])
    found = statements or _cut(text, spans)
    return [one for one in found if not (_TABLE.search(one.wording) or is_boilerplate(one.wording))] or found


def _cut(text: str, spans: list[Span]) -> list[Passage]:
    pieces = (piece for span in spans for piece in _pieces(text, *span))
    return [Passage(start, end, plain_wording(text[start:end])) for start, end in pieces if _has_words(text[start:end])]


def is_boilerplate(wording: str) -> bool:
    """Disclaimers, hypotheses, accounting policy and cross-references, which say nothing of how the firm is doing."""
    lowered = wording.lower()
    return bool(_BOILERPLATE.search(lowered)) and not _GRAVE.search(lowered)


def _is_statement(sentence: str, is_first: bool) -> bool:
    """Prose, a short sentence such as "Losses widened.", or an opening headline; never a heading or a table row."""
    if _FULL_STOP.search(sentence) or is_first:
        return len(_LETTERS.findall(sentence)) > 1 or han_count(sentence) > 3
    is_long = len(sentence) + 2 * han_count(sentence) >= _SHORTEST_UNSTOPPED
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
