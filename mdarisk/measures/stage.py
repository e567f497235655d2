"""The `features` stage: a corpus in, a row of measures for each text and a table of red-flag sentences out."""

import tempfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import pandas as pd

from mdarisk.corpus import NO_TEXT, Corpus, WholeFiling, with_shareable_sources
from mdarisk.measures import style
from mdarisk.measures.abnormal import abnormal_tone, firm_numbers
from mdarisk.measures.document import Batch, read_batch
from mdarisk.measures.flags.definitions import definitions_digest
from mdarisk.measures.flags.finding import Disclosures
from mdarisk.measures.flags.scope import FlagsFrom, filing_batches
from mdarisk.measures.flags.table import flag_columns, flag_rows, flag_table
from mdarisk.measures.history import Fingerprints
from mdarisk.measures.lexicons.selection import LexiconNames, Selection
from mdarisk.measures.ratios.claims import FALSE_RISE, checked_figures
from mdarisk.measures.ratios.columns import figure_columns
from mdarisk.outputs import Claim
from mdarisk.parallel import Workers
from mdarisk.progress import progress
from mdarisk.tables import Table, beside, write_table

TOO_FEW_FIGURES = "too few figures"


@dataclass(frozen=True)
class Measures:
    """`features` has a row for each corpus row, and `flags` one for each finding, current or not."""

    features: pd.DataFrame
    flags: pd.DataFrame
    facts: dict[str, Any]
    votes: pd.DataFrame | None = None
    """Each agent's answers, where agents raised the flags."""

    def write(self, claim: Claim) -> None:
        with claim.writing(self.facts) as path:
            if self.votes is not None:
                write_table(self.votes, beside(path, "votes"))
            write_table(self.flags, beside(path, "flags"))
            write_table(with_shareable_sources(self.features), path)


def measure_corpus(
    corpus: Table | Corpus,
    lexicon: LexiconNames = None,
    workers: Workers | None = None,
    flags_from: FlagsFrom = "report",
) -> Measures:
    corpus, selection = Corpus(corpus, or_figures=True), Selection(lexicon)
    with tempfile.TemporaryFile() as scratch:
        fingerprints = Fingerprints(scratch)
        values, flags, languages = _read_all(corpus, selection, workers or Workers(), fingerprints, flags_from)
        falls = values.reindex(columns=[FALSE_RISE])[FALSE_RISE]
        values = values.drop(columns=FALSE_RISE, errors="ignore")
        selection.check_matched(values.dropna(how="all"), languages)
        tones = values.filter([f"{found.name}_tone" for found in selection.lexicons if found.has_tone])
        comparisons = fingerprints.compare(tones)
    controls = firm_numbers(corpus.index)
    measured = pd.concat(
        [
            values.drop(columns=list(style.COLUMNS), errors="ignore"),
            flag_columns(flags, values.index),
            values.reindex(columns=style.COLUMNS).astype({"words": "Int64"}),
            comparisons,
            *_abnormal_tones(tones, controls, corpus.index["year"]),
        ],
        axis="columns",
    )
    from_figures = figure_columns(corpus.in_force, falls)
    status = _status(corpus.index["status"], values, from_figures)
    table = corpus.table(pd.concat([measured, from_figures, status], axis="columns"))
    facts = selection.facts() | {
        "languages": dict(languages),
        "flags": {"method": "rules", "from": flags_from, "definitions_sha256": definitions_digest()},
        "abnormal_tone_controls": list(controls),
        "dropped": table["status"].value_counts().drop("ok", errors="ignore").to_dict(),
    }
    return Measures(table, flags, facts)


def _read_all(
    corpus: Corpus, selection: Selection, workers: Workers, fingerprints: Fingerprints, flags_from: FlagsFrom
) -> tuple[pd.DataFrame, pd.DataFrame, Counter[str]]:
    """One pass over the texts: their values by row, the flags table, and how many texts each language has."""
    batches = (_batch(filings, selection) for filings in filing_batches(corpus, flags_from))
    values, flags, languages = {}, [], Counter[str]()
    with progress("Measuring", len(corpus.source) if isinstance(corpus.source, pd.DataFrame) else None) as advance:
        for results in workers.map(read_batch, batches):
            for measured in results:
                if measured.findings is not None:
                    values[measured.document.row] = measured.values
                    flags += flag_rows(measured.document, measured.findings)
                if measured.fingerprint is not None:
                    languages[measured.document.language] += 1
                    fingerprints.add(measured.document, measured.fingerprint)
            advance(len(results))
    return pd.DataFrame(values.values(), index=pd.Index(values, dtype=int)), flag_table(flags), languages


def _batch(filings: list[tuple[WholeFiling, Disclosures]], selection: Selection) -> Batch:
    return Batch(
        filings=[(filing.mda, disclosures) for filing, disclosures in filings],
        lexicons=selection.for_languages({filing.mda.language for filing, _ in filings if filing.mda.text}),
        figures={filing.mda.row: checked_figures(filing.cells) for filing, _ in filings},
    )


def _status(given: pd.Series, values: pd.DataFrame, from_figures: pd.DataFrame) -> pd.Series:
    """A text must have words. A table that has no texts must have figures enough for one measure."""
    has_words, has_measures = (given.index.isin(part.dropna(how="all").index) for part in (values, from_figures))
    status = given.mask((given == "ok") & ~has_words, "no words")
    status[given == NO_TEXT] = TOO_FEW_FIGURES
    status[(given == NO_TEXT) & has_measures] = "ok"
    return status


def _abnormal_tones(tones: pd.DataFrame, controls: pd.DataFrame, years: pd.Series) -> Iterable[pd.Series]:
    panel = tones.join(controls).assign(year=years)
    return [abnormal_tone(panel, tone, list(controls)) for tone in tones if len(controls.columns)]
