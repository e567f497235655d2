"""Every classifier on every feature set, with every seed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from mdarisk.parallel import Workers
from mdarisk.predict.fitting import Forecast, Trial, joined, run_trial
from mdarisk.predict.labelled import Labelled
from mdarisk.predict.options import CompareOptions
from mdarisk.predict.prepare import prepare
from mdarisk.predict.splits import Split
from mdarisk.progress import progress

Sets = Mapping[str, Sequence[str]]
Forecasts = dict[tuple[str, str], list[Forecast]]
"""For each classifier and feature set, one forecast a seed, over the test rows of all splits in order."""


def run_grid(
    rows: Labelled, splits: Sequence[Split], sets: Sets, options: CompareOptions, workers: Workers
) -> Forecasts:
    cells = list(product(splits, sets, range(options.seeds)))
    parts: dict[tuple[str, str, int], list[Forecast]] = defaultdict(list)
    with progress("Fitting", len(cells)) as advance:
        results = workers.map(run_trial, _trials(rows, splits, sets, options))
        for (_, label, seed), found in zip(cells, results, strict=True):
            for classifier, forecast in found.items():
                parts[classifier, label, seed].append(forecast)
            advance(detail=label)
    return {
        (classifier, label): [joined(parts[classifier, label, seed]) for seed in range(options.seeds)]
        for classifier, label in product(options.classifiers, sets)
    }


def _trials(rows: Labelled, splits: Sequence[Split], sets: Sets, options: CompareOptions) -> Iterator[Trial]:
    for split, columns in product(splits, sets.values()):
        x = rows.x[list(columns)]
        train, test, continuous = prepare(x.iloc[split.train], x.iloc[split.test], options.winsorize)
        for seed in range(options.seeds):
            yield Trial(train, rows.y[split.train], test, continuous, seed, options)
