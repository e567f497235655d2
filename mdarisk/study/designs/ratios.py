"""Failure from accounting ratios: an L2 logit, with its penalty and its accuracy found by nested cross-validation."""

from math import comb
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from mdarisk.errors import InputError
from mdarisk.predict.columns import binary, quantity
from mdarisk.predict.metrics import auc, brier, confusion
from mdarisk.predict.penalised import PenalisedLogit, Search, fit_path
from mdarisk.report.descriptives import descriptives_table
from mdarisk.report.figures import figure
from mdarisk.report.tables import PaperTable
from mdarisk.stats.design import INTERCEPT
from mdarisk.study.analysis import columns
from mdarisk.study.designs.findings import Findings
from mdarisk.study.file import RatioOptions, RatioStudy
from mdarisk.study.ledger import files_under
from mdarisk.tables import column, read_table

MAX_TERMS = 1000


def analyse(study: RatioStudy) -> Findings:
    options = study.analysis
    frame = read_table(_only_table(study.data), ids=filter(None, [options.firm]))
    ratios, outcome, firms = _complete_rows(frame, options)
    x, y = ratios.to_numpy(), outcome.to_numpy(int)
    search = Search(options.penalties, options.degree, options.folds)
    losses = pd.concat([search.losses(x, y, firms, seed) for seed in range(options.repeats)], axis=1).mean(axis=1)
    fit = fit_path(x, y, [losses.idxmin()], options.degree)[0]
    risks = [search.nested(x, y, firms, seed) for seed in range(options.repeats)]

    with figure(study.output, "penalty", (5, 3.2), study.notice) as canvas:
        axes = canvas.subplots(subplot_kw={"xscale": "log", "xlabel": "Penalty λ", "ylabel": "Held-out log loss"})
        axes.plot(losses.index, losses, marker="o")
        axes.xaxis.set(major_formatter="{x:g}", minor_formatter="")
        axes.axvline(fit.penalty, color="grey", linestyle=":")

    metrics = _metrics(y, risks, fit.log_odds(x))
    coefficients = _coefficients(fit, list(ratios))
    left_out = len(frame) - len(y)
    notes = [
        f"{len(y):,} rows, {y.sum():,} of them failures." + f" {left_out:,} more lack a value." * bool(left_out),
        f"Nested: {options.folds} folds in {options.folds}, the mean of {options.repeats} shuffles, cut at 0.5. "
        "The fit to all rows is scored on the rows that it saw, so it flatters.",
    ]
    header = ["Model", "Accuracy", "SD over shuffles", "Recall", "F1", "AUC", "Brier"]
    shown = metrics[["classifier", "accuracy", "accuracy_sd", "recall", "f1", "auc", "brier"]].set_axis(header, axis=1)
    tables = [
        descriptives_table(pd.concat([outcome, ratios], axis=1), [str(outcome.name), *ratios]),
        PaperTable(
            "coefficients",
            f"L2 logit of {outcome.name} on standardised ratios, λ = {fit.penalty:g}",
            coefficients[["term", "coef"]].set_axis(["Term", "Coefficient"], axis=1),
            ["The intercept is not penalised. Penalised coefficients have no valid standard errors."],
        ),
        PaperTable("accuracy", "Accuracy", shown, notes),
    ]
    predictions = frame.loc[ratios.index].assign(held_out_risk=np.mean(risks, axis=0))
    results = {"coefficients": coefficients.assign(n=len(y)), "metrics": metrics, "predictions": predictions}
    facts = {"penalty": fit.penalty, "rows": len(y), "dropped": {"missing value": left_out}, "ratios": list(ratios)}
    return Findings(tables, results, ("coefficients", "accuracy"), facts)


def _only_table(data: list[Path]) -> Path:
    files = [path for path in files_under(data) if not path.name.startswith((".", "~"))]
    if len(files) != 1:
        raise InputError(f"The ratios study reads one table, and `data` holds {len(files)} files. Name the table.")
    return files[0]


def _complete_rows(frame: pd.DataFrame, options: RatioOptions) -> tuple[pd.DataFrame, pd.Series, np.ndarray]:
    outcome = binary(frame[column(frame, options.outcome)])
    firm = column(frame, options.firm) if options.firm else "firm_id" if "firm_id" in frame else None
    others = frame.drop(columns=[outcome.name, firm, "year"], errors="ignore")
    # A column with a stray word among its numbers is kept, so that the word gets reported.
    numeric = [name for name in others if pd.to_numeric(others[name], errors="coerce").notna().mean() > 0.5]
    names = columns(others, options.ratios) if options.ratios else numeric
    if not names or comb(len(names) + options.degree, options.degree) > MAX_TERMS:
        raise InputError(f"{len(names)} ratios at degree {options.degree} will not do: 1 to {MAX_TERMS} terms fit.")
    ratios = pd.DataFrame({name: quantity(frame[name]) for name in names})
    firms = frame[firm] if firm else pd.Series(frame.index, frame.index)
    keep = ratios.notna().all(axis=1) & outcome.notna() & firms.notna()
    fewest = min(firms[keep & (outcome == value)].nunique() for value in (0, 1))
    if fewest < 2 * options.folds:
        raise InputError(
            f"Too few firms: {options.folds} nested folds need {2 * options.folds} of each kind with every ratio, "
            f"and one kind has {fewest}. Add firms, or lower `folds`."
        )
    return ratios[keep], outcome[keep], pd.factorize(firms[keep])[0]


def _metrics(y: np.ndarray, risks: list[np.ndarray], fitted_log_odds: np.ndarray) -> pd.DataFrame:
    def measure(risk: np.ndarray) -> dict[str, float]:
        counts = confusion(y, risk > 0.5)
        rates = {name: getattr(counts, name) for name in ("accuracy", "recall", "f1", "recall_macro", "f1_macro")}
        return {"auc": auc(y, risk), **rates, "brier": brier(y, risk)}

    nested = pd.DataFrame(map(measure, risks))
    rows = [
        {"classifier": "nested cross-validation", "feature_set": "ratios", **nested.mean()}
        | {"accuracy_sd": nested["accuracy"].std()},
        {"classifier": "fit to all rows", "feature_set": "ratios", **measure(expit(fitted_log_odds))},
        {"classifier": "always the commoner outcome", "feature_set": "naive", **measure(np.full(len(y), y.mean()))},
    ]
    return pd.DataFrame(rows)


def _coefficients(fit: PenalisedLogit, names: list[str]) -> pd.DataFrame:
    terms = [*fit.terms.get_feature_names_out(names), INTERCEPT]
    return pd.DataFrame({"model": "l2", "term": terms, "coef": [*fit.coef, fit.intercept], "penalty": fit.penalty})
