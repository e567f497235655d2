"""The bankruptcy paper: do the words of a firm's last 10-K give it away? A balanced sample, and seven logits."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations

import numpy as np
import pandas as pd

from mdarisk.analysis.holdout import Holdout
from mdarisk.analysis.paper import bankruptcy as layout
from mdarisk.analysis.paper import bankruptcy_figures as figures
from mdarisk.analysis.paper.bankruptcy import by_reason
from mdarisk.analysis.paper.descriptives import correlations_table
from mdarisk.analysis.paper.labels import Labels
from mdarisk.analysis.specification import Specification
from mdarisk.errors import InputError, RunStopped, warn
from mdarisk.measures import LIWC_VARIABLES
from mdarisk.plural import counted
from mdarisk.predict.labelled import timing
from mdarisk.predict.splits import Split, time_split
from mdarisk.stats.descriptives import welch
from mdarisk.stats.result import likelihood_ratio
from mdarisk.stats.sample import NotEstimable
from mdarisk.study.designs.findings import Findings, Material, needed
from mdarisk.study.designs.options import BankruptcyOptions
from mdarisk.study.designs.regressions import RegressionTables

OUTCOME = "Bankrupt"
FEWEST_BANKRUPTCIES = 10
_COMBINED = (("LIWC", "Stress"), ("LM", "Stress"), ("LIWC", "LM", "Stress"))


def analyse(material: Material, options: BankruptcyOptions) -> Findings:
    needed(
        material.panel, OUTCOME, "Add a table of bankruptcies to `data`, and check that it covers the reports' years."
    )
    sets = _variables(material)
    words = list(dict.fromkeys(name for names in sets.values() for name in names))
    filings = _with_history(material.panel).dropna(subset=words)
    if "AlreadyBankrupt" in filings:
        filings = filings[filings["AlreadyBankrupt"] != 1]
    sample = matched_sample(filings, options.seed)
    samples = {"random": sample, "time": matched_sample(filings, options.seed, hindsight=False)}
    splits = dict(_splits(samples, options))
    fits, failures = _fit_all(samples, sets, splits, options)

    tests = welch(*(sample.loc[sample[OUTCOME] == value, words] for value in (1, 0)))
    paths = _paths(filings, words)
    counts = sample[OUTCOME].value_counts()
    design = (
        f"The last filings of {counts[1]:,} bankrupt firms, and {counts[0]:,} random healthy filings "
        f"(seed {options.seed}). Bankruptcy is far rarer than here, so these are no real-world probabilities."
    )
    tables = [
        material.sample_table(),
        layout.means_table(filings, words, "EverBankrupt"),
        layout.welch_table(tests).noting(design),
        *(
            correlations_table(sample[names]).called(f"correlations_{name.lower()}", f"Correlations: {name}")
            for name, names in sets.items()
            if name in ("LIWC", "LIWC-style", "LM_Stress")
        ),
        layout.paths_table(paths),
        *(layout.coefficients_table(fit) for fit in fits if fit.split == "random"),
        *(
            layout.comparison_table(fits, name, split, failures).noting(design, material.rule(OUTCOME))
            for name, split in splits.items()
        ),
        layout.ratio_tests_table(list(_ratio_tests(fits))),
        layout.confusion_table(fits),
    ]
    figures.draw_all(sample, tests, paths, fits, folder=material.folder, notice=material.notice)
    results = {
        "coefficients": pd.concat(fit.coefficients() for fit in fits),
        "metrics": pd.DataFrame(fit.metrics() for fit in fits),
        "predictions": pd.concat(fit.predictions(samples[fit.split]) for fit in fits),
    }
    facts = {"predicted": OUTCOME, "bankrupt": int(counts[1]), "healthy": int(counts[0]), "variables": sets}
    facts |= {
        "dropped": {"a measure is missing, or filed after a bankruptcy": len(material.panel) - len(filings)},
        "not_fitted": failures,
    }
    labels = Labels.of(options.labels, material.panel)
    findings = Findings(tables, results, ("sample", "models_time", "models_random"), facts, OUTCOME, labels)
    if options.tables:
        RegressionTables.of(material, findings).add_own(options.tables, Specification(y=OUTCOME, se=options.se))
    return findings


def matched_sample(filings: pd.DataFrame, seed: int, *, hindsight: bool = True) -> pd.DataFrame:
    """Each bankrupt firm's last filing before the event, and as many filings of firms that never went bankrupt.

    Nobody knows at the time which firms never will. Without `hindsight`, any filing that its firm outlived will do.
    """
    filings = filings.sort_values(["firm_id", "year"])
    cases = filings[filings[OUTCOME] == 1].groupby("firm_id").tail(1)
    healthy = filings[filings[OUTCOME] == 0]
    if hindsight:
        healthy = healthy[healthy["EverBankrupt"] == 0]
    if min(len(cases), len(healthy)) < FEWEST_BANKRUPTCIES:
        raise RunStopped(
            f"Too few filings: {counted(len(cases), 'bankrupt firm')} "
            f"and {counted(len(healthy), 'filing')} of healthy ones, where the "
            f"design needs {FEWEST_BANKRUPTCIES} of each. Check that the firm ids of the reports and the events match."
        )
    if hindsight and len(healthy) < len(cases):
        warn(f"Only {len(healthy):,} filings are of healthy firms, against {len(cases):,} bankruptcies. All are used.")
    return pd.concat([cases, healthy.sample(min(len(cases), len(healthy)), random_state=seed)], ignore_index=True)


def _variables(material: Material) -> dict[str, list[str]]:
    """The paper's six models, as far as their lexicons were measured, the agents' tone, and the user's own measures."""

    def first(*candidates: list[str]) -> list[str]:
        return next(filter(None, map(material.present, candidates)), [])

    stress = ("debt", "distress", "restructure", "healthy")
    sets = {
        "LIWC": first(*([f"{source}_{name}" for name in LIWC_VARIABLES] for source in ("liwc", "liwc_style"))),
        "LM": first(["lm_negative", "lm_positive", "lm_uncertainty"]),
        "Stress": first(*([f"{source}_{name}" for name in stress] for source in ("stress", "stress_paper"))),
    }
    if absent := [name for name, names in sets.items() if not names]:
        warn(f"The features have no {' or '.join(absent)} columns, so the models that need them are left out.")
    for parts in _COMBINED:
        if all(sets[part] for part in parts):
            sets["_".join(parts)] = [name for part in parts for name in sets[part]]
    sets["MultiSenti"] = material.present(["avg_sentiment_score"])
    sets["Own"] = material.usual(material.own_measures, OUTCOME)
    if not any(sets.values()):
        raise InputError("There is no text measure to fit. Set `lexicon` to stress, lm and liwc.")
    liwc = "LIWC-style" if any(name.startswith("liwc_style") for name in sets["LIWC"]) else "LIWC"
    return {name.replace("LIWC", liwc): names for name, names in sets.items() if names}


def _with_history(panel: pd.DataFrame) -> pd.DataFrame:
    """A table of events gives these columns. Where the user gave the outcome itself, they follow from it."""
    if "EverBankrupt" in panel and panel["EverBankrupt"].notna().any():
        return panel
    last = panel["year"].where(panel[OUTCOME] == 1).groupby(panel["firm_id"]).transform("max")
    return panel.assign(EverBankrupt=last.notna().astype(int), YearsToBankruptcy=last - panel["year"] + 1)


def _splits(samples: dict[str, pd.DataFrame], options: BankruptcyOptions) -> Iterator[tuple[str, Split]]:
    sample = samples["random"]
    test = sample.groupby(OUTCOME).sample(frac=options.test_share, random_state=options.seed).index
    if not 0 < len(test) < len(sample):
        raise InputError(f"A test_share of {options.test_share:g} leaves no filing on one side. Try 0.2.")
    yield "random", Split(np.setdiff1d(sample.index, test), np.sort(test), 0)
    try:
        yield "time", time_split(timing(samples["time"], OUTCOME))
    except InputError as error:
        warn(f"There is no time split. {error}")


def _fit_all(
    samples: dict[str, pd.DataFrame], sets: dict[str, list[str]], splits: dict[str, Split], options: BankruptcyOptions
) -> tuple[list[Holdout], dict[str, dict[str, str]]]:
    fits: list[Holdout] = []
    failures: dict[str, dict[str, str]] = {name: {} for name in splits}
    for split_name, split in splits.items():
        for name, x in sets.items():
            try:
                fits.append(Holdout.fit(name, split_name, samples[split_name], split, OUTCOME, x, options.se))
            except NotEstimable as error:
                failures[split_name][name] = str(error)
        for why, models in by_reason(failures[split_name]).items():
            warn(f"{models}, on the {split_name} split: {why}")
    if not fits:
        raise RunStopped("No model could be fitted. The warnings above say why.")
    return fits, failures


def _ratio_tests(fits: list[Holdout]) -> Iterator[tuple[str, str, float, int, float]]:
    """Each model against the intercept alone, and against every model that it contains."""
    random = [fit for fit in fits if fit.split == "random"]
    pairs = [("intercept only", fit.null, fit) for fit in random]
    pairs += [(small.name, small.estimates, large) for small, large in permutations(random, 2)]
    for name, restricted, full in pairs:
        with suppress(NotEstimable):
            yield full.name, name, *likelihood_ratio(restricted, full.estimates)


def _paths(filings: pd.DataFrame, words: list[str]) -> pd.DataFrame:
    """Means by group and years before the last filing: 0 is a bankrupt firm's last, or a healthy firm's latest."""
    back = filings.groupby("firm_id")["year"].transform("max") - filings["year"]
    back = back.where(filings["EverBankrupt"] == 0, filings["YearsToBankruptcy"] - 1).astype(float)
    groups = filings.assign(back=back)[back.between(0, 5)].groupby(["EverBankrupt", "back"])
    return groups[words].mean().assign(filings=groups.size())
