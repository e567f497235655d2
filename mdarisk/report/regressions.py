"""Panel regressions side by side, and the rows that each one dropped."""

from collections.abc import Callable
from math import nan

import pandas as pd

from mdarisk.report.tables import STARS_NOTE, PaperTable, cell, starred
from mdarisk.stats.design import INTERCEPT
from mdarisk.stats.models import Regressions
from mdarisk.stats.result import Estimates

DIGITS = 4
_METHODS = {
    "logit": {
        "pooled": "pooled logit",
        "re": "random-effects logit by adaptive quadrature",
        "fe": "conditional logit with firm effects",
        "fe_year": "conditional logit with firm and year effects",
    },
    "linear": {
        "pooled": "least squares",
        "re": "Swamy-Arora random effects",
        "fe": "firm effects",
        "fe_year": "firm and year effects",
    },
}


def regression_table(found: Regressions, name: str = "regressions", title: str = "") -> PaperTable:
    """Coefficients over their test statistics. Dummies for years and categories are left to `coefficients.csv`."""
    numeric = list(found.sample.sd)
    tidy = {model: fit.tidy().set_index("term") for model, fit in found.fits.items()}
    rows = []
    for term in [*numeric, INTERCEPT]:
        pairs = [_estimate(tidy.get(model), term) for model in found.models]
        if term != INTERCEPT or any(top for top, _ in pairs):
            rows += [["Constant" if term == INTERCEPT else term, *(top for top, _ in pairs)]]
            rows += [["", *(bottom for _, bottom in pairs)]]
    footer = _footer(found)
    body = pd.DataFrame(rows + footer, columns=["Variable", *_headings(found)], dtype=object)
    methods = "; ".join(f"({at}) {_METHODS[found.family][model]}" for at, model in enumerate(found.models, 1))
    errors = "errors clustered by firm" if found.errors == "cluster" else "conventional errors"
    notes = [
        f"The outcome is {found.sample.y.name}. {methods}.",
        f"{'z' if found.family == 'logit' else 't'} statistics in parentheses, from {errors}. {STARS_NOTE}",
        *found.cautions(),
    ]
    title = title or f"{found.family.capitalize()} models of {found.sample.y.name}"
    return PaperTable(name, title, body, notes, footer=len(footer))


def odds_table(found: Regressions, name: str = "odds", title: str = "Odds ratios per standard deviation") -> PaperTable:
    def odds(fit: Estimates | None, term: str) -> str:
        if fit is None or term in fit.omitted:
            return ""
        ratio, low, high = (cell(value) for value in fit.odds_per_sd().loc[term])
        return f"{ratio} [{low}, {high}]"

    body = pd.DataFrame(
        [
            [term, sd, *(odds(found.fits.get(model), term) for model in found.models)]
            for term, sd in found.sample.sd.items()
        ],
        columns=["Variable", "SD", *_headings(found)],
    )
    note = "The factor on the odds when the variable rises by one SD of the complete rows, with its 95% interval."
    return PaperTable(name, title, body, [note])


def dropped_table(found: Regressions, name: str = "dropped", title: str = "Rows and firms dropped") -> PaperTable:
    sample = found.sample
    rows = len(sample.y) + sum(loss.rows for loss in sample.dropped)
    lines = [["all", "in the panel", rows, sample.firms + sum(loss.firms for loss in sample.dropped)]]
    lines += [["all", loss.reason, -loss.rows, -loss.firms] for loss in sample.dropped]
    accounts: dict[tuple, list[str]] = {}
    for model, fit in found.fits.items():
        accounts.setdefault((fit.dropped[len(sample.dropped) :], fit.n, fit.firms), []).append(model)
    for (losses, used, firms), models in accounts.items():
        lines += [[", ".join(models), loss.reason, -loss.rows, -loss.firms] for loss in losses]
        lines += [[", ".join(models), "used", used, firms]]
    return PaperTable(name, title, pd.DataFrame(lines, columns=["Models", "Step", "Rows", "Firms"]))


def _headings(found: Regressions) -> list[str]:
    return [f"({at}) {model}" for at, model in enumerate(found.models, 1)]


def _estimate(tidy: pd.DataFrame | None, term: str) -> tuple[str, str]:
    if tidy is None or term not in tidy.index:
        return "", ""
    row = tidy.loc[term]
    if row["status"] != "ok":
        return "omitted", ""
    return starred(row["coef"], row["p"], DIGITS), f"({cell(round(row['z'], 2), 2)})"


def _footer(found: Regressions) -> list[list[object]]:
    def dummies(column: str) -> Callable[[Estimates], str]:
        return lambda fit: "Yes" if any(term.column == column for term in fit.terms) else "No"

    lines: dict[str, Callable[[Estimates], object]] = {
        **{f"{column} dummies": dummies(column) for column in found.sample.x if column not in found.sample.sd},
        "Firm effects": lambda fit: {"pooled": "No", "re": "Random"}.get(fit.model, "Fixed"),
        "Year effects": lambda fit: "Fixed" if fit.model == "fe_year" else "No",
        "N": lambda fit: fit.n,
        "Firms": lambda fit: fit.firms,
        "Log-likelihood": lambda fit: cell(fit.loglik, 1) if fit.family == "logit" else nan,
        "Pseudo R²": lambda fit: fit.pseudo_r2,
        "R²": lambda fit: fit.extra.get("r2", nan) if fit.model == "pooled" else nan,
        "Within R²": lambda fit: fit.extra.get("r2", nan) if fit.model != "pooled" else nan,
        "SD of firm effects": lambda fit: fit.extra.get("sigma_u", nan),
    }
    fits = [found.fits.get(model) for model in found.models]
    rows = [[label, *(value(fit) if fit else nan for fit in fits)] for label, value in lines.items()]
    return [row for row in rows if not pd.isna(row[1:]).all()]
