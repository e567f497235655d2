"""One model for each family of signals, blended by a logit that sees only their scores for firms they never met."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from mdarisk.errors import InputError
from mdarisk.plural import counted
from mdarisk.screening.ranking.linear import Array, FamilyModel, fit_logit
from mdarisk.screening.ranking.termstore import TermStore
from mdarisk.screening.ranking.textmodel import TextModel, shared_terms

TEXT = "text"
FOLDS = 5
BLEND_PRIOR, BLEND_PENALTY = 0.2, 2.0


@dataclass(frozen=True)
class Predictors:
    """What is known of some filings, indexed by corpus row.

    `keys` holds `firm_id`, `year` and `language`, and may date the filings (`filed`) and their outcomes (`known`).
    `families` names the columns of `values` that belong together.
    """

    keys: pd.DataFrame
    values: pd.DataFrame
    families: Mapping[str, Sequence[str]]
    terms: TermStore

    @property
    def firms(self) -> pd.Series:
        """A filing of no known firm is a firm of its own."""
        return self.keys["firm_id"].fillna("row " + self.keys.index.to_series().astype("str"))

    def varying(self, rows: pd.Index) -> "Predictors":
        """Without the families that are the same for all these rows."""
        varies = self.values.loc[rows].max() > self.values.loc[rows].min()
        return replace(self, families={name: found for name, found in self.families.items() if varies[found].any()})


@dataclass(frozen=True)
class Blend:
    """Log-odds as a sum of the families' scores. No weight is negative: a family helps or is left out."""

    weights: dict[str, float]
    intercept: float

    @classmethod
    def fit(cls, scores: pd.DataFrame, outcome: pd.Series) -> "Blend":
        y = outcome.to_numpy(float)
        slopes, intercept = fit_logit(scores.to_numpy(), y, np.ones(len(y)), BLEND_PENALTY, BLEND_PRIOR)
        if (slopes < 0).any():
            return cls.fit(scores.drop(columns=scores.columns[slopes.argmin()]), outcome)
        return cls(dict(zip(scores.columns, slopes.tolist(), strict=True)), intercept)

    def risk(self, scores: pd.DataFrame) -> pd.Series:
        return expit(scores[list(self.weights)] @ pd.Series(self.weights, dtype=float) + self.intercept)


@dataclass(frozen=True)
class Ranker:
    """A fitted screen. Its risks hold where the outcome's rate is `base_rate`."""

    vocabulary: Array
    text: TextModel
    families: dict[str, FamilyModel]
    blend: Blend
    base_rate: float

    def columns(self, family: str) -> list[str]:
        return self.families[family].columns if family in self.families else []

    @property
    def centres(self) -> dict[str, float]:
        """Each signal's mean in the history."""
        models = self.families.values()
        return {name: mean for model in models for name, mean in zip(model.columns, model.centre, strict=True)}

    def can_score(self, values: pd.DataFrame, known_terms: TermStore) -> pd.Series:
        """Whether each filing has a text that the screen can read, or any signal of its own that it was fitted on."""
        names = [name for family in self.families if family != "industry" for name in self.columns(family)]
        has_text = values.index.isin(known_terms.distinct.index) & bool(len(self.vocabulary))
        return values.filter(names).notna().any(axis="columns") | has_text

    def at_base_rate(self, rate: float) -> "Ranker":
        """Sampling on the outcome moves a logit's intercept and nothing else, so one shift undoes it."""
        intercept = self.blend.intercept + float(logit(rate) - logit(self.base_rate))
        return replace(self, blend=replace(self.blend, intercept=intercept), base_rate=rate)

    def contributions(self, values: pd.DataFrame, known_terms: TermStore) -> pd.DataFrame:
        """Log-odds above the average filing's, with a column for each family and signal that has a say."""
        text = self.text.scores(known_terms).reindex(values.index, fill_value=0.0).to_frame(TEXT)
        parts = {name: model.contributions(values) for name, model in self.families.items()} | {TEXT: text}
        return pd.concat({name: part * self.blend.weights.get(name, 0) for name, part in parts.items()}, axis="columns")

    def risk(self, contributions: pd.DataFrame) -> pd.Series:
        return expit(contributions.sum(axis="columns") + self.blend.intercept)


@dataclass(frozen=True)
class _Level:
    """The families' models fitted on some rows, and their scores for all of the history."""

    text: TextModel
    families: dict[str, FamilyModel]
    scores: pd.DataFrame


class Trainer:
    """Fits on a labelled history, or on parts of it for a backtest. No set of rows is fitted twice."""

    def __init__(self, predictors: Predictors, outcome: pd.Series, seed: int = 0) -> None:
        self.predictors, self.outcome = predictors, outcome
        self.firms = predictors.firms[outcome.index]
        if self.fewest_firms(outcome.index) < 2:
            yes, no = (self.firms[outcome == side].nunique() for side in (1, 0))
            raise InputError(
                f"The history has {counted(yes, 'firm')} where '{outcome.name}' is 1 and {no} where it is 0, "
                "and a screen needs "
                "at least 2 of each. Add labelled filings, or leave the history out for the default ranking."
            )
        self.folds = _deal(self.firms, outcome, seed)
        self.vocabulary = shared_terms(predictors.terms, self.firms)
        self.known_terms = predictors.terms.restricted(self.vocabulary)
        self._has_text = bool(outcome.index.isin(predictors.terms.distinct.index).any())
        self._levels: dict[bytes, _Level] = {}

    def fewest_firms(self, rows: pd.Index) -> int:
        """How many firms among these rows show the rarer outcome."""
        return min(self.firms[rows][self.outcome[rows] == side].nunique() for side in (0, 1))

    def fit(self) -> Ranker:
        level = self._level(self.outcome.index)
        blend = Blend.fit(self.out_of_fold(self.outcome.index), self.outcome)
        return Ranker(self.vocabulary, level.text, level.families, blend, float(self.outcome.mean()))

    def scores(self, train: pd.Index, test: pd.Index) -> pd.DataFrame:
        """Each family's score for the rows `test`, from its model fitted on the rows `train`."""
        if not self.fewest_firms(train):
            return pd.DataFrame(0.0, test, [*self.predictors.families, *([TEXT] if self._has_text else [])])
        return self._level(train).scores.loc[test]

    def out_of_fold(self, rows: pd.Index) -> pd.DataFrame:
        folds = self.folds[rows].to_numpy()
        return pd.concat([self.scores(rows[folds != fold], rows[folds == fold]) for fold in np.unique(folds)]).loc[rows]

    def _level(self, rows: pd.Index) -> _Level:
        key = rows.to_numpy().tobytes()
        if key not in self._levels:
            outcome, values = self.outcome[rows], self.predictors.values.loc[self.outcome.index]
            # A firm repeats itself from year to year, so its filings with one outcome count once between them.
            weights = 1 / outcome.groupby([self.firms[rows], outcome]).transform("size")
            text, text_scores = TextModel.fit(self.known_terms, outcome, weights)
            families = {
                name: FamilyModel.fit(values.loc[rows, list(columns)], outcome, weights)
                for name, columns in self.predictors.families.items()
            }
            scores = {name: model.contributions(values).to_numpy().sum(axis=1) for name, model in families.items()}
            if self._has_text:
                scores[TEXT] = text_scores.reindex(values.index, fill_value=0.0).to_numpy()
            self._levels[key] = _Level(text, families, pd.DataFrame(scores, values.index))
        return self._levels[key]


def _deal(firms: pd.Series, outcome: pd.Series, seed: int) -> pd.Series:
    """Each row's fold. Firms are dealt out like cards in the order of their outcomes, so every fold has its share."""
    rates = outcome.groupby(firms).mean().sample(frac=1, random_state=seed).sort_values(kind="stable")
    return firms.map(pd.Series(np.arange(len(rates)) % FOLDS, rates.index))
