"""Failure from accounting ratios: an L2 logit, with its penalty and its accuracy found by nested cross-validation."""

from math import comb
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from mdarisk.accounts import FIGURES
from mdarisk.analysis.inputs import exact_copies, is_counter
from mdarisk.analysis.paper.descriptives import descriptives_table
from mdarisk.analysis.paper.figures import figure
from mdarisk.analysis.paper.labels import Labels, printed
from mdarisk.analysis.paper.tables import PaperTable
from mdarisk.errors import InputError
from mdarisk.measures.ratios import distress
from mdarisk.measures.ratios.books import Books
from mdarisk.predict.labelled import timing
from mdarisk.predict.metrics import evaluate
from mdarisk.predict.penalised import Search
from mdarisk.predict.splits import time_split
from mdarisk.stats.design import INTERCEPT
from mdarisk.stats.expressions import Reader, columns_in
from mdarisk.study.designs.findings import Findings, Material
from mdarisk.study.designs.options import RatioOptions
from mdarisk.study.ledger import files_under
from mdarisk.tables import column, find, read_table
from mdarisk.tables.outcomes import declared, known_column, outcome_of
from mdarisk.tables.variables import binary, is_code, quantity, winsor_limits, winsor_note

MAX_TERMS = 1000
# What Altman's, Ohlson's and Zmijewski's scores are made of, by the distress model's names for them.
STANDARD = {
    "size": "Log of assets",
    "leverage": "Liabilities / assets",
    "return": "Net income / assets",
    "operating_return": "EBIT / assets",
    "retained": "Retained earnings / assets",
    "working_capital": "Working capital / assets",
    "current_ratio": "Current ratio",
    "turnover": "Asset turnover",
    "market_leverage": "Market leverage",
}
LEAST_COVERAGE = 0.8


def of_table(data: list[Path], options: RatioOptions, folder: Path, notice: str) -> Findings:
    return _analyse(read_table(_only_table(data), ids=filter(None, [options.firm])), options, folder, notice)


def of_reports(material: Material, reports: pd.DataFrame, options: RatioOptions) -> Findings:
    """The panel's outcomes, and the figures that each of its `reports` prints.

    A table's figure of the same name is left out. It may be in millions, and a ratio must not mix two units.
    """
    frame = material.panel
    figures = reports.filter([*FIGURES, "currency"]).loc[frame["row"]].set_axis(frame.index)
    if "assets" in figures and figures["assets"].count():
        figures = figures.drop(columns="Top1", errors="ignore")
        frame = frame.drop(columns=list(figures), errors="ignore").join(figures).copy()  # in one piece
    findings = _analyse(frame, options, material.folder, material.notice, from_figures=True)
    findings.tables.insert(0, material.sample_table())
    return findings


def _analyse(
    frame: pd.DataFrame, options: RatioOptions, folder: Path, notice: str, *, from_figures: bool = False
) -> Findings:
    ratios, outcome, firms, dropped = _complete_rows(frame, options, from_figures)
    x, y = ratios.to_numpy(), outcome.to_numpy(int)
    search = Search(options.penalties, options.degree, options.folds, options.winsorize)
    losses = pd.concat([search.losses(x, y, firms, seed) for seed in range(options.repeats)], axis=1).mean(axis=1)
    fit = next(search.path(x, y, [losses.idxmin()]))
    risks = [search.nested(x, y, firms, seed) for seed in range(options.repeats)]

    with figure(folder, "penalty", (5, 3.2), notice) as canvas:
        axes = canvas.subplots(subplot_kw={"xscale": "log", "xlabel": "Penalty λ", "ylabel": "Held-out log loss"})
        axes.plot(losses.index, losses, marker="o")
        axes.xaxis.set(major_formatter="{x:g}", minor_formatter="")
        axes.axvline(fit.penalty, color="grey", linestyle=":")

    later, split_note = _later_years(frame.loc[ratios.index], outcome, search, x, firms)
    nested = _measure("nested cross-validation", y, risks)
    fitted = _measure("fit to all rows", y, [expit(fit.log_odds(x))])
    naive = _measure("always the commoner outcome", y, [np.full(len(y), y.mean())], "naive")
    metrics = pd.DataFrame([*later, nested, fitted, naive])
    terms = [*fit.terms.get_feature_names_out(list(ratios)), INTERCEPT]
    coefficients = pd.DataFrame(
        {"model": "l2", "term": terms, "coef": [*fit.coef, fit.intercept], "penalty": fit.penalty}
    )
    left_out = " ".join(f"{count:,} more {why}." for why, count in dropped.items() if count)
    notes = [
        f"{len(y):,} rows, {y.sum():,} of them failures. {left_out}".strip(),
        f"Nested: {options.folds} folds in {options.folds}, the mean of {options.repeats} shuffles, cut at 0.5. "
        "The fit to all rows is scored on the rows that it saw, so it flatters.",
    ]
    winsorized = winsor_note(list(winsor_limits(ratios, options.winsorize)), options.winsorize)
    header = ["Model", "Accuracy", "SD over shuffles", "Recall", "F1", "AUC", "Brier"]
    shown = metrics[["classifier", "accuracy", "accuracy_sd", "recall", "f1", "auc", "brier"]].set_axis(header, axis=1)
    tables = [
        descriptives_table(pd.concat([outcome, ratios.rename(columns=printed)], axis=1)),
        PaperTable(
            "coefficients",
            f"L2 logit of {outcome.name} on standardised ratios, λ = {fit.penalty:g}",
            pd.DataFrame({"Term": [*map(printed, terms[:-1]), "Constant"], "Coefficient": coefficients["coef"]}),
            ["The intercept is not penalised. Penalised coefficients have no valid standard errors."],
        ).noting(winsorized),
        PaperTable("accuracy", "Accuracy", shown, notes).noting(split_note, winsorized),
    ]
    predictions = frame.loc[ratios.index].assign(held_out_risk=np.mean(risks, axis=0))
    results = {"coefficients": coefficients.assign(n=len(y)), "metrics": metrics, "predictions": predictions}
    facts = {"penalty": fit.penalty, "rows": len(y), "dropped": dropped, "ratios": list(ratios)}
    labels = Labels.of(options.labels, frame.assign(**ratios))
    return Findings(tables, results, ("coefficients", "accuracy"), facts, str(outcome.name), labels)


def _only_table(data: list[Path]) -> Path:
    files = [path for path in files_under(data) if not path.name.startswith((".", "~"))]
    if len(files) != 1:
        raise InputError(f"The ratios study reads one table, and `data` holds {len(files)} files. Name the table.")
    return files[0]


def _ratios(frame: pd.DataFrame, options: RatioOptions, keys: list[str | None], from_figures: bool) -> pd.DataFrame:
    """Those that the user names or writes. Or else the columns of numbers, unless they are only amounts of money."""
    others = frame.drop(columns=[*keys, "year", *declared(frame)], errors="ignore").select_dtypes(exclude="datetime")
    if options.ratios:
        reader = Reader(frame, keys[1], find(frame, "year"))
        trees = list(map(reader.parse, options.ratios))
        if barred := [name for tree in trees for name in columns_in(tree) if name not in others]:
            raise InputError(f"'{barred[0]}' is an outcome, a date or the firm, so it cannot be in a ratio.")
        return pd.DataFrame({values.name: quantity(values) for values in map(reader.values, trees)})
    # A column with a stray word among its numbers is kept, so that the word gets reported.
    numeric = [name for name in others if pd.to_numeric(others[name], errors="coerce").notna().mean() > 0.5]
    numeric = [name for name in numeric if not is_code(others[name]) and not is_counter(others[name])]
    if from_figures or ("assets" in numeric and set(numeric) <= set(FIGURES)):
        return _standard_ratios(frame)
    return pd.DataFrame({name: quantity(frame[name]) for name in numeric}, frame.index)


def _standard_ratios(frame: pd.DataFrame) -> pd.DataFrame:
    """Those that at least four in five of the rows with a balance sheet have."""
    books = Books.of(frame)
    found = distress.ratios(books)
    table = pd.DataFrame({title: quantity(found[name].values) for name, title in STANDARD.items()})
    table = table.loc[:, table[books.figures["assets"].notna()].notna().mean() >= LEAST_COVERAGE]
    if table.columns.empty:
        raise InputError("No report gives its total assets, so there is no ratio. Give whole reports, or a table.")
    return table


def _complete_rows(
    frame: pd.DataFrame, options: RatioOptions, from_figures: bool
) -> tuple[pd.DataFrame, pd.Series, np.ndarray, dict[str, int]]:
    outcome = binary(frame[column(frame, options.outcome or find(frame, "FAIL", "Bankrupt") or "FAIL")])
    firm = column(frame, options.firm) if options.firm else "firm_id" if "firm_id" in frame else None
    ratios = _ratios(frame, options, [str(outcome.name), firm], from_figures)
    count = len(ratios.columns)
    if not count or comb(count + options.degree, options.degree) > MAX_TERMS:
        raise InputError(f"{count} ratios at degree {options.degree} will not do: 1 to {MAX_TERMS} terms fit.")
    firms = frame[firm] if firm else pd.Series(frame.index, frame.index)
    keep = ratios.notna().all(axis=1) & outcome.notna() & firms.notna()
    # Rows that name no firm and hold only flags or counts may well be alike.
    copies = keep & exact_copies(frame) & bool(firm or (ratios % 1 > 0).any(axis=None))
    dropped = {"lack a value": int((~keep).sum()), "are exact copies": int(copies.sum())}
    keep &= ~copies
    fewest = min(firms[keep & (outcome == value)].nunique() for value in (0, 1))
    if fewest < 2 * options.folds:
        raise InputError(
            f"Too few firms: {options.folds} nested folds need {2 * options.folds} of each kind with every ratio, "
            f"and one kind has {fewest}. Of the {outcome.count():,} rows with an outcome, "
            f"{(outcome.notna() & ratios.isna().any(axis=1)).sum():,} lack a ratio. "
            "Add firms, name fewer `ratios`, or lower `folds`."
        )
    return ratios[keep], outcome[keep], pd.factorize(firms[keep])[0], dropped


def _later_years(
    frame: pd.DataFrame, outcome: pd.Series, search: Search, x: np.ndarray, firms: np.ndarray
) -> tuple[list[pd.Series], str]:
    """Folds mix the years. Where the table has several, this is the forecast, with its note."""
    if "year" not in frame or frame["year"].nunique() < 2 or frame["year"].hasnans:
        return [], ""
    y, name = outcome.to_numpy(int), str(outcome.name)
    try:
        split = time_split(timing(frame, name))
    except InputError as error:
        return [], f"There is no test on later years. {error}"
    train, test = split.train, split.test
    if min(len(np.unique(firms[train][y[train] == value])) for value in (0, 1)) < search.folds:
        return [], "There is no test on later years: the earlier ones have too few firms of one kind."
    risk = expit(search.fit(x[train], y[train], firms[train], 0).log_odds(x[test]))
    note = f"Only the first row is a forecast: of {split.first_test_year} on, from outcomes known by then."
    if outcome_of(frame, name) is None:
        note += f" There is no column {known_column(name)}, so each outcome is taken as known with its own report."
    return [_measure("later years", y[test], [risk])], note


def _measure(name: str, y: np.ndarray, risks: list[np.ndarray], feature_set: str = "ratios") -> pd.Series:
    """A row of metrics, averaged over the `risks` of each shuffle."""
    runs = pd.DataFrame(evaluate(y, risk, risk > 0.5, k=1) for risk in risks)
    means = runs[["auc", "accuracy", "recall", "f1", "recall_macro", "f1_macro", "brier"]].mean()
    return pd.Series({"classifier": name, "feature_set": feature_set, **means, "accuracy_sd": runs["accuracy"].std()})
