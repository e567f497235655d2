"""The figures of the bankruptcy study."""

from collections.abc import Sequence

import pandas as pd
from matplotlib.figure import Figure

from mdarisk.analysis.holdout import Holdout
from mdarisk.analysis.paper.bankruptcy import GROUPS
from mdarisk.analysis.paper.figures import COLOURS, figure
from mdarisk.files import PathLike
from mdarisk.predict.metrics import Ranking


def draw_all(
    sample: pd.DataFrame,
    tests: pd.DataFrame,
    paths: pd.DataFrame,
    fits: Sequence[Holdout],
    *,
    folder: PathLike,
    notice: str,
) -> None:
    words = list(tests.index)
    side = 2.5 + 0.22 * len(words)
    with figure(folder, "bankruptcies", (6, 3), notice) as canvas:
        _by_year(canvas, sample.loc[sample["Bankrupt"] == 1, "year"])
    with figure(folder, "paths", (11.5, 0.6 + 1.5 * -(-len(words) // 5)), notice) as canvas:
        _paths(canvas, paths, words)
    with figure(folder, "correlations", (side + 1, side), notice) as canvas:
        _correlations(canvas, sample[words].astype(float).corr())
    with figure(folder, "welch", (6, side - 1), notice) as canvas:
        _tests(canvas, tests["t"].dropna().sort_values())
    with figure(folder, "roc", (9, 4.6), notice) as canvas:
        _curves(canvas, fits)


def _by_year(canvas: Figure, years: pd.Series) -> None:
    axes = canvas.subplots(subplot_kw={"xlabel": "Fiscal year of the last filing", "ylabel": "Bankrupt firms"})
    counts = years.astype(int).value_counts()
    axes.bar(counts.index, counts)
    axes.locator_params(integer=True)


def _paths(canvas: Figure, paths: pd.DataFrame, words: list[str]) -> None:
    for at, name in enumerate(words, 1):
        axes = canvas.add_subplot(-(-len(words) // 5), min(5, len(words)), at, title=name, xticks=range(-5, 1))
        for group, means in paths[name].groupby(level=0):
            axes.plot(
                -means.index.get_level_values(1), means, marker=".", color=COLOURS[int(group)], label=GROUPS[group]
            )
    canvas.suptitle("Means, by years before the last filing")
    canvas.legend(*axes.get_legend_handles_labels(), loc="outside upper right", ncols=2)


def _correlations(canvas: Figure, r: pd.DataFrame) -> None:
    axes = canvas.subplots(subplot_kw={"title": "Pearson correlations"})
    canvas.colorbar(axes.imshow(r, vmin=-1, vmax=1, cmap="RdBu_r"), shrink=0.6)
    axes.set_xticks(range(len(r)), r.columns, rotation=90)
    axes.set_yticks(range(len(r)), r.index)


def _tests(canvas: Figure, t: pd.Series) -> None:
    axes = canvas.subplots(subplot_kw={"xlabel": "Welch's t, bankrupt minus healthy (dotted: ±1.96)"})
    axes.barh(t.index, t, color=[COLOURS[value > 0] for value in t])
    axes.margins(y=0.01)
    for limit in (-1.96, 1.96):
        axes.axvline(limit, color="grey", linestyle=":")


def _curves(canvas: Figure, fits: Sequence[Holdout]) -> None:
    splits, models = list(dict.fromkeys(fit.split for fit in fits)), list(dict.fromkeys(fit.name for fit in fits))
    for at, split in enumerate(splits, 1):
        labels = {"xlabel": "Healthy filings flagged", "ylabel": "Bankruptcies caught"}
        axes = canvas.add_subplot(1, len(splits), at, title=f"Test filings, {split} split", **labels)
        axes.plot([0, 1], [0, 1], color="grey", linestyle=":")
        for fit in (fit for fit in fits if fit.split == split):
            ranking = Ranking.of(fit.y, fit.risk)
            label = f"{fit.name} ({ranking.auc:.2f})"
            axes.plot(*ranking.roc, color=COLOURS[models.index(fit.name)], linewidth=1.2, label=label)
        axes.legend(loc="lower right", title="Model (AUC)")
