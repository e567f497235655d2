"""Hide who and when, so that a model cannot draw on what it knows of the firm's later fate."""

import re
from dataclasses import replace
from typing import NamedTuple

from mdarisk.agents.masking.companies import companies
from mdarisk.agents.masking.names import Mention, mentions
from mdarisk.agents.masking.stated import stated_names
from mdarisk.agents.masking.years import mask_years
from mdarisk.text import Document

NO_NAME = "(name unknown)"


class Masked(NamedTuple):
    """`left` has the parts of the firm's names that still stand somewhere, and `NO_NAME` if it was given none."""

    document: Document
    left: list[str]


def mask(document: Document) -> Masked:
    """The text keeps its length, so a quotation found in it has the same place in the filing."""
    text = document.text
    known = [name.strip() for name in (document.name or "", *document.aliases) if name.strip()]
    names = [*known, *stated_names(text, known), *_identifiers(document.firm_id)]
    found = [mention for name in dict.fromkeys(names) for mention in mentions(name, text)]
    found += [Mention(*span) for span in companies(text)]
    characters = list(text)
    for start, end, ordinary in found:
        if not ordinary:
            characters[start:end] = re.sub(r"\w", "X", text[start:end])
    hidden = "".join(characters)
    left = sorted({text[start:end] for start, end, ordinary in found if ordinary and hidden[start] != "X"})
    masked = replace(document, text=mask_years(hidden, document.year))
    return Masked(masked, left if known else [NO_NAME, *left])


def _identifiers(firm_id: str | None) -> list[str]:
    """A short one may be a ticker that was typed in lower case."""
    if not firm_id:
        return []
    return [firm_id.upper() if len(firm_id) <= 5 else firm_id]
