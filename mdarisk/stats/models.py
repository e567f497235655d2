"""Models side by side, as the columns of a table. One that cannot be fitted does not cost the others."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self, get_args

import pandas as pd

from mdarisk.stats.balance import Balance
from mdarisk.stats.conditional import conditional_logit
from mdarisk.stats.differences import differences
from mdarisk.stats.influence import changes, far_out, naming
from mdarisk.stats.kinds import Errors, Family, Model
from mdarisk.stats.linear import linear_model
from mdarisk.stats.logit import pooled_logit
from mdarisk.stats.poisson import poisson_model
from mdarisk.stats.random_effects import random_effects_logit
from mdarisk.stats.result import Estimates
from mdarisk.stats.sample import NotEstimable, NotOffered, Sample
from mdarisk.tables.variables import few_of

MODELS: tuple[Model, ...] = get_args(Model)


def fit_model(sample: Sample, family: Family, model: Model, se: Errors) -> Estimates:
    if family == "linear":
        return linear_model(sample, model, se)
    if family == "poisson":
        return poisson_model(sample, model, se)
    if model == "pooled":
        return pooled_logit(sample, se)
    if model == "re":
        return random_effects_logit(sample, se)
    return conditional_logit(sample, se, year_effects=model == "fe_year")


@dataclass(frozen=True)
class Column:
    """One specification on one sample. It has a `fit`, or a `failure` that says why not.

    `heading` is the user's, and `method` describes an estimator other than the usual one. `group` is the subsample, as
    a column and its value, and `against` names the column that it is tested against. `shift` says what becomes of the
    estimates without the `decisive` rows.
    """

    name: str
    sample: Sample
    family: Family
    model: Model
    errors: Errors
    heading: str = ""
    method: str = ""
    where: str = ""
    group: tuple[str, str] | None = None
    against: str = ""
    balance: Balance | None = None
    fit: Estimates | None = None
    failure: str = ""
    offered: bool = True
    shift: str = ""
    decisive: pd.DataFrame = field(default_factory=pd.DataFrame)

    def called(self, name: str) -> str:
        """This name, with the subsample."""
        return f"{name}, {'='.join(self.group)}" if self.group else name

    def fitted(self) -> Self:
        try:
            fit = fit_model(self.sample, self.family, self.model, self.errors)
        except NotEstimable as error:
            return replace(self, failure=error.cause, offered=not isinstance(error, NotOffered))
        if len(cells := far_out(self.sample)):
            trimmed = self.sample.without(self.sample.y.index.isin(cells.index), "far out")
            with suppress(NotEstimable):
                if changed := list(changes(fit, fit_model(trimmed, self.family, self.model, self.errors))):
                    return replace(self, fit=fit, shift=few_of(changed), decisive=cells)
        return replace(self, fit=fit)

    def terms(self) -> pd.DataFrame:
        if self.fit:
            return self.fit.tidy()
        return pd.DataFrame({"term": list(map(":".join, self.sample.formula.products)), "status": self.failure})

    def summary(self) -> dict[str, Any]:
        names = {"model": self.name, "outcome": self.sample.y.name, "family": self.family}
        if (fit := self.fit) is None:
            return names
        return names | {
            "n": fit.n,
            "firms": fit.firms,
            "rows_dropped": sum(loss.rows for loss in fit.dropped),
            "firms_dropped": sum(loss.firms for loss in fit.dropped),
            **{name: getattr(fit, name) for name in ("loglik", "loglik_null", "aic", "bic", "pseudo_r2")},
            **fit.extra,
        }


@dataclass(frozen=True)
class Regressions:
    columns: tuple[Column, ...]

    @property
    def sample(self) -> Sample:
        """The first column's."""
        return self.columns[0].sample

    @property
    def fits(self) -> dict[str, Estimates]:
        return {column.name: column.fit for column in self.columns if column.fit}

    @property
    def failures(self) -> dict[str, str]:
        return {column.name: column.failure for column in self.columns if not column.fit}

    @property
    def decisive(self) -> pd.DataFrame:
        found = [column.decisive for column in self.columns if column.shift]
        if not found:
            return pd.DataFrame()
        cells = pd.concat(found)
        return cells[~cells.reset_index().duplicated().to_numpy()]

    def coefficients(self) -> pd.DataFrame:
        """A row for each model and term. What was not estimated is empty, and `status` says why."""
        table = pd.concat([column.terms().assign(model=column.name) for column in self.columns], ignore_index=True)
        first = ["model", "term", "coef", "se", "z", "p", "n"]
        return table.reindex(
            columns=[*first, *table.columns.difference([*first, "status"], sort=False), "status"]
        ).astype({"n": "Int64"})

    def summary(self) -> pd.DataFrame:
        """A row for each model: its size and fit."""
        table = pd.DataFrame([column.summary() for column in self.columns]).dropna(axis="columns", how="all")
        counts = table.columns.intersection(["n", "firms", "rows_dropped", "firms_dropped", "df_resid", "points"])
        return table.astype(dict.fromkeys(counts, "Int64")).assign(status=[one.failure or "ok" for one in self.columns])

    def differences(self) -> pd.DataFrame:
        """For each later subsample's `model` and term, the test `against` the first subsample."""
        fits = self.fits
        tests = {
            (column.name, column.against): differences(fits[column.against], column.fit)
            for column in self.columns
            if column.fit and column.against in fits
        }
        return pd.concat(tests, names=["model", "against"]).reset_index() if tests else pd.DataFrame()

    def results(self) -> dict[str, pd.DataFrame]:
        """The tables of plain numbers, by the names of their files."""
        found = {"coefficients": self.coefficients(), "models": self.summary(), "differences": self.differences()}
        found["decisive"] = self.decisive
        if balances := {column.name: column.balance.table for column in self.columns if column.balance}:
            found["balance"] = pd.concat(balances, names=["model", "term"]).reset_index()
        return {name: table for name, table in found.items() if len(table)}

    def facts(self) -> dict[str, Any]:
        fits = {
            model: {
                "n": fit.n,
                "firms": fit.firms,
                "dropped": list(map(asdict, fit.dropped)),
                "omitted": dict(fit.omitted),
            }
            for model, fit in self.fits.items()
        }
        return {
            "models": fits,
            "not_fitted": self.failures,
            "decisive_rows": self.decisive.to_dict("records"),
            "cautions": self.cautions(),
        }

    def cautions(self, called: Callable[[Column], str] = lambda column: column.name) -> list[str]:
        """Every failure, omitted term and note, once, with the models that it concerns."""
        found: dict[str, list[str]] = {}
        for column in self.columns:
            fit = column.fit
            for message in [*_omissions(fit), *fit.notes] if fit else [f"Not fitted. {column.failure}"]:
                found.setdefault(message, []).append(called(column))
        cautions = [f"{', '.join(models)}: {message}" for message, models in found.items()]
        if shifts := " ".join(f"In {called(column)}, {column.shift}." for column in self.columns if column.shift):
            rows = self.decisive.index.nunique()
            named = naming(self.decisive, is_winsorised=any(one.sample.winsorized for one in self.columns if one.shift))
            cautions.append(f"Decisive rows: estimates change without these {rows:,}. {shifts} {named}")
        return cautions


def _omissions(fit: Estimates) -> Iterator[str]:
    for reason in dict.fromkeys(fit.omitted.values()):
        terms = [term for term, why in fit.omitted.items() if why == reason]
        yield f"Left out {few_of(terms)} ({reason})."
