"""The `filing_id` of every corpus row, so that a review finds its filing again in a later run."""

import hashlib

import pandas as pd

from mdarisk.accounts import FIGURES
from mdarisk.corpus import Corpus
from mdarisk.tables import firm_key
from mdarisk.tables.cells import texts_of


def filing_ids(corpus: Corpus) -> pd.Series:
    """Where several firms or years share an id, as empty files do, each gets an ending of its own."""
    index, ids = corpus.index, _given_or_made(corpus)
    shared = ids[ids.duplicated(keep=False)]
    owners = texts_of(index, "firm_id").fillna("") + "|" + texts_of(index, "year").fillna("")
    clashing = shared.index[owners[shared.index].groupby(shared).transform("nunique") > 1]
    endings = pd.Series([f"-{_digest(owners[row])[:6]}" for row in clashing], clashing, "str")
    return ids + endings.reindex(ids.index, fill_value="")


def _given_or_made(corpus: Corpus) -> pd.Series:
    """A row that has none gets one from its firm, its year, and its text or else its figures."""
    index = corpus.index
    given = texts_of(index, "filing_id")
    lacking = index[given.isna()]
    if lacking.empty:
        return given
    texts = {document.row: _digest(document.text) for document in corpus.documents(lacking.index)}
    content = pd.Series(texts, dtype="str").reindex(lacking.index)
    content = content.fillna(_without_text(lacking[content.isna()]))
    firms, years = firm_key(lacking["firm_id"]).fillna(""), lacking["year"].astype("Int64")
    made = [f"c{_digest(f'{firm}|{year}|{rest}')}" for firm, year, rest in zip(firms, years, content, strict=True)]
    return given.fillna(pd.Series(made, lacking.index, "str"))


def _without_text(rows: pd.DataFrame) -> pd.Series:
    """Twelve digits survive a round trip through Excel. A file that could not even be opened has only its name."""
    figures = rows.filter(sorted(FIGURES)).apply(pd.to_numeric, errors="coerce").astype(float)
    names = texts_of(rows, "source").fillna("").str.replace(r".*[/\\]", "", regex=True)
    labels = list(figures)
    spelt = [
        " ".join(f"{label}={value:.12g}" for label, value in zip(labels, values, strict=True) if value == value)
        for values in figures.to_numpy().tolist()
    ]
    return pd.Series(spelt, rows.index, "str").replace("", None).fillna(names)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
