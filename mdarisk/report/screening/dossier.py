"""The dossier of a filing near the top: everything that its reader needs to check the rank against the source."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from mdarisk.measures import new_sentences
from mdarisk.multisenti.agent import NEGATIVE, parse_evidence
from mdarisk.predict.ranking.stack import TEXT
from mdarisk.report.screening.drivers import Driver, Drivers
from mdarisk.report.screening.passages import Passage, quotable, telling_passages
from mdarisk.report.screening.questions import Question, adverse_topics, draft_questions
from mdarisk.report.screening.results import Screening, records
from mdarisk.report.screening.wording import Wording
from mdarisk.text import Document, sentence_spans

PER_FLAG, QUOTED, NEW = 2, 4, 4


@dataclass(frozen=True)
class Quoted:
    passage: Passage
    agents: list[int]


@dataclass(frozen=True)
class Changes:
    """Against the firm's filing of the year before."""

    new_sentences: int
    new_flags: list[str]
    passages: list[Passage]


@dataclass(frozen=True)
class Dossier:
    """`filing` is a row of `Screening.listed`, and `tones` holds the firm's years with their `tone_signal`."""

    filing: dict[str, Any]
    drivers: list[Driver]
    flags: dict[str, list[Passage]]
    telling: list[Passage]
    quoted: list[Quoted]
    votes: list[dict[str, Any]]
    tone_signal: str
    tones: list[tuple[int, float]]
    changes: Changes | None
    questions: list[Question]


def compile_dossiers(screening: Screening, drivers: Drivers, say: Wording) -> list[Dossier]:
    rows = screening.ranks.risk.index[: screening.top]
    readable = screening.filings[screening.filings["language"].notna()].dropna(subset=["firm_id", "year"])
    readable = readable[readable["firm_id"].isin(screening.filings.loc[rows, "firm_id"])]
    by_firm = dict(iter(readable.groupby("firm_id")))
    filings = records(screening.listed.loc[rows])
    years = {row: by_firm.get(filing["firm_id"], readable[:0]) for row, filing in filings.items()}
    earlier = {row: _last_year(filing, years[row]) for row, filing in filings.items()}
    wanted = [*rows, *(row for row in earlier.values() if row is not None)]
    documents = {document.row: document for document in screening.corpus.documents(wanted)}
    flags, votes = (_by_row(table, rows) for table in (screening.flags, screening.votes))
    fitted = screening.ranks.fitted

    def compile_one(row: int) -> Dossier:
        document, sentences = documents[row], sentence_spans(documents[row].text)
        flagged = {name: _flag_passages(flags[row], name) for name in screening.raised.get(row, [])}
        reads_text = fitted is not None and TEXT in fitted.ranker.blend.weights
        telling = telling_passages(document, sentences, fitted.ranker) if fitted and reads_text else []
        quoted = _quoted(votes[row])
        against = _quoted([vote for vote in votes[row] if vote["label"] == NEGATIVE])
        decisive = [*(quote.passage for quote in against), *telling]
        last_year = earlier[row]
        changes = None
        if last_year is not None:
            new_flags = [name for name in flagged if name not in screening.raised.get(last_year, [])]
            noted = [*(passage for passages in flagged.values() for passage in passages), *decisive]
            changes = _changes(document, documents[last_year], new_flags, noted)
        signal = "net_tone" if filings[row]["avg_sentiment_score"] is None else "avg_sentiment_score"
        return Dossier(
            filing=filings[row],
            drivers=drivers.of(row),
            flags=flagged,
            telling=telling,
            quoted=quoted,
            votes=votes[row],
            tone_signal=signal,
            tones=_tones(years[row], row, signal),
            changes=changes,
            questions=draft_questions(document, sentences, flagged, decisive, say),
        )

    return [compile_one(row) for row in rows]


def _by_row(table: pd.DataFrame, rows: pd.Index) -> dict[int, list[dict[str, Any]]]:
    found: dict[int, list[dict[str, Any]]] = {row: [] for row in rows}
    for record in records(table[table["row"].isin(rows)].reset_index(drop=True)).values():
        found[record["row"]].append(record)
    return found


def _last_year(filing: dict[str, Any], years: pd.DataFrame) -> int | None:
    """The row of the firm's filing of the year before. Of several, none is picked, as in the measures of change."""
    if filing["year"] is None:
        return None
    rows = years.index[(years["year"] == filing["year"] - 1) & (years["language"] == filing["language"])]
    return int(rows[0]) if len(rows) == 1 else None


def _flag_passages(found: list[dict[str, Any]], name: str) -> list[Passage]:
    passages = (Passage(one["sentence"], one["offset"], one["page"]) for one in found if one["flag"] == name)
    return list({passage.text: passage for passage in passages}.values())[:PER_FLAG]


def _quoted(votes: list[dict[str, Any]]) -> list[Quoted]:
    """The agents' quotations, those that most agents chose first."""
    found: dict[str, Quoted] = {}
    for vote in votes:
        for quote in parse_evidence(vote["evidence"]):
            passage = Passage(quote.text, quote.offset, quote.page)
            found.setdefault(quote.text, Quoted(passage, [])).agents.append(vote["agent"])
    return sorted(found.values(), key=lambda quoted: -len(quoted.agents))[:QUOTED]


def _tones(years: pd.DataFrame, row: int, signal: str) -> list[tuple[int, float]]:
    """The firm's mean tone in each year. In its own year, a filing stands alone."""
    if row not in years.index:
        return []
    others = years["year"] != years.loc[row, "year"]
    means = years[others | (years.index == row)].groupby("year")[signal].mean().dropna()
    return [(int(year), float(tone)) for year, tone in means.items()]


def _changes(document: Document, last_year: Document, new_flags: list[str], noted: list[Passage]) -> Changes:
    """Of the new sentences, show those that the dossier notes, then those on adverse topics, then the first."""
    new = new_sentences(document, last_year)
    by_start = {span[0]: span for span in new}
    chosen = [by_start[passage.offset] for passage in noted if passage.offset in by_start][: NEW // 2]
    chosen += [span for _, span in adverse_topics(document, new)]
    chosen += [span for span in new[: 5 * NEW] if quotable(document, span)]
    return Changes(len(new), new_flags, [Passage.at(document, span) for span in list(dict.fromkeys(chosen))[:NEW]])
