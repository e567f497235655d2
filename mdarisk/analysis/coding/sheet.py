"""The `sheet` verb: a stratified sample for coders, who see nothing of what the agents said."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from pydantic import Field

from mdarisk.analysis.coding.answers import ScoredField, Scores
from mdarisk.corpus import KEYS, Corpus
from mdarisk.errors import InputError, warn
from mdarisk.files import PathLike
from mdarisk.options import Options
from mdarisk.plural import counted
from mdarisk.sections import MDA
from mdarisk.stats.sampling import WEIGHT, groups_of
from mdarisk.tables import Table, beside, claim_table, firm_key, write_table

ITEM, KEY = "item", "key"
_ROWS_A_STRATUM = 10
_LEAST = 2


class SheetOptions(Options):
    n: int = Field(ge=_ROWS_A_STRATUM)
    seed: int = Field(ge=0)


@dataclass(frozen=True)
class CodingSheet:
    """`sheet` is for the coders. `key` has each item's stratum and weight, which tell what the agents said."""

    sheet: pd.DataFrame
    key: pd.DataFrame
    hints: dict[str, str]


def sheet(
    scores: Table,
    corpus: Table | None = None,
    *,
    n: int = 200,
    field: str | Sequence[str] | None = None,
    seed: int = 0,
    output: PathLike | None = None,
) -> CodingSheet:
    """Draw `n` rows of the scores in random order, more often where the agents' answer is rare.

    The sheet has an empty column for each `field`, and the texts if `corpus` is given. With `output`, the key is
    written beside it. Keep the key from the coders: `validate` needs it.
    """
    options = SheetOptions.of({"n": n, "seed": seed})
    claim = None if output is None else claim_table("sheet", output, seconds=[KEY], inputs=[scores, corpus])
    scored = Scores.read(scores)
    fields = scored.fields(field)
    key = _drawn(scored, fields, options)
    blank = key[[ITEM, *KEYS]].assign(**{one.name: pd.Series(dtype="str") for one in fields})
    if corpus is not None:
        blank["text"] = _texts(Corpus(corpus), scored, key["row"], fields)
    if claim:
        facts = {"settings": options.model_dump(), "fields": [one.name for one in fields], "drawn": len(key)}
        with claim.writing(facts) as path:
            write_table(blank, path)
            write_table(key, beside(path, KEY))
    return CodingSheet(blank, key, {one.name: one.hint for one in fields})


def _drawn(scored: Scores, fields: list[ScoredField], options: SheetOptions) -> pd.DataFrame:
    """Each stratum gives two rows, and then rows in proportion to the square root of its size.

    Equal shares would suit the rare answers' precision best, and shares by size the figures of the whole.
    """
    said = pd.DataFrame({one.name: scored.said(one) for one in fields}).dropna(how="all")
    if said.empty:
        raise InputError(f"No row of the scores has an answer for '{fields[0].name}'. See their status column.")
    if len(said) < options.n:
        warn(f"Only {counted(len(said), 'row has', 'rows have')} an answer, so the sheet has them all.")
    random = np.random.default_rng(options.seed)
    stratum = _strata(said, fields, options.n // _ROWS_A_STRATUM).sample(frac=1, random_state=random)
    size, place = stratum.groupby(stratum).transform("size"), stratum.groupby(stratum).cumcount()
    claim = (np.sqrt(size) / (place + 0.5)).mask(place < _LEAST, np.inf)
    chosen = stratum[claim.nlargest(options.n).index].sample(frac=1, random_state=random)
    weight = size[chosen.index] / chosen.groupby(chosen).transform("size")
    key = scored.table.loc[chosen.index, list(KEYS)].assign(row=chosen.index, stratum=chosen + 1, **{WEIGHT: weight})
    # The tag ties a sheet to its own key, whatever the files come to be called.
    tag = hashlib.sha256(key.to_csv().encode()).hexdigest()[:6]
    key.insert(0, ITEM, [f"sheet{tag}_{number:04}" for number in range(1, len(key) + 1)])
    return key.reset_index(drop=True)


def _strata(said: pd.DataFrame, fields: list[ScoredField], most: int) -> pd.Series:
    """The first field's answers, crossed with each later field's while that leaves `most` strata or fewer."""
    most = max(most, 2)
    stratum = pd.Series(0, said.index)
    for field in fields:
        groups = groups_of(said[field.name])
        by_size = groups.value_counts().index
        groups = groups.where(groups.isin(by_size[: most - 1]), -1)
        crossed = groups.groupby([stratum, groups]).ngroup()
        if crossed.max() < most:
            stratum = crossed
    return stratum


def _texts(corpus: Corpus, scored: Scores, rows: pd.Series, fields: list[ScoredField]) -> list[str]:
    """The sections that the agents read."""
    wanted = {name for one in fields for name in scored.declared.get(one.name, {}).get("sections", [MDA])}
    texts = {
        filing.mda.row: "\n\n".join(section.text for section in filing.sections if section.name in wanted)
        for filing in corpus.filings(rows)
    }
    keys = corpus.index[list(KEYS)].assign(firm_id=firm_key(corpus.index["firm_id"]))
    if not keys.astype("str").equals(scored.keys.astype("str")) or not all(map(texts.get, rows)):
        name = "The corpus" if isinstance(corpus.source, pd.DataFrame) else Path(corpus.source)
        raise InputError(f"{name} does not have the scores' rows, in their order. Give the corpus that was scored.")
    return [texts[row] for row in rows]
