"""Choose what the agents read of a filing: the likeliest passages for each flag, within a fifth of the report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from more_itertools import unique_everseen

from mdarisk.agents.excerpts import Excerpt, Stretch, widened
from mdarisk.llm.question import tokens_in
from mdarisk.measures.flags.dates import day_of
from mdarisk.measures.flags.finding import Disclosures, Finding
from mdarisk.measures.flags.grammar import blanked
from mdarisk.measures.flags.passages import Cues, Passage, plain, with_plain_characters
from mdarisk.measures.flags.reading import find_flags, rulebook
from mdarisk.measures.flags.rule import Rule
from mdarisk.measures.review.task import reviewed_flags, wording
from mdarisk.sections import CELL, Section
from mdarisk.text import Document, Language, Span

SHARE = 0.2
LEAST_TOKENS = 1500
"""What the passages may always take, since a fifth of a short text would not hold the instructions."""
PER_FLAG = 12
_FOUND_PER_FLAG = 4
_REACH = {"en": 320, "zh": 120}  # characters shown on each side of a sentence
_TABLE_REACH = 500
_HEADING_TOKENS = 8
_LAST = {"notes": 1, "statements": 1, "governance": 1, "business": 2, "other": 2, "risk_factors": 2}
# How likely a passage is to state a flag, the likeliest first.
_FOUND, _WORDED, _CUED, _LOOKALIKE = range(4)


class Selection(NamedTuple):
    """`unseen` has the flags that the rules raise from passages for which there was no room."""

    excerpt: Excerpt
    unseen: set[str]


class _Candidate(NamedTuple):
    """`order` ranks the passages of one likelihood."""

    likelihood: int
    order: tuple[int, ...]
    passage: Passage
    is_table: bool = False


def select(filer: Document, filing: Disclosures, instructions: int) -> Selection:
    """`instructions` is their length in tokens, which counts towards the fifth."""
    opening = _opening(filer, filing)
    whole = sum(tokens_in(section.text) for section in filing.sections)
    if whole <= LEAST_TOKENS:
        stretches = [_stretch(section, (0, len(section.text))) for section in filing.sections]
        return Selection(Excerpt.of(filer, stretches, opening), set())
    found = [one for one in find_flags(filing) if one.flag in reviewed_flags() and one.place.offset is not None]
    room = max(SHARE * whole - instructions - tokens_in(opening), LEAST_TOKENS)
    spans = _fill([*_context(filing), *_in_turn(_candidates(filing, found))], room)
    stretches = [_stretch(section, span) for section in filing.sections for span in _merged(spans[section.name])]
    raised = [one for one in found if one.is_current]
    seen = {one.flag for one in raised if _holds(spans[one.place.section], _span_of(one))}
    return Selection(Excerpt.of(filer, stretches, opening), {one.flag for one in raised} - seen)


def _opening(filer: Document, filing: Disclosures) -> str:
    known = {"name": filer.name or filer.firm_id, "year": filer.year, "filed": day_of(filing.cells.get("filed"))}
    lines = wording()["opening"][filing.language]
    return "\n".join(lines[name].format(value) for name, value in known.items() if value)


def _context(filing: Disclosures) -> Iterator[_Candidate]:
    wanted = wording()["context"][filing.language]
    for section in filing.sections:
        if section.name in wanted:
            for passage in islice(Cues(wanted[section.name], filing.language).passages(section, []), 1):
                yield _Candidate(_FOUND, (), passage)


def _candidates(filing: Disclosures, found: list[Finding]) -> dict[str, list[_Candidate]]:
    """For each flag, the rules' findings, and then every sentence with one of its cues, whatever it says."""
    by_flag: dict[str, list[_Candidate]] = defaultdict(list)
    sections = {section.name: section for section in filing.sections}
    for one in sorted(found, key=lambda one: (not one.is_current, one.basis == "mention", -(one.amount or 0))):
        if len(queue := by_flag[one.flag]) < _FOUND_PER_FLAG:
            stated = Passage(sections[one.place.section], filing.language, _span_of(one), _span_of(one), cues=())
            queue.append(_Candidate(_FOUND, (), stated, one.basis == "box"))
    book = rulebook(filing.language)
    cued = [(section, passage) for section in filing.sections for passage in _cued(section, filing.language)]
    uses = Counter(cue for _, passage in cued for cue in passage.cues)
    for section, passage in cued:
        sentence, as_printed = plain(passage.text, filing.language), replace(passage, section=section)
        rarest: dict[Rule, int] = {}
        for cue in sorted(passage.cues, key=uses.__getitem__):
            for rule in book.by_cue[section.name][cue]:
                rarest.setdefault(rule, uses[cue])
        for rule, count in rarest.items():
            if rule.flag in reviewed_flags() and (likelihood := _likelihood(rule, sentence, passage)) is not None:
                order = _LAST.get(section.name, 0), count
                by_flag[rule.flag].append(_Candidate(likelihood, order, as_printed, CELL in passage.text))
    return by_flag


def _cued(section: Section, language: Language) -> Iterator[Passage]:
    book = rulebook(language)
    if language == "zh":
        section = Section(section.name, with_plain_characters(section.text))
    return book.cues[section.name].passages(section, book.grammar.skipped(section))


def _likelihood(rule: Rule, sentence: str, passage: Passage) -> int | None:
    """Denials, dates and parties are left for the agents to judge. None where the cue is about something else."""
    if "needs" in rule.spec and not rule.words("needs").search(sentence):
        return None
    ours = blanked(rule.words("look_alikes"), sentence)
    if not any(cue.lower() in ours for cue in rule.cues(passage.section.name)):
        return _LOOKALIKE
    return _WORDED if rule.words("facts").search(ours) else _CUED


def _in_turn(by_flag: dict[str, list[_Candidate]]) -> list[_Candidate]:
    """The flags take turns, so that one with many passages cannot crowd out another. Weak passages wait longer."""
    turns = []
    for candidates in by_flag.values():
        ranked = sorted(candidates, key=lambda one: (one.likelihood, one.order))
        distinct = islice(unique_everseen(ranked, key=lambda one: one.passage.text), PER_FLAG)
        turns += [(turn + 3 * one.likelihood, one) for turn, one in enumerate(distinct)]
    return [candidate for _, candidate in sorted(turns, key=lambda pair: pair[0])]


def _fill(candidates: Iterable[_Candidate], room: float) -> dict[str, list[Span]]:
    """By section, what is shown of each candidate that there is room for: with its surroundings, or else alone."""
    spans: dict[str, list[Span]] = defaultdict(list)
    for candidate in candidates:
        passage = candidate.passage
        text, shown = passage.section.text, spans[passage.section.name]
        if candidate.likelihood != _FOUND and _holds(shown, passage.span):
            continue
        for start, end in (_widened(candidate), passage.span):
            if (cost := tokens_in(text[start:end]) + _HEADING_TOKENS) <= room:
                shown.append((start, end))
                room -= cost
                break
    return spans


def _widened(candidate: _Candidate) -> Span:
    passage = candidate.passage
    reach = _REACH[passage.language] if candidate.likelihood <= _WORDED else _REACH[passage.language] // 2
    return widened(passage.section.text, passage.span, reach, _TABLE_REACH if candidate.is_table else reach)


def _span_of(finding: Finding) -> Span:
    start = finding.place.offset or 0
    return start, start + len(finding.place.sentence or "")


def _holds(spans: list[Span], span: Span) -> bool:
    return any(start <= span[0] and span[1] <= end for start, end in spans)


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged


def _stretch(section: Section, span: Span) -> Stretch:
    start, end = span
    return Stretch(section, start, start + len(section.text[start:end].rstrip()), f"[{section.name}]")
