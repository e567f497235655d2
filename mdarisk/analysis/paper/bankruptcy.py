"""The tables of the bankruptcy study."""

from collections.abc import Mapping, Sequence

import pandas as pd

from mdarisk.analysis.holdout import CUT, Holdout
from mdarisk.analysis.paper.tables import STARS_NOTE, PaperTable, p_value, starred
from mdarisk.plural import counted
from mdarisk.predict.splits import Split

_UNITS = "Word categories are in percent of words. liwc_style columns come from open word lists, and not from LIWC."
GROUPS = {1: "Bankrupt", 0: "Healthy"}


def means_table(filings: pd.DataFrame, words: Sequence[str], by: str) -> PaperTable:
    groups = {"All": filings} | {label: filings[filings[by] == value] for value, label in GROUPS.items()}
    rows = [[name, *(group[name].mean() for group in groups.values())] for name in words]
    body = pd.DataFrame([*rows, ["Filings", *map(len, groups.values())]], columns=["Feature", *groups], dtype=object)
    notes = ["Every filing of each firm, by whether the firm ever went bankrupt.", _UNITS]
    return PaperTable("means", "Means by group", body, notes, footer=1)


def welch_table(tests: pd.DataFrame) -> PaperTable:
    body = {
        "Feature": tests.index,
        "Bankrupt": tests["mean_1"],
        "Healthy": tests["mean_0"],
        "Difference": list(map(starred, tests["mean_1"] - tests["mean_0"], tests["p"])),
        "t": tests["t"],
        "df": tests["df"].round().astype("Int64"),
        "p": tests["p"].map(p_value),
    }
    return PaperTable(
        "welch",
        "Welch's tests of the means",
        pd.DataFrame(body),
        [STARS_NOTE, _UNITS, "Healthy filings are of firms that never went bankrupt."],
    )


def paths_table(paths: pd.DataFrame) -> PaperTable:
    body = paths.astype(object).sort_index(ascending=False).T
    body.columns = [f"{GROUPS[group]} {-int(back)}".replace("-", "−") for group, back in body.columns]
    note = "Year 0 is a bankrupt firm's filing in the 12 months before the event, or a healthy firm's latest."
    body = body.rename(index={"filings": "Filings"}).reset_index(names="Feature")
    return PaperTable("paths", "Means over the years before bankruptcy", body, [note], digits=2, footer=1)


def coefficients_table(fit: Holdout) -> PaperTable:
    tidy = fit.estimates.tidy()
    body = {
        "Term": tidy["term"],
        "Coefficient": list(map(starred, tidy["coef"], tidy["p"])),
        "SE": tidy["se"],
        "p": tidy["p"].map(p_value),
        "CI low": tidy["ci_low"],
        "CI high": tidy["ci_high"],
        "Odds ratio": tidy["odds_ratio"],
        "OR low": tidy["odds_low"],
        "OR high": tidy["odds_high"],
    }
    errors = "clustered by firm" if fit.estimates.errors == "cluster" else "conventional"
    notes = [f"{fit.estimates.n:,} training filings of the random split. 95% Wald intervals; errors are {errors}."]
    notes += [STARS_NOTE, *fit.estimates.notes, *(f"{term}: {why}." for term, why in fit.estimates.omitted.items())]
    return PaperTable(f"logit_{fit.name.lower()}", f"Logit: {fit.name}", pd.DataFrame(body), notes)


def by_reason(failures: Mapping[str, str]) -> dict[str, str]:
    """Each reason once, with the models that it stopped."""
    return {why: ", ".join(model for model in failures if failures[model] == why) for why in failures.values()}


def comparison_table(
    fits: Sequence[Holdout], name: str, split: Split, failures: Mapping[str, Mapping[str, str]]
) -> PaperTable:
    header = {
        "feature_set": "Model",
        "train_accuracy": "Train accuracy",
        "accuracy": "Test accuracy",
        "auc": "Test AUC",
        "loglik": "Log-lik.",
        "aic": "AIC",
        "bic": "BIC",
        "deviance": "Deviance",
        "predictors": "Predictors",
    }
    own = [fit for fit in fits if fit.split == name]
    body = pd.DataFrame([fit.metrics() for fit in own], columns=list(header)).rename(columns=header)
    notes = [f"{len(split.train):,} filings train and {len(split.test):,} test."]
    if name == "time":
        still_open = counted(split.withheld, "earlier outcome was", "earlier outcomes were")
        notes += [f"Testing starts in {split.first_test_year}; {still_open} still open."]
        notes += ["A healthy filing is any that its firm outlived by a year, whatever came later."]
    else:
        notes += ["The paper's design, and no forecast: it trains on later years, and healthy means never bankrupt."]
    notes += [f"Always answering 'no' has a test accuracy of {1 - fit.y.mean():.2f}." for fit in own[:1]]
    notes += [f"Not fitted: {models}. {why}" for why, models in by_reason(failures[name]).items()]
    return PaperTable(f"models_{name}", f"The models compared, on a {name} split", body, notes, digits=2)


def ratio_tests_table(tests: Sequence[tuple[str, str, float, int, float]]) -> PaperTable:
    body = pd.DataFrame(tests, columns=["Model", "Against", "χ²", "df", "p"])
    notes = ["On the training filings of the random split. Only nested models have a test: AIC compares the others."]
    return PaperTable("likelihood_ratios", "Likelihood-ratio tests", body.assign(p=body["p"].map(p_value)), notes, 2)


def confusion_table(fits: Sequence[Holdout]) -> PaperTable:
    rows = [(fit.name, fit.split, fit.test.tp, fit.test.fn, fit.test.fp, fit.test.tn) for fit in fits]
    header = ["Model", "Split", "Bankrupt, caught", "Bankrupt, missed", "Healthy, flagged", "Healthy, cleared"]
    notes = [f"Test filings, flagged above a probability of {CUT}."]
    return PaperTable("confusion", "Confusion matrices", pd.DataFrame(rows, columns=header), notes)
