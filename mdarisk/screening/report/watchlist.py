"""The watchlist as a table: a row for every filing, with no rank and no risk where it could not be screened."""

import pandas as pd

from mdarisk.agents.options import NONE, kind_of
from mdarisk.multisenti.options import EMBEDDED
from mdarisk.screening.report.screening import Screening
from mdarisk.screening.report.wording import Wording
from mdarisk.screening.reviews import DECISIONS, NOTE, OWNER, VERDICT, Review


def watchlist_table(screening: Screening) -> pd.DataFrame:
    evidence, ranks, say = screening.evidence, screening.ranks, screening.say
    listed, ranked = ranks.listed, ranks.ranked.index
    flags = {row: say.join(map(say.flag, names)) for row, names in evidence.raised.items()}
    families = ranks.contributions.columns.unique(0)
    totals = {family: ranks.contributions[family].sum(axis="columns") for family in families}
    totals.setdefault("flags", pd.Series(0.0, ranked))
    clause = say("marks.clause")
    reasons = [clause.join(screening.drivers.reasons(row)) or None for row in ranked]
    models = [say("models.no_llm", model=name) if kind_of(name) == EMBEDDED else name for name in evidence.models]
    table = listed[["rank", "firm_id", "year", "name", "risk"]].assign(
        **listed[["risk_kind", "concern", "distress_risk", "misconduct_risk", "industry", "industry_rank"]],
        industry_peers=listed["peers"].astype("Int64"),
        flags=pd.Series(flags, dtype="str"),
        reasons=pd.Series(reasons, ranked, "str"),
        **_review_columns(screening),
        new=screening.season.is_new.astype(int),
        **screening.shown.loc[listed.index, ["sentiment", "avg_sentiment_score", "agreement"]],
        status=listed["status"],
        **{f"from_{family}": total.round(6) for family, total in totals.items()},
        model=say.join(models) or NONE,
        detail=_details(screening),
        **listed[["filed", "source"]],
        filing_id=screening.season.ids,
        first_seen=screening.season.first_seen,
        row=listed.index,
    )
    for name, answers in evidence.answers.items():
        table.insert(table.columns.get_loc("agreement"), f"answer_{name}" if name in table else name, answers)
    if screening.marks:
        table["notice"] = " ".join(screening.marks)
    return table.reset_index(drop=True)


def _details(screening: Screening) -> pd.Series:
    """The readers give their particulars in English only, so in Chinese the cause and the cure come first."""
    listed, say = screening.ranks.listed, screening.say
    unranked = listed[listed["rank"].isna()]
    details = unranked["detail"]
    if say.language != "en":
        told = {status: say.labelled(say.reason(status), say.cure(status)) for status in unranked["status"].unique()}
        details = unranked["status"].map(told).astype("str") + (" " + details).fillna("")
    return pd.concat([screening.lacking, details])


def _review_columns(screening: Screening) -> pd.DataFrame:
    """There are none until a filing has a review. Where reviewers disagree, a cell has all that they entered."""
    reviewed = screening.season.reviewed
    rows = screening.ranks.listed.index.intersection(list(reviewed))
    return pd.DataFrame([_review_cells(reviewed[row], screening.say) for row in rows], rows, dtype="str")


def _review_cells(review: Review, say: Wording) -> dict[str, str | None]:
    def titles(names: list[str]) -> str:
        return say.join(
            say(f"review.{name}") if name in (VERDICT, OWNER, NOTE) else say.finding(name) for name in names
        )

    cells = {
        VERDICT: " / ".join(review.values(VERDICT)),
        OWNER: " / ".join(review.values(OWNER)),
        NOTE: "\n\n".join(review.values(NOTE)),
        **{decision: titles(review.findings(decision)) for decision in DECISIONS},
        "conflicts": titles(review.conflicts),
    }
    return {name: cell or None for name, cell in cells.items()}
