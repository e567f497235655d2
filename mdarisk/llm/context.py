"""How much text a model can read at once: as the user states it, or as its errors reveal."""

import re
from collections import defaultdict
from math import ceil, inf
from typing import NamedTuple

from mdarisk.errors import InputError
from mdarisk.llm.question import Form, Question

_SMALLEST_PART = 50  # tokens
_MARGIN = 0.9
# A count of tokens, as 272000, 272,000 or 272K. A size in bytes is none, and nor is the first term of a sum.
_COUNT = (
    r"\W{1,2}(?>(?P<digits>\d{1,3}(?:,\d{3})+|\d{3,}|\d+(?=k\b))(?P<thousands>k\b)?)"
    r"(?! ?(?:\+|[kmg]i?b\b|bytes|char))"
)
_BEFORE_LIMIT = r"context (?:length|size|window)(?: is| of)?(?: only)?|(?:tokens|\d) >|allowed|\[1,|limit(?: is| of)?"
_BEFORE_SENT = r"resulted in|requested|request has|request|too long|token count"
_LIMIT, _SENT = (re.compile(f"(?:{before}){_COUNT}", re.I) for before in (_BEFORE_LIMIT, _BEFORE_SENT))


class _Overflow(NamedTuple):
    too_long: float  # no text of this size is worth sending
    part: float  # the size to cut texts to
    digest: str = ""
    sure: bool = False  # the error named the limit


class Context:
    """Sizes are in estimated tokens. The estimate errs differently in each language, so each form learns apart."""

    def __init__(self, stated: int | None, reply_room: int) -> None:
        self.stated = self.limit = stated
        self._reply_room = reply_room
        self._overflows: defaultdict[Form, set[_Overflow]] = defaultdict(set)
        self._longest_read: defaultdict[Form, int] = defaultdict(int)
        # This must not depend on the reply's room, or a higher --max-tokens would move the cuts and buy all again.
        self._stated_room = stated - min(stated // 4, 1024) if stated else inf

    def reply_room(self, wanted: int) -> int:
        """Prompt and reply share the context, so in a small one the reply gets a quarter."""
        return min(wanted, self.limit // 4) if self.limit else wanted

    def exceeds_stated(self, question: Question) -> bool:
        if question.tokens <= self._stated_room:
            return False
        if _MARGIN * self._stated_room < question.form.tokens + _SMALLEST_PART:
            least = ceil((question.form.tokens + _SMALLEST_PART) / _MARGIN / 0.75) + 1
            raise InputError(f"A context under {least} tokens leaves no room for the text.", "Raise {context}.")
        return True

    def exceeds_learnt(self, question: Question) -> bool:
        """One error that names no limit may be that text's own trouble, so it takes a second to cut texts untried."""
        telling = [overflow for overflow in self._telling(question.form) if overflow.too_long <= question.tokens]
        return (len(telling) > 1 or any(overflow.sure for overflow in telling)) and self.parts(question) is not None

    def parts(self, question: Question) -> int | None:
        """How many equal parts to cut a text into, or None if they would be too small to mean anything."""
        form = question.form
        learnt = min((overflow.part for overflow in self._telling(form)), default=inf)
        size = min(_MARGIN * self._stated_room, max(learnt, _MARGIN * self._longest_read[form]))
        text = question.tokens - form.tokens
        return max(2, ceil(text / max(size - form.tokens, _SMALLEST_PART))) if text > _SMALLEST_PART else None

    def read(self, question: Question) -> None:
        self._longest_read[question.form] = max(question.tokens, self._longest_read[question.form])

    def overflowed(self, question: Question, message: str) -> None:
        """Learn from an error. Most name the limit, and many the prompt's true size too. With neither, halve."""
        size = question.tokens
        limit, sent = _count(_LIMIT, message), _count(_SENT, message)
        overflow = _Overflow(size, (size + question.form.tokens) / 2 + 1, question.digest)
        if limit:
            self.limit = min(limit, self.limit or limit)
            fits = (limit - self.reply_room(self._reply_room)) * (size / sent if sent and sent > limit else 1)
            if fits < size:
                overflow = _Overflow(min(size, 1.5 * fits) if sent else size, _MARGIN * fits, sure=True)
        # The set is replaced, not changed, as another thread may be reading it.
        self._overflows[question.form] = self._overflows[question.form] | {overflow}

    def _telling(self, form: Form) -> list[_Overflow]:
        """An overflow no longer than a text that was read says nothing about length, and must not cut the others."""
        return [overflow for overflow in self._overflows[form] if overflow.too_long > self._longest_read[form]]


def _count(pattern: re.Pattern[str], message: str) -> int | None:
    if not (found := pattern.search(message)):
        return None
    return int(found["digits"].replace(",", "")) * (1000 if found["thousands"] else 1)
