"""What the words of a sentence say outright, which its vector can blur.

To the encoder, "costs rose" is much like "sales rose", and "strong despite a weak market" like its opposite.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from mdarisk.files import read_yaml, shipped

_TOKEN = re.compile(r"[a-z&']+|\d+|[\u4e00-\u9fff]|[,，;；。]")
_OPENERS = ("aside", "afterthought", "cause", "turn")
_SIGNS = {
    "subject": {"good": 1, "bad": -1, "plain": 0},
    "after": {"up": 1, "down": -1},
    "before": {"up_before": 1, "down_before": -1},
    "tone": {"favourable": 1, "adverse": -1},
    **{role: {role: 1} for role in (*_OPENERS, "denial", "yardstick", "ignored", "tentative", "echo")},
}
_NEAR, _FAR = 3, 20
"""How many tokens may lie between two terms that belong together: as in "higher costs", and as in "costs rose"."""

Roles = dict[str, int]


class Cues(NamedTuple):
    """`news` is 1, -1 or 0 where the main clause reports a movement, as in sales up, costs up or payables up.

    `reversal` marks a movement of something bad, and `words` is the balance of plainly toned words, from -1 to 1.
    """

    moved: bool
    news: int
    reversal: bool
    words: float
    tentative: bool


class _Term(NamedTuple):
    start: int
    end: int
    roles: Roles


class _Movement(NamedTuple):
    subject: _Term
    verb: _Term
    direction: int


@lru_cache(maxsize=2**14)
def cues(wording: str) -> Cues:
    main, balance = None, 0
    roles: set[str] = set()
    for kind, terms in _clauses(wording):
        movement = _movement(terms)
        if kind == "turn":
            main, balance = movement, 0
        elif kind == "main" or "echo" in roles:
            main = main or movement
        balance += _balance(terms, movement)
        roles.update(*(term.roles for term in terms))
    worth = main.subject.roles["subject"] if main else 0
    news = worth * main.direction if main else 0
    return Cues(
        main is not None or "echo" in roles, news, worth < 0, max(-2, min(2, balance)) / 2, "tentative" in roles
    )


def _clauses(wording: str) -> Iterator[tuple[str, list[_Term]]]:
    """The known terms, by the kind of clause that they stand in.

    Asides are left out up to the next comma, and afterthoughts to the end.
    """
    kind = "main"
    terms: list[_Term] = []
    for term in _terms(wording):
        if kind == "afterthought":
            return
        if kind == "aside":
            kind = "main" if "pause" in term.roles else "turn" if "turn" in term.roles else kind
            continue
        if opened := next((role for role in _OPENERS if role in term.roles), None):
            yield kind, terms
            kind, terms = opened, []
        terms.append(term)
    if kind not in ("aside", "afterthought"):
        yield kind, terms


def _movement(terms: list[_Term]) -> _Movement | None:
    """The first thing that is said to have moved."""
    moving = [term for term in terms if _can_move(term, terms)]
    ahead = [
        _Movement(right, left, left.roles["before"])
        for left, right in pairwise(moving)
        if "before" in left.roles and "subject" in right.roles and right.start - left.end <= _NEAR
        if not _between(left, right, terms) & {"pause", "figure"}
    ]
    taken = [movement.verb for movement in ahead if movement.subject.start - movement.verb.end <= 1]
    behind = [
        _Movement(left, right, right.roles["after"])
        for left, right in pairwise(moving)
        if "subject" in left.roles and "after" in right.roles and right.start - left.end <= _FAR and right not in taken
        # A comma parts them, except in "sales were 5, up 5%".
        if _between(left, right, terms) & {"pause", "figure"} != {"pause"}
    ]
    first = min([*ahead, *behind], key=lambda found: min(found.subject.start, found.verb.start), default=None)
    return None if first and _follows("denial", first.verb, terms) else first


def _can_move(term: _Term, terms: list[_Term]) -> bool:
    if "subject" in term.roles:
        return not _follows("yardstick", term, terms)
    return "after" in term.roles or "before" in term.roles


def _balance(terms: list[_Term], movement: _Movement | None) -> int:
    """Toned words, but for those that are denied and those that a reversal has used, as in "net loss narrowed"."""
    used = (movement.subject, movement.verb) if movement and movement.subject.roles["subject"] <= 0 else ()
    toned = (term for term in terms if "tone" in term.roles and term not in used)
    return sum(
        term.roles["tone"] if not _follows("denial", term, terms) else -(term.roles["tone"] > 0) for term in toned
    )


def _follows(role: str, term: _Term, terms: list[_Term]) -> bool:
    return any(role in other.roles and 0 <= term.start - other.end <= _NEAR for other in terms)


def _between(left: _Term, right: _Term, terms: list[_Term]) -> set[str]:
    return {role for term in terms if left.end <= term.start < right.start for role in term.roles}


def _terms(wording: str) -> Iterator[_Term]:
    """The longest known term at each place. English goes by words, and Chinese by characters."""
    roles, longest = _vocabulary()
    tokens = tuple(_TOKEN.findall(wording.lower()))
    resume = 0
    for start, token in enumerate(tokens):
        if start >= resume and token in longest:
            for end in range(min(start + longest[token], len(tokens)), start, -1):
                if found := roles.get(tokens[start:end]):
                    yield _Term(start, end, found)
                    resume = end
                    break


@cache
def _vocabulary() -> tuple[dict[tuple[str, ...], Roles], dict[str, int]]:
    """Each term's roles, and the length of the longest term that each token begins."""
    lists = read_yaml(shipped("configs", "embedded", "cues.yaml"))
    roles: dict[tuple[str, ...], Roles] = {("5",): {"figure": 1}, **{(mark,): {"pause": 1} for mark in ",，;；。"}}
    for role, signs in _SIGNS.items():
        for name, sign in signs.items():
            for entry in lists[name].split(","):
                roles.setdefault(tuple(_TOKEN.findall(entry)), {})[role] = sign
    return roles, {term[0]: len(term) for term in sorted(roles, key=len)}
