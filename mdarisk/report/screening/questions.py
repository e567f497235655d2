"""Draft questions for an inquiry letter. Each rests on a passage of the filing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mdarisk.files import read_yaml
from mdarisk.measures import flag_definitions
from mdarisk.report.screening.passages import Passage, quotable
from mdarisk.report.screening.wording import Wording
from mdarisk.text import Document, Span

MAX_TOPICS = 4
ENOUGH = 3


@dataclass(frozen=True)
class Question:
    title: str
    passage: Passage
    request: str


def draft_questions(
    document: Document,
    sentences: Sequence[Span],
    flags: Mapping[str, Sequence[Passage]],
    decisive: Sequence[Passage],
    say: Wording,
) -> list[Question]:
    """One for each red flag, then for the adverse topics that the filing states, then for its `decisive` passages."""
    questions = [
        Question(say.flag(name), passages[0], flag_definitions()[name].question[say.language])
        for name, passages in flags.items()
    ]
    used = {passage.offset for passages in flags.values() for passage in passages}
    preferred = [(passage.offset, passage.offset + len(passage.text)) for passage in decisive]
    for topic, span in _adverse_topics(document, [*preferred, *sentences]):
        if span[0] not in used and len(questions) < len(flags) + MAX_TOPICS:
            used.add(span[0])
            title, request = (topic[part][say.language] for part in ("title", "question"))
            questions.append(Question(title, Passage.at(document, span), request))
    rest = next((passage for passage in decisive if passage.offset not in used), None)
    if rest and len(questions) < ENOUGH:
        questions.append(Question(say("questions.other_title"), rest, say("questions.other")))
    return questions


def by_gloom(document: Document, sentences: Sequence[Span]) -> Iterator[Span]:
    """The quotable sentences, those that state most bad news first."""
    gloom, unless = (re.compile(_topics()[name][document.language]) for name in ("gloom", "unless"))

    def bad_news(span: Span) -> int:
        text = document.text[span[0] : span[1]].lower()
        return 0 if unless.search(text) else len(set(gloom.findall(text)))

    return (span for span in sorted(sentences, key=bad_news, reverse=True) if quotable(document, span))


def _adverse_topics(document: Document, sentences: Sequence[Span]) -> Iterator[tuple[dict[str, Any], Span]]:
    """Each topic that these sentences state as a fact, with the first one that does."""
    lowered = [document.text[start:end].lower() for start, end in sentences]
    unless = re.compile(_topics()["unless"][document.language])
    for topic in _topics()["topics"].values():
        search = re.compile(topic["pattern"][document.language]).search
        for span, text in zip(sentences, lowered, strict=True):
            if search(text) and not unless.search(text) and quotable(document, span):
                yield topic, span
                break


@cache
def _topics() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("topics.yaml"))
