"""A fitted model: labelled, read-only, and apart from the code that fitted it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from math import log, nan
from types import MappingProxyType
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from scipy import special

from mdarisk.plural import counted
from mdarisk.stats.design import INTERCEPT, Design, Term, levels
from mdarisk.stats.errors import Scores, fewest_clusters
from mdarisk.stats.expressions import Reader
from mdarisk.stats.formula import Formula
from mdarisk.stats.kinds import Errors, Family, Model
from mdarisk.stats.margins import Response, marginal_effects
from mdarisk.stats.sample import Dropped, NotEstimable
from mdarisk.tables.variables import few_of, variables

FEW_CLUSTERS = 30


def stars(p: float) -> str:
    return "*" * sum(p < level for level in (0.1, 0.05, 0.01))


@dataclass(frozen=True, eq=False, repr=False)
class Estimates:
    """`omitted` gives the reason for each term without an estimate, and `notes` holds cautions about the others.

    `rows` are the positions of the rows used. Marginal effects and `influence` are worked out when first asked for.
    Tests use Student's t with `df` degrees of freedom, or the normal where `df` is infinite.
    `term_df` takes its place where each term has its own.
    """

    family: Family
    model: Model
    errors: Errors
    outcome: str
    terms: tuple[Term, ...]
    rows: pd.Index
    firms: int
    dropped: tuple[Dropped, ...]
    omitted: Mapping[str, str]
    notes: tuple[str, ...]
    _coef: pd.Series
    _cov: pd.DataFrame
    _margins: Callable[[], pd.DataFrame] | None
    _formula: Formula
    influence: Callable[[], pd.DataFrame] | None
    _sd: Mapping[str, float]
    _levels: Mapping[str, list[str]]
    parameters: int
    loglik: float = nan
    loglik_null: float = nan
    df: float = np.inf
    term_df: pd.Series | None = None
    extra: Mapping[str, float] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        design: Design,
        coef: np.ndarray,
        cov: np.ndarray,
        *,
        scores: Scores | None = None,
        response: Response | None = None,
        hidden: int = 0,
        notes: tuple[str, ...] = (),
        extra: Mapping[str, float] | None = None,
        **facts: Any,
    ) -> Self:
        """Label estimates made on the design's basis. `hidden` counts the parameters that are not among them.

        `cov` may go on to such parameters. With a `response` there are marginal effects, and with `scores` a fit can
        be tested against another.
        """
        sample, names = design.sample, list(design.names)
        clusters = fewest_clusters(sample.clusters.to_numpy())
        if facts["errors"] == "cluster" and clusters < FEW_CLUSTERS:
            facts["df"] = clusters - 1
            notes += (f"Few clusters: tests use Student's t, yet errors from {clusters} clusters may be too small.",)
        labelled = pd.DataFrame(design.back @ cov[: len(names), : len(names)] @ design.back.T, names, names)
        shown = [term.name for term in design.terms if not term.effect]
        if negative := [name for name in shown if labelled.at[name, name] <= 0]:
            notes += (f"No error for {few_of(negative)}: the clusters give no positive variance. Cluster otherwise.",)
        return cls(
            outcome=str(sample.y.name),
            terms=design.terms,
            rows=sample.y.index,
            firms=sample.firms,
            dropped=sample.dropped,
            omitted=MappingProxyType(dict(design.omitted)),
            notes=(*design.notes, *notes),
            _coef=pd.Series(design.back @ coef, names, name="coef"),
            _cov=labelled,
            _margins=cache(lambda: marginal_effects(design, coef, cov, response)) if response else None,
            _formula=sample.formula,
            influence=partial(_influence, design, scores, shown) if scores else None,
            _sd={name: sd for name, sd in sample.sd.items() if name in sample.formula.lone},
            _levels={name: levels(values) for name, values in sample.x.select_dtypes("category").items()},
            extra=MappingProxyType(dict(extra or {})),
            parameters=len(names) + hidden,
            **facts,
        )

    @property
    def n(self) -> int:
        return len(self.rows)

    @property
    def coef(self) -> pd.Series:
        return self._coef.copy()

    @property
    def cov(self) -> pd.DataFrame:
        return self._cov.copy()

    @property
    def se(self) -> pd.Series:
        variance = pd.Series(np.diag(self._cov), self._coef.index, name="se")
        return np.sqrt(variance.where(variance > 0))

    @property
    def degrees(self) -> pd.Series:
        return pd.Series(self.df, self._coef.index, dtype=float) if self.term_df is None else self.term_df

    @property
    def bases(self) -> dict[str, str]:
        """The level of each category that its other levels are measured from."""
        return {name: found[0] for name, found in self._levels.items()}

    @property
    def deviance(self) -> float:
        return -2 * self.loglik

    @property
    def aic(self) -> float:
        return self.deviance + 2 * self.parameters

    @property
    def bic(self) -> float:
        return self.deviance + log(self.n) * self.parameters

    @property
    def pseudo_r2(self) -> float:
        """McFadden's."""
        return 1 - self.loglik / self.loglik_null

    def conf_int(self, level: float = 0.95) -> pd.DataFrame:
        margin = special.stdtrit(self.degrees, (1 + level) / 2) * self.se
        return pd.DataFrame({"ci_low": self._coef - margin, "ci_high": self._coef + margin})

    def odds_per_sd(self, level: float = 0.95) -> pd.DataFrame:
        """For each number in one term alone, the factor on the `odds` for a rise of one SD, from `low` to `high`."""
        sd = pd.Series(self._sd, dtype=float).filter(items=self._coef.index)
        table = pd.concat([self._coef, self.conf_int(level)], axis="columns").loc[sd.index].mul(sd, axis="index")
        with np.errstate(over="ignore"):
            return np.exp(table).set_axis(["odds", "low", "high"], axis="columns")

    def tests(self) -> pd.DataFrame:
        se = self.se
        z = self._coef / se
        return pd.DataFrame({"coef": self._coef, "se": se, "z": z, "p": 2 * special.stdtr(self.degrees, -z.abs())})

    def tidy(self, level: float = 0.95) -> pd.DataFrame:
        """One row a term. An omitted term has no figures, and its `status` says why."""
        table = self.tests().assign(n=self.n).join(self.conf_int(level))
        if self.family == "logit":
            with np.errstate(over="ignore"):
                table[["odds_ratio", "odds_low", "odds_high"]] = np.exp(table[["coef", "ci_low", "ci_high"]].to_numpy())
            table["odds_per_sd"] = self.odds_per_sd()["odds"]
        table = table.join(self._margins()) if self._margins else table.assign(ame=nan, ame_se=nan)
        table["ame_p"] = 2 * special.stdtr(self.degrees, -(table["ame"] / table["ame_se"]).abs())
        effects = [term.name for term in self.terms if term.effect]
        order = [*(term.name for term in self.terms if not term.effect), *self.omitted, *effects]
        table = table.reindex([*order, INTERCEPT] if INTERCEPT in table.index else order)
        status = [self.omitted.get(name, "ok") for name in table.index]
        return table.assign(n=self.n, status=status).rename_axis("term").reset_index()

    def predict(self, frame: pd.DataFrame) -> pd.Series:
        """A pooled model's probability or value. It is missing where a regressor is, or a category was not fitted."""
        if self.model != "pooled" or any(term.effect for term in self.terms):
            raise NotEstimable("Only a pooled model with no effects predicts. Give a category as a regressor.")
        given = self._formula.read(Reader(frame))
        x = self._formula.completed(variables(given, given, self._levels))
        index = np.full(len(x), self._coef[INTERCEPT])
        for term in self.terms:
            index += self._coef[term.name] * term.values(x)
        for name, fitted in self._levels.items():
            index[~x[name].isin(fitted)] = nan
        mean = {"logit": special.expit, "poisson": np.exp, "linear": np.asarray}[self.family]
        return pd.Series(mean(index), frame.index, name=self.outcome)

    def __repr__(self) -> str:
        sample = f"{counted(self.n, 'row')}, {counted(self.firms, 'firm')}"
        title = f"{self.model} {self.family} model of {self.outcome}: {sample}"
        return f"{title}\n{self.tidy()[['term', 'coef', 'se', 'z', 'p', 'status']].to_string(index=False)}"


def _influence(design: Design, scores: Scores, names: list[str]) -> pd.DataFrame:
    """What each row or firm adds to each estimate, labelled by its clusters."""
    back = design.back[[design.names.index(name) for name in names]]
    return pd.DataFrame(scores.influence(back), pd.MultiIndex.from_arrays(scores.clusters.T), names)


class LikelihoodRatio(NamedTuple):
    statistic: float
    df: int
    p: float


def likelihood_ratio(restricted: Estimates, full: Estimates) -> LikelihoodRatio:
    """Test the terms that `full` adds to `restricted`. Like the likelihood, it takes no account of clustering."""
    df = full.parameters - restricted.parameters
    if restricted.n != full.n or df < 1 or not set(restricted.coef.index) <= set(full.coef.index):
        raise NotEstimable("Not nested: a likelihood-ratio test needs one model inside the other, on the same rows.")
    statistic = max(2 * (full.loglik - restricted.loglik), 0)
    return LikelihoodRatio(statistic, df, float(special.chdtrc(df, statistic)))
