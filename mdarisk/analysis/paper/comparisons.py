"""Classifiers by feature set: the tables and the figures."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from mdarisk.analysis.paper.figures import figure
from mdarisk.analysis.paper.tables import STARS_NOTE, PaperTable, cell, starred
from mdarisk.analysis.scores import declared_scores
from mdarisk.files import PathLike
from mdarisk.plural import counted
from mdarisk.predict.baselines import NAIVE, NAIVE_LABELS, PUBLISHED
from mdarisk.predict.classifiers import CLASSIFIERS
from mdarisk.predict.comparison import APART, GAIN, KEY, Comparison
from mdarisk.predict.metrics import Ranking
from mdarisk.tables.outcomes import known_column
from mdarisk.tables.variables import few_of

_LABELS = {name: kind.label for name, kind in CLASSIFIERS.items()} | NAIVE_LABELS
_LABELS |= {score.name: score.title("en") for score in declared_scores()}
_BOOTSTRAP = "Intervals are 95%, from {:,} bootstrap samples of the test firms."


def comparison_tables(found: Comparison) -> list[PaperTable]:
    gains = [_gains_table(found)] if len(found.gains) else []
    return [_performance_table(found), _ranking_table(found), *gains, _years_table(found)]


def _performance_table(found: Comparison) -> PaperTable:
    header = ["AUC", "Accuracy", "Recall", "F1", "Macro recall", "Macro F1"]
    columns = found.metrics[["auc", "accuracy", "recall", "f1", "recall_macro", "f1_macro"]].set_axis(header, axis=1)
    notes = [*_set_notes(found), "Recall and F1 are the positive class's. The macro ones average both classes."]
    notes += _method_notes(found)
    title = f"Out-of-time prediction of {found.rows.outcome}"
    return PaperTable(
        "performance", title, _by_model(found.metrics, columns), notes, digits=4, footer=_baselines(found)
    )


def _ranking_table(found: Comparison) -> PaperTable:
    metrics = found.metrics
    columns = {
        "AUC interval": _intervals(metrics["auc_low"], metrics["auc_high"], 3),
        "AUC, new": metrics["auc_new"],
        "AP": metrics["average_precision"],
        "Prec. at k": metrics["precision_at_k"],
        "Recall at k": metrics["recall_at_k"],
        "NDCG at k": metrics["ndcg_at_k"],
        "Brier": metrics["brier"],
    }
    notes = [
        f"AP is average precision, and k is {found.k:,}. A lower Brier score is better.",
        "AUC, new: among firms with no positive before the test years, so no case spans training and test.",
        _BOOTSTRAP.format(found.options.bootstrap),
    ]
    return PaperTable(
        "ranking", "Ranking and calibration", _by_model(metrics, columns), notes, footer=_baselines(found)
    )


def _gains_table(found: Comparison) -> PaperTable:
    auc, accuracy = (_gains(found, metric) for metric in ("auc", "accuracy"))
    columns = {
        "AUC gain": [starred(round(gain, 2), p, 2) for gain, p in zip(auc["gain"], auc["p"], strict=True)],
        "AUC interval": _intervals(auc["ci_low"], auc["ci_high"], 2),
        "Firms apart": auc["gain_apart"].round(2),
        "Apart interval": _intervals(auc["apart_low"], auc["apart_high"], 2),
        "Accuracy gain": accuracy["gain"].round(2),
        "Accuracy interval": _intervals(accuracy["ci_low"], accuracy["ci_high"], 2),
    }
    notes = [
        f"Gains are in percentage points. {_BOOTSTRAP.format(found.options.bootstrap)}",
        "Firms apart: the AUC gain on the same test rows, by models that never saw the row's firm.",
        f"Stars go only to a gain that holds there too, and follow the weaker of the two tests. {STARS_NOTE}",
    ]
    return PaperTable("gains", f"Gains over {found.baseline}", _by_model(auc, columns), notes, digits=2)


def _years_table(found: Comparison) -> PaperTable:
    """A line for each test year and feature set. Published scores have no set, so they stand on the year's first."""
    rows = []
    for year, models in found.years.groupby("year"):
        aucs = models.set_index(KEY)["auc"]
        once = {"Year": str(year), "Rows": models["n_test"].iloc[0], "Positives": models["positives"].iloc[0]}
        scores = {_LABELS[name]: aucs.get((name, PUBLISHED)) for name in found.rows.scores}
        for label in found.sets:
            line = {"Features": label} | {_LABELS[name]: aucs.get((name, label)) for name in found.options.classifiers}
            rows.append(once | line | scores if label == found.baseline else line)
    note = "A year with few positives has a rough AUC, and one with a single class has none."
    return PaperTable("years", "AUC by test year", pd.DataFrame(rows, dtype=object), [note])


def _baselines(found: Comparison) -> int:
    return int(found.metrics["feature_set"].isin([NAIVE, PUBLISHED]).sum())


def _set_notes(found: Comparison) -> Iterator[str]:
    """The baseline's variables in full, and what each later set has besides."""
    base = list(found.sets[found.baseline])
    yield f"The variables of '{found.baseline}' are {', '.join(base)}."
    for label, names in list(found.sets.items())[1:]:
        added = [name for name in names if name not in base]
        if not set(base) <= set(names):
            yield f"'{label}' has {_listed(list(names))}."
        elif added:
            yield f"'{label}' adds {_listed(added)}."
    if len(found.rows.scores.columns):
        yield "Published scores rank as their authors meant. The training rows set only their probabilities and cut."


def _listed(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= 12 else few_of(names)


def draw_gains(found: Comparison, folder: PathLike, name: str, notice: str) -> None:
    """Bars of each set's gain in AUC and in accuracy, with their intervals. It needs two or more feature sets."""
    later, classifiers = list(found.sets)[1:], found.options.classifiers
    width = 0.8 / len(later)
    panels = {"AUC": ("auc", GAIN), "AUC, firms kept apart": ("auc", APART), "Accuracy": ("accuracy", GAIN)}
    with figure(folder, name, (13, 3.8), notice) as canvas:
        canvas.suptitle(f"Gains over {found.baseline}, with 95% intervals")
        for axes, title in zip(canvas.subplots(1, 3, sharey=True), panels, strict=True):
            metric, (gain, low, high) = panels[title]
            gains, bars = _gains(found, metric), []
            for at, feature_set in enumerate(later):
                rows = gains[gains["feature_set"] == feature_set].set_index("classifier").reindex(classifiers)
                places = np.arange(len(classifiers)) - 0.4 + (at + 0.5) * width
                bars.append(axes.bar(places, rows[gain], 0.9 * width, color=f"C{at + 1}"))
                axes.vlines(places, rows[low], rows[high], color="black", linewidth=0.8)
            axes.axhline(0, color="black", linewidth=0.6)
            axes.set_xticks(range(len(classifiers)), [_LABELS[kind].replace(" ", "\n") for kind in classifiers])
            axes.set(title=title, ylabel="Percentage points")
        canvas.legend(bars, later, loc="outside right center")


def draw_roc(found: Comparison, folder: PathLike, notice: str) -> None:
    """A panel for each classifier. Curves are averaged over the seeds, so their areas are the table's AUCs."""
    classifiers, rates = found.options.classifiers, np.linspace(0, 1, 401)
    across, down = min(len(classifiers), 3), -(-len(classifiers) // 3)
    past = found.metrics.set_index(KEY).loc["offended_last_year", NAIVE]
    with figure(folder, "roc", (2.7 * across + 2, 2.6 * down + 0.3), notice) as canvas:
        marks: dict[str, Any] = {}
        for at, classifier in enumerate(classifiers, start=1):
            axes = canvas.add_subplot(down, across, at)
            axes.plot([0, 1], [0, 1], color="#999999", linewidth=0.6, linestyle="--")
            for colour, label in enumerate(found.sets):
                if runs := found.fitted.get((classifier, label)):
                    curves = [np.interp(rates, *Ranking.of(found.y, run.probability).roc) for run in runs]
                    curve = np.mean(curves, axis=0)
                    (marks[label],) = axes.plot([0, *rates], [0, *curve], color=f"C{colour}", linewidth=1.1)
            (point,) = axes.plot(1 + past["recall"] - 2 * past["recall_macro"], past["recall"], "kx")
            axes.set(title=_LABELS[classifier], xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
            axes.set_xlabel("False positive rate" if at + across > len(classifiers) else "")
            axes.set_ylabel("True positive rate" if (at - 1) % across == 0 else "")
        canvas.legend([*marks.values(), point], [*marks, _LABELS["offended_last_year"]], loc="outside right center")


def _gains(found: Comparison, metric: str) -> pd.DataFrame:
    gains = found.gains[found.gains["metric"] == metric].reset_index(drop=True)
    gains[[*GAIN, *APART]] *= 100
    return gains


def _intervals(lows: Iterable[float], highs: Iterable[float], digits: int) -> list[str]:
    pairs = [[cell(round(end, digits), digits) for end in pair] for pair in zip(lows, highs, strict=True)]
    return [f"[{low}, {high}]" if low else "" for low, high in pairs]


def _by_model(table: pd.DataFrame, columns: dict[str, Any]) -> pd.DataFrame:
    models = table["classifier"].map(_LABELS).mask(table["classifier"].duplicated(), "")
    return pd.DataFrame({"Model": models, "Features": table["feature_set"], **columns})


def _method_notes(found: Comparison) -> Iterator[str]:
    first, options, years = found.splits[0], found.options, found.rows.keys["year"]

    def span(rows: np.ndarray) -> str:
        ends = dict.fromkeys(years.iloc[rows].agg(["min", "max"]))
        return f"{'-'.join(map(str, ends))} ({len(rows):,} rows, {found.rows.y[rows].sum():,} positive)"

    refits = ", refitting before each test year" if len(found.splits) > 1 else ""
    if options.training_years:
        refits += f", on a window of {options.training_years} years"
    yield f"Trained on {span(first.train)} and tested on {span(found.test)}{refits}."
    if first.withheld:
        withheld = counted(first.withheld, "earlier row was", "earlier rows were")
        yield f"{withheld} not trained on: the outcome was open on {first.date:%Y-%m-%d}."
    if not found.rows.declared:
        dates = known_column(found.rows.outcome)
        yield f"There is no column {dates}, so each outcome is taken as known with its own report."
    seeds = f"Means of {options.seeds} seeds" if options.seeds > 1 else "One seed"
    yield f"{seeds}, {'with SMOTE on the training rows' if options.smote else 'without SMOTE'}."
    if options.smote and "rusboost" in options.classifiers:
        yield "RUSBoost undersamples in place of SMOTE."
    for label, counts in (("Rows dropped", found.rows.dropped), ("Missing values imputed", found.rows.imputed)):
        if counts:
            yield f"{label}: {few_of(f'{what} ({count:,})' for what, count in counts.items())}."
    if options.winsorize:
        yield f"Continuous features are winsorised at {100 * options.winsorize:g}% of each tail of the training rows."
    yield f"Offended last year is {found.rows.past_source}."
    if found.approximations:
        listed = "; ".join(f"{_LABELS[name]}, {how}" for name, how in found.approximations.items())
        yield f"Approximations: {listed}."
    yield from found.cautions
