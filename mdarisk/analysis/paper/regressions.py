"""Regressions side by side, as a paper prints them."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from math import nan

import pandas as pd

from mdarisk.analysis.paper.labels import TIMES, printed
from mdarisk.analysis.paper.tables import STARS_NOTE, PaperTable, cell, starred
from mdarisk.stats.design import INTERCEPT, Part, Term, levels, terms_of
from mdarisk.stats.models import Column, Regressions
from mdarisk.stats.sample import NotEstimable
from mdarisk.tables.variables import is_category

DIGITS = 4
_HEADINGS = {"pooled": "Pooled", "re": "Random effects", "fe": "Firm effects", "fe_year": "Firm and year effects"}
_METHODS = {
    "logit": {"pooled": "logit", "re": "random-effects logit by adaptive quadrature", "fe": "conditional logit"},
    "linear": {"pooled": "least squares", "re": "Swamy-Arora random effects", "fe": "least squares within firms"},
    "poisson": {"pooled": "Poisson", "re": "random-effects Poisson", "fe": "Poisson with firm effects"},
}


def coefficients_table(found: Regressions) -> PaperTable:
    """Coefficients over their test statistics. The effects' own are left to `coefficients.csv`."""
    rows, footer = estimate_rows(found, "coef", "se", "p"), _footer(found)
    body = pd.DataFrame(rows + footer, columns=["Variable", *headings(found)], dtype=object)
    statistics = " or ".join(dict.fromkeys("t" if column.family == "linear" else "z" for column in found.columns))
    notes = [
        by_column(found, lambda column: f"The outcome is {printed(str(column.sample.y.name))}."),
        by_column(found, lambda column: f"Fitted by {_method(column)}."),
        f"{statistics} statistics are in parentheses. {STARS_NOTE}",
        by_column(found, _errors),
        by_column(found, lambda column: column.where and f"The sample is where {printed(column.where)}."),
        by_column(found, _weights),
        *_bases(found),
        *in_print(found, [by_column(found, lambda column: column.sample.winsorized)]),
        *in_print(found, found.cautions(lambda column: number(found, column))),
    ]
    families = _series(dict.fromkeys(column.family for column in found.columns)).replace("poisson", "Poisson")
    outcomes = _series(dict.fromkeys(printed(str(column.sample.y.name)) for column in found.columns))
    title = f"{families[0].upper()}{families[1:]} models of {outcomes}"
    return PaperTable("regressions", title, body, list(filter(None, notes)), footer=len(footer))


def estimate_rows(found: Regressions, value: str, se: str, p: str) -> list[list[object]]:
    """Two lines for each term that has this `value` in some column: the estimate, and its test statistic."""
    tidy = [column.terms().set_index("term") if column.fit else None for column in found.columns]

    def pair(table: pd.DataFrame | None, term: str) -> tuple[str, str]:
        if table is None or term not in table.index:
            return "", ""
        row = table.loc[term]
        if row["status"] != "ok":
            return "omitted" if value == "coef" else "", ""
        statistic = row[value] / row[se]
        return starred(row[value], row[p], DIGITS), "" if pd.isna(statistic) else f"({cell(round(statistic, 2), 2)})"

    rows: list[list[object]] = []
    for term, label in (term_labels(found) | {INTERCEPT: "Constant"}).items():
        tops, bottoms = zip(*(pair(table, term) for table in tidy), strict=True)
        if any(tops):
            rows += [[label, *tops], ["", *bottoms]]
    return rows


def term_labels(found: Regressions) -> dict[str, str]:
    """Every term of every column, in order. One that a later column adds follows the term that it follows there."""
    order: list[Term] = []
    for column in found.columns:
        try:
            terms = [term for term in terms_of(column.sample) if not term.effect]
        except NotEstimable:
            continue
        # A fit that drops a base's rows to separation reports that level, and gives no row to the next.
        terms = [*_separated_bases(column), *terms] if column.fit else terms
        terms.sort(key=lambda term: list(map(":".join, column.sample.formula.products)).index(term.source))
        place = 0 if set(terms) & set(order) else len(order)
        for term in terms:
            if term not in order:
                order.insert(place, term)
            place = order.index(term) + 1
    return {term.name: term_label(term) for term in order}


def _separated_bases(column: Column) -> Iterator[Term]:
    assert column.fit
    for name, *others in column.sample.formula.products:
        if not others and name not in column.sample.effects and is_category(values := column.sample.x[name]):
            base = Term((Part(name, levels(values)[0]),))
            if base.name in column.fit.omitted:
                yield base


def term_label(term: Term) -> str:
    return TIMES.join(part._replace(column=printed(part.column)).name for part in term.parts)


def in_print(found: Regressions, sentences: Iterable[str]) -> Iterator[str]:
    """The sentences, with each term that they name as the table prints it."""
    labels = sorted(term_labels(found).items(), key=lambda pair: len(pair[0]), reverse=True)
    for sentence in sentences:
        yield reduce(lambda text, pair: text.replace(*pair), labels, sentence)


def _series(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


def number(found: Regressions, column: Column) -> str:
    return f"({[one.name for one in found.columns].index(column.name) + 1})"


def headings(found: Regressions) -> list[str]:
    mixed = len({column.family for column in found.columns}) > 1
    return [f"{number(found, column)} {_heading(column, mixed=mixed)}" for column in found.columns]


def _heading(column: Column, *, mixed: bool) -> str:
    words = [column.heading or _HEADINGS[column.model]]
    if mixed and not column.heading:
        words = [_capitalised(column.family), words[0].lower()]
    if column.method:
        words.append(column.method.split()[0])
    if column.group:
        name, level = printed(column.group[0]), column.group[1]
        is_condition = any(sign in name for sign in "<>=≠≤≥") and level in ("0", "1")
        words.append((name if level == "1" else f"not {name}") if is_condition else f"{name} = {level}")
    return ", ".join(words)


def by_column(found: Regressions, sentence: Callable[[Column], str]) -> str:
    """One sentence if it holds for every column, and otherwise each with the numbers of its columns."""
    said: dict[str, list[str]] = {}
    for column in found.columns:
        said.setdefault(sentence(column), []).append(number(found, column))
    if len(said) == 1:
        return next(iter(said))
    return " ".join(f"{', '.join(numbers)}: {text}" for text, numbers in said.items() if text)


def _method(column: Column) -> str:
    usual = _METHODS[column.family][column.model.removesuffix("_year")]
    return f"{usual}, {column.method}" if column.method else usual


def _errors(column: Column) -> str:
    if column.errors == "conventional":
        return "Errors are conventional."
    firm = None if column.sample.ids is None else column.sample.ids.name
    ways = " and by ".join("firm" if name == firm else _crossed(name) for name in column.sample.clusters)
    return f"Errors are clustered by {ways}."


def _weights(column: Column) -> str:
    if column.balance:
        return f"Controls are weighted by entropy balancing on {printed(column.balance.treatment)}."
    weights = column.sample.weights
    return "" if weights is None else f"Rows are weighted by {printed(str(weights.name))}."


def _bases(found: Regressions) -> Iterator[str]:
    bases: dict[str, dict[str, None]] = {}
    for fit in found.fits.values():
        for name, base in fit.bases.items():
            if any(part.column == name for term in fit.terms if not term.effect for part in term.parts):
                bases.setdefault(name, {})[base] = None
    return (f"The base of {printed(name)} is {' or '.join(found)}." for name, found in bases.items())


def _footer(found: Regressions) -> list[list[object]]:
    keys = {one.name for one in (found.sample.ids, found.sample.year) if one is not None}
    others = dict.fromkeys(name for column in found.columns for name in column.sample.effects if name not in keys)
    rows = [
        _line(found, "Firm effects", _firm_effects),
        *(
            _line(
                found,
                f"{_capitalised(_crossed(name))} effects",
                lambda one, name=name: _fixed(name in one.sample.effects),
            )
            for name in others
        ),
        _line(found, "Year effects", _year_effects),
    ]
    if len({column.sample.y.name for column in found.columns}) > 1:
        rows.insert(0, ["Outcome", *(printed(str(column.sample.y.name)) for column in found.columns)])
    facts = pd.DataFrame([_fit_facts(column) for column in found.columns], dtype=object)
    return rows + [[label, *values] for label, values in facts.items() if values.notna().any()]


def _fit_facts(column: Column) -> dict[str, object]:
    if (fit := column.fit) is None:
        return {}
    r2 = fit.extra.get("r2", nan)
    return {
        "N": fit.n,
        "Firms": fit.firms,
        "Log-likelihood": nan if fit.family == "linear" else cell(fit.loglik, 1) or nan,
        "Pseudo R²": fit.pseudo_r2,
        "R²": r2 if fit.model == "pooled" else nan,
        "Within R²": nan if fit.model == "pooled" else r2,
        "SD of firm effects": fit.extra.get("sigma_u", nan),
    }


def _line(found: Regressions, label: str, value: Callable[..., str]) -> list[object]:
    return [label, *(value(column) if column.fit else nan for column in found.columns)]


def _firm_effects(column: Column) -> str:
    if column.model == "re":
        return "Random"
    return _fixed(column.model != "pooled" or _has_dummies(column, column.sample.ids))


def _year_effects(column: Column) -> str:
    return _fixed(column.model == "fe_year" or _has_dummies(column, column.sample.year))


def _has_dummies(column: Column, key: pd.Series | None) -> bool:
    """Whether an effect or a categorical regressor, under any name, divides the rows as `key` does."""
    sample = column.sample
    alone: Iterable[pd.Series] = (sample.x[names[0]] for names in sample.formula.products if len(names) == 1)
    categories = [*filter(is_category, alone), *(values for _, values in sample.effects.items())]
    return any((pd.factorize(values)[0] == pd.factorize(key)[0]).all() for values in categories)


def _fixed(held: bool) -> str:
    return "Fixed" if held else "No"


def _crossed(name: str) -> str:
    return TIMES.join(map(printed, name.split(":")))


def _capitalised(text: str) -> str:
    """A name such as `sic_2` keeps its spelling, so that its label still finds it."""
    return text[0].upper() + text[1:] if text.split()[0].isalpha() else text
