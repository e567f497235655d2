"""Put a corpus to the agents, and set their findings in the place of the rules'."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

import pandas as pd

from mdarisk.agents.agreement import alpha
from mdarisk.agents.ensemble import Ensemble, forecast
from mdarisk.agents.excerpts import Assignment
from mdarisk.agents.forms import form_of
from mdarisk.agents.tables import votes_table
from mdarisk.agents.votes import Verdict
from mdarisk.corpus import Corpus
from mdarisk.errors import warn
from mdarisk.llm.spending import Budget
from mdarisk.measures.flags.contradictions import FLAG as CONTRADICTION
from mdarisk.measures.flags.finding import Finding, Place
from mdarisk.measures.flags.reading import PER_FLAG
from mdarisk.measures.flags.scope import FlagsFrom, filing_batches
from mdarisk.measures.flags.table import flag_columns, flag_rows, flag_table
from mdarisk.measures.review.findings import agreed, dated, findings_of, overlap
from mdarisk.measures.review.selection import select
from mdarisk.measures.review.task import review_task, reviewed_flags
from mdarisk.measures.stage import Measures
from mdarisk.multisenti.options import ScoreOptions
from mdarisk.multisenti.running import Run, readable, run
from mdarisk.multisenti.scoring import run_facts, with_filings
from mdarisk.text import Document, Language

REPLY_TOKENS = 2048


def with_room(options: ScoreOptions) -> ScoreOptions:
    """A list of records with their quotations needs more room than one tone does."""
    is_set = "max_tokens" in options.model_fields_set
    return options if is_set else options.model_copy(update={"max_tokens": REPLY_TOKENS})


class Review:
    """The LLMs of `options` review the filings of a corpus."""

    def __init__(self, corpus: Corpus, options: ScoreOptions, flags_from: FlagsFrom = "report") -> None:
        self._corpus, self._flags_from, self._task = corpus, flags_from, review_task()
        self._options = with_room(options).model_copy(update={"model": options.llms or options.model, "task": []})
        self._filers: dict[int, Document] = {}
        self._unseen: dict[int, set[str]] = {}

    def forecast(self) -> pd.DataFrame:
        return pd.DataFrame(forecast([self._task], self._options, self._options.llms, self._assignments))

    def of(self, measures: Measures, budget: Budget | None = None, *, or_rules: bool = False) -> Measures:
        """`measures` are the rules'. A filing with no verdict has empty flags, or with `or_rules` keeps the rules'."""
        ensemble = Ensemble([self._task], self._options, {}, budget)
        done = run(ensemble, self._assignments, "Reviewing", readable(self._corpus))
        read = measures.features["flags_raised"].dropna().index
        verdicts = {row: verdict for row, verdict in done.verdicts[self._task.name].items() if row in read}
        status = pd.Series({row: verdict.status for row, verdict in verdicts.items()}, dtype="str")
        voted = status.index[status == "ok"]
        if missing := len(status) - len(voted):
            outcome = "which keep the rules' flags" if or_rules else "whose flags are empty. See flags_status"
            warn(f"The agents gave no verdict on {missing:,} of the filings, {outcome}.")

        flagged = read if or_rules else voted
        by_rule = measures.flags[measures.flags["row"].isin(flagged)]
        by_agents = self._findings({row: verdicts[row] for row in voted}, by_rule).assign(model=ensemble.name)
        kept = _standing(by_rule, by_agents, self._judged(done, voted))
        flags = pd.concat([by_agents, kept]).sort_values("row", kind="stable", ignore_index=True)
        table = measures.features.assign(**flag_columns(flags, flagged).reindex(measures.features.index))
        after_flags = list(table).index("flags_raised") + 1
        table.insert(after_flags, "flags_status", status.reindex(table.index).fillna(table["status"]))
        table.insert(after_flags, "flags_model", ensemble.name)

        votes = self._votes(verdicts, ensemble)
        alphas = {name: alpha(votes["row"], votes[name], nominal=True) for name in reviewed_flags()}
        facts = measures.facts["flags"] | {"method": "agents", "alpha": alphas} | run_facts(ensemble, done, votes)
        return Measures(table, flags, measures.facts | {"flags": facts}, votes)

    def _assignments(self) -> Iterator[Assignment]:
        instructions = {language: form_of(self._task, language).tokens for language in get_args(Language)}
        for batch in filing_batches(self._corpus, self._flags_from):
            for filing, disclosures in batch:
                row = filing.mda.row
                self._filers[row] = replace(filing.mda, text="", page_starts="")
                excerpt, self._unseen[row] = select(filing.mda, disclosures, instructions[disclosures.language])
                yield Assignment(row, {self._task.name: excerpt})

    def _judged(self, done: Run, voted: pd.Index) -> set[tuple[int, str]]:
        """Each row and flag on which the agents overrule the rules: they read all that was chosen, with the rules'
        own passages among it, and nothing there told them what to answer."""
        verdicts = done.verdicts[self._task.name]
        sound = [row for row in voted if verdicts[row].coverage == 1 and not done.addressed[row]]
        return {(row, flag) for row in sound for flag in reviewed_flags() if flag not in self._unseen[row]}

    def _findings(self, verdicts: dict[int, Verdict], by_rule: pd.DataFrame) -> pd.DataFrame:
        ruled = defaultdict(list)
        for found in by_rule.astype(object).where(by_rule.notna(), None).to_dict("records"):
            ruled[found["row"], found["flag"]].append(found)
        rows = []
        for row, verdict in verdicts.items():
            filer, findings = self._filers[row], agreed([findings_of(one) for one in verdict.votes if not one.failure])
            rows += flag_rows(filer, [_sized(dated(one, filer.year), ruled[row, one.flag]) for one in findings])
        return flag_table(rows).groupby(["row", "flag"]).head(PER_FLAG)

    def _votes(self, verdicts: dict[int, Verdict], ensemble: Ensemble) -> pd.DataFrame:
        """With a column for each flag, which says whether that agent would raise it."""
        table = votes_table(self._task, verdicts, ensemble.seat_names).drop(columns="rationale")
        votes = [vote for verdict in verdicts.values() for vote in verdict.votes]
        raised = [{one.flag for one in findings_of(vote) if one.is_current} for vote in votes]
        for at, flag in enumerate(reviewed_flags(), list(table).index("model") + 1):
            answers = pd.Series(["yes" if flag in flags else "no" for flags in raised], dtype="str")
            table.insert(at, flag, answers.where(table["status"] == "ok"))
        return with_filings(table, self._corpus)


def _sized(finding: Finding, by_rule: list[dict[Any, Any]]) -> Finding:
    """The rules read tables whole, so at the same place they give a pledge's size, and a sum that was not quoted."""
    for found in by_rule:
        if overlap(finding.place, Place(*map(found.__getitem__, Place._fields))):
            amount = finding.amount or found["amount"]
            return replace(finding, amount=amount, shares=found["shares"], fraction=found["pledged_fraction"])
    return finding


def _standing(by_rule: pd.DataFrame, by_agents: pd.DataFrame, judged: set[tuple[int, str]]) -> pd.DataFrame:
    """The rules' findings that stay: the auditor's opinions, what the agents did not judge, and a contradiction whose
    fact they confirm."""
    raised = by_agents[by_agents["state"] == "current"]
    rejected = judged - set(zip(raised["row"], raised["flag"], strict=True))
    is_replaced = pd.MultiIndex.from_frame(by_rule[["row", "flag"]]).isin(judged) & (by_rule["basis"] != "audit")
    is_unfounded = pd.MultiIndex.from_frame(by_rule[["row", "about"]]).isin(rejected) & (
        by_rule["flag"] == CONTRADICTION
    )
    return by_rule[~is_replaced & ~is_unfounded]
