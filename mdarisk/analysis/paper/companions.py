"""The tables that go with a table of regressions: its rows, its effects in other units, and its checks."""

from collections.abc import Iterator
from itertools import takewhile

import pandas as pd

from mdarisk.analysis.paper.descriptives import correlations_table, descriptives_table
from mdarisk.analysis.paper.labels import printed
from mdarisk.analysis.paper.regressions import (
    DIGITS,
    coefficients_table,
    estimate_rows,
    headings,
    in_print,
    number,
    term_label,
    term_labels,
)
from mdarisk.analysis.paper.tables import STARS_NOTE, PaperTable, cell, p_value, starred
from mdarisk.stats.models import Column, Regressions

MOST_LISTED = 30
_MOMENTS = {1: "means", 2: "means and variances", 3: "means, variances and skewness"}


def summary_tables(found: Regressions, also: pd.DataFrame | None = None) -> list[PaperTable]:
    """Descriptives and correlations of the first specification's complete rows, unweighted. `also` has more columns.

    A variable that only a later column uses is described on those of these rows that that column has.
    """
    first = found.columns[0]
    rows = pd.concat(one.sample.y for one in found.columns if first.name in (one.name, one.against)).index.sort_values()
    values: dict[str, pd.Series] = {}
    for sample in (column.sample for column in found.columns):
        numbers = [sample.y, *(sample.x[name] for name in sample.sd if name in sample.formula.variables)]
        for series in numbers:
            name = printed(str(series.name))
            values[name] = values[name].combine_first(series) if name in values else series
    table = pd.DataFrame(values).reindex(rows)
    if also is not None:
        table = pd.concat(
            [table.iloc[:, :1], also.drop(columns=list(table), errors="ignore").reindex(rows), table.iloc[:, 1:]],
            axis=1,
        )
    (note,) = in_print(found, [first.sample.winsorized])
    return [layout(table).noting(note) for layout in (descriptives_table, correlations_table)]


def regression_tables(found: Regressions) -> list[PaperTable]:
    tables = [_dropped_table(found), coefficients_table(found), _margins_table(found), _odds_table(found)]
    tables += [_differences_table(found), *_balance_tables(found), _decisive_table(found)]
    return [table for table in tables if len(table.body)]


def _margins_table(found: Regressions) -> PaperTable:
    """A linear model without interactions needs none: its coefficients are its marginal effects."""
    curved = any(
        one.family != "linear" or len(one.sample.formula.lone) < len(one.sample.formula.variables)
        for one in found.columns
    )
    rows = estimate_rows(found, "ame", "ame_se", "ame_p") if curved else []
    notes = [
        "The change in the expected outcome for a unit of the variable, in every term that holds it, averaged over "
        "the rows. A flag goes from 0 to 1, and a category from its base. An interaction's row is the effect of one "
        "variable on the other's.",
        f"Test statistics by the delta method are in parentheses. {STARS_NOTE}",
    ]
    if any(column.family != "linear" and column.model.startswith("fe") for column in found.columns):
        notes.append("A logit or Poisson model with firm effects has none, since it does not estimate those effects.")
    body = pd.DataFrame(rows, columns=["Variable", *headings(found)])
    return PaperTable("margins", "Average marginal effects", body.loc[:, (body != "").any()], notes)


def _odds_table(found: Regressions) -> PaperTable:
    logits = {
        heading: column.fit.odds_per_sd()
        for heading, column in zip(headings(found), found.columns, strict=True)
        if column.fit and column.family == "logit"
    }

    def entry(odds: pd.DataFrame, term: str) -> str:
        return "{} [{}, {}]".format(*map(cell, odds.loc[term])) if term in odds.index else ""

    sds = {name: sd for column in reversed(found.columns) for name, sd in column.sample.sd.items()}
    terms = [term for term in term_labels(found) if any(term in odds.index for odds in logits.values())]
    rows = [[printed(term), sds[term], *(entry(odds, term) for odds in logits.values())] for term in terms]
    note = "The factor on the odds when the variable rises by one SD of the complete rows, with its 95% interval."
    if len({column.sample.sd.get(terms[0]) for column in found.columns if terms} - {None}) > 1:
        note += " Each column uses the SD of its own rows, and the first is shown."
    body = pd.DataFrame(rows, columns=["Variable", "SD", *logits])
    return PaperTable("odds", "Odds ratios per standard deviation", body, [note])


def _differences_table(found: Regressions) -> PaperTable:
    numbers, labels = {column.name: number(found, column) for column in found.columns}, term_labels(found)
    rows = [
        [
            labels[test.term],
            f"{numbers[test.model]} − {numbers[test.against]}",
            starred(test.difference, test.p, DIGITS),
            test.se,
            p_value(test.p),
        ]
        for test in found.differences().itertuples()
    ]
    notes = [f"Wald tests that allow for clusters with rows in both subsamples. {STARS_NOTE}"]
    if any(column.family == "logit" for column in found.columns if column.group):
        notes.append("Logit coefficients also differ where the groups' unexplained variation does.")
    body = pd.DataFrame(rows, columns=["Variable", "Columns", "Difference", "SE", "p"])
    return PaperTable("differences", "Differences between subsamples", body, notes, DIGITS)


def _balance_tables(found: Regressions) -> Iterator[PaperTable]:
    """One for each set of weights, which several columns may share."""
    sharing: dict[int, list[Column]] = {}
    for column in found.columns:
        if column.balance:
            sharing.setdefault(id(column.balance), []).append(column)
    header = {
        "treated": "Treated",
        "controls_before": "Controls",
        "controls_after": "Controls, weighted",
        "difference_before": "Std. difference",
        "difference_after": "Std. difference, weighted",
        "variance_ratio_before": "Variance ratio",
        "variance_ratio_after": "Variance ratio, weighted",
    }
    for at, columns in enumerate(sharing.values(), 1):
        balance = columns[0].balance
        assert balance
        body = balance.table[list(header)].rename(columns=header)
        body.insert(0, "Variable", list(map(term_label, balance.terms)))
        notes = [
            f"Means of {balance.treated:,} treated rows and {balance.controls:,} controls. Once weighted to the same "
            f"{_MOMENTS[balance.moments]}, the controls are worth {balance.effective:,.0f} equal rows.",
            "A standardised difference is in SDs of the treated rows. Standard errors take the weights as given.",
        ]
        title = f"Balance on {printed(balance.treatment)}, for {', '.join(number(found, one) for one in columns)}"
        yield PaperTable("balance" if at == 1 else f"balance{at}", title, body, notes)


def _decisive_table(found: Regressions) -> PaperTable:
    notes = [f"Without these rows, in {number(found, one)}, {one.shift}." for one in found.columns if one.shift]
    if len(cells := found.decisive) > MOST_LISTED:
        notes.append(f"These are {MOST_LISTED} of {len(cells):,} values. decisive.csv has them all.")
    if any(column.shift and column.sample.winsorized for column in found.columns):
        notes.append("The values are those after winsorising.")
    body = cells[:MOST_LISTED].rename(columns=str.capitalize)
    if len(body):
        body["Column"] = body["Column"].map(printed)
    return PaperTable("decisive", "Decisive rows", body, list(in_print(found, notes)))


def _dropped_table(found: Regressions) -> PaperTable:
    """The steps that every column takes, and then each column's own."""
    sample = found.sample
    rows = len(sample.y) + sum(loss.rows for loss in sample.dropped)
    steps = zip(*(column.sample.dropped for column in found.columns), strict=False)
    shared = [step[0] for step in takewhile(lambda step: len(set(step)) == 1, steps)]
    lines = [["all", "in the panel", rows, sample.firms + sum(loss.firms for loss in sample.dropped)]]
    lines += [["all", loss.reason, -loss.rows, -loss.firms] for loss in shared]
    accounts: dict[tuple, list[str]] = {}
    for column in found.columns:
        if fit := column.fit:
            accounts.setdefault((fit.dropped[len(shared) :], fit.n, fit.firms), []).append(number(found, column))
    for (losses, used, firms), numbers in accounts.items():
        lines += [[", ".join(numbers), loss.reason, -loss.rows, -loss.firms] for loss in losses]
        lines += [[", ".join(numbers), "used", used, firms]]
    body = pd.DataFrame(lines, columns=["Columns", "Step", "Rows", "Firms"])
    return PaperTable("dropped", "Rows and firms dropped", body)
