"""The rows that were analysed as a `.dta`, with a do-file that reruns every column on them."""

import re
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from mdarisk.analysis.paper.labels import Labels, printed
from mdarisk.analysis.paper.regressions import headings
from mdarisk.files import PathLike, atomic, write_text
from mdarisk.stats.design import Part
from mdarisk.stats.errors import holds_whole_firms
from mdarisk.stats.models import Column, Regressions
from mdarisk.stats.result import Estimates
from mdarisk.tables import stata_names
from mdarisk.tables.variables import is_category

_COMMANDS = {
    ("logit", "pooled"): ("logit", ""),
    ("logit", "re"): ("xtlogit", "re intpoints({points})"),
    ("logit", "fe"): ("clogit", "group({firm})"),
    ("linear", "pooled"): ("regress", ""),
    ("linear", "re"): ("xtreg", "re sa"),
    ("linear", "fe"): ("xtreg", "fe"),
    ("poisson", "pooled"): ("poisson", ""),
    ("poisson", "fe"): ("xtpoisson", "fe"),
}
# Stata's own commands with firm effects take neither weights that change within a firm nor any clusters but firms.
_ABSORBING = {"linear": ("reghdfe", "absorb({firm}) keepsingletons"), "poisson": ("ppmlhdfe", "absorb({firm})")}
_PACKAGES = {"reghdfe": "ftools reghdfe", "ppmlhdfe": "ftools reghdfe ppmlhdfe", "vcemway": "vcemway"}


def save_stata(
    found: Regressions, folder: PathLike, name: str = "regressions", *, labels: Labels, notice: str = ""
) -> None:
    """Write `stata/NAME.dta` and `stata/NAME.do`. A column that Stata cannot name keeps its own name as its label."""
    data = _Data(found, labels)
    body = []
    for at, (heading, column) in enumerate(zip(headings(found), found.columns, strict=True), 1):
        body += ["", _comment(labels.prose(heading)), *_commands(column, at, data)]
    packages = dict.fromkeys(" ".join(_PACKAGES.get(line.partition(" ")[0], "") for line in body).split())
    lines = [
        *([_comment(notice)] if notice else []),
        "* Run this from its own folder. The data are the complete rows, after any winsorising.",
        "* mdarisk's do-files have not been run in Stata, so check these results against the tables.",
        *(f"* Once: ssc install {package}" for package in packages),
        "version 14",
        f'use "{name}.dta", clear',
        f"xtset {data.firm}",
    ]
    data.save(Path(folder, "stata", f"{name}.dta"), notice)
    write_text(Path(folder, "stata", f"{name}.do"), "\n".join(lines + body) + "\n")


def _comment(text: str) -> str:
    """Users' text, which must open no block and join no line."""
    return "* " + re.sub(r"/(?=[/*])", "/ ", " ".join(text.split()))


def _short_names(names: list[str]) -> dict[str, str]:
    """Names in Stata. An expression goes by its words, as in `debt_assets`, unless another variable has those."""
    short: dict[str, str] = {}
    for name in names:
        words = "_".join(re.findall(r"\w+", re.sub(r"^I\(", "", name))) if name.endswith(")") else name
        short[name] = name if words in names or words in short.values() else words
    valid = stata_names(short.values())
    return {name: valid[words] for name, words in short.items()}


class _Data:
    """The variables of every column, on the rows that any uses. One that two columns winsorise apart is saved twice."""

    def __init__(self, found: Regressions, labels: Labels) -> None:
        samples = [column.sample for column in found.columns]
        ids, years = (pd.concat(getattr(sample, key) for sample in samples) for key in ("ids", "year"))
        ids, years = (values[~values.index.duplicated()].sort_index() for values in (ids, years))
        self.rows, self._label = ids.index, labels
        self._values: dict[str, pd.Series] = {}
        self._labels: dict[str, str] = {}
        users = [ids.name, years.name, *(name for one in samples for name in (one.y.name, *one.x, *one.effects))]
        self._users = _short_names(list(dict.fromkeys(map(str, users))))
        self.add(ids)
        self.year = self.add(years.astype("int32"))
        self.firm = self.add_own("firm_number", pd.Series(pd.factorize(ids)[0] + 1, self.rows), "Firm")

    def add(self, values: pd.Series) -> str:
        """The name in Stata of one of the user's variables."""
        original = str(values.name)
        if is_category(values) and values.cat.categories.str.fullmatch(r"0|[1-9]\d{0,3}").all():
            numbers = values.cat.categories.astype(int)
            values = values.astype(int) if numbers.is_monotonic_increasing else values
        return self._store(self._users[original], values, self._label(printed(original)))

    def add_own(self, name: str, values: pd.Series, label: str) -> str:
        """A variable of the do-file's own, under a name that none of the user's has."""
        while name in self._users.values():
            name += "_"
        return self._store(name, values, label)

    def _store(self, base: str, values: pd.Series, label: str) -> str:
        name, copy = base, 1
        while (name in self._values and not _agree(self._values[name], values)) or (
            copy > 1 and name in self._users.values()
        ):
            copy += 1
            name = f"{base[:28]}_{copy}"
        earlier = self._values.get(name, values[:0])
        self._values[name] = pd.concat([earlier, values[~values.index.isin(earlier.index)]])
        self._labels[name] = label[:80]
        return name

    def save(self, path: Path, notice: str) -> None:
        table = pd.DataFrame({name: values.reindex(self.rows) for name, values in self._values.items()})
        with atomic(path) as scratch:
            table.to_stata(
                scratch, write_index=False, version=118, variable_labels=self._labels, data_label=notice[:80]
            )


def _agree(first: pd.Series, second: pd.Series) -> bool:
    shared = first.index.intersection(second.index)
    return is_category(first) == is_category(second) and (first[shared].to_numpy() == second[shared].to_numpy()).all()


def _commands(column: Column, number: int, data: _Data) -> Iterator[str]:
    fit, sample = column.fit, column.sample
    if fit is None or column.method:
        yield "* Stata has no command for this estimator." if fit else "* Not fitted: the table's notes say why."
        return
    words = [data.add(sample.y), *_regressors(column, fit, data)]
    separated = any(reason.startswith("separation") for reason in fit.omitted.values())
    if separated or len(sample.y) < len(data.rows):
        used = pd.Series(data.rows.isin(fit.rows), data.rows, "int8")
        words.append(f"if {data.add_own(f'used_in_{number}', used, f'In the sample of column {number}')}")
    if sample.weights is not None:
        words.append(f"[pweight={data.add_own(f'weight_{number}', sample.weights, str(sample.weights.name))}]")
    ways = _clusters(column, data) if fit.errors == "cluster" else []
    command, options = _COMMANDS[fit.family, fit.model.removesuffix("_year")]
    plain = sample.weights is None and len(ways) < 2 and holds_whole_firms(sample).all()
    absorbing = (
        command in ("xtreg", "xtpoisson") and options == "fe" and ways and (fit.family == "poisson" or not plain)
    )
    if absorbing:
        command, options = _ABSORBING[fit.family]
    options = options.format(points=fit.extra.get("points"), firm=data.firm)
    if len(ways) == 2 and not absorbing:
        command, options = f"vcemway {command}", f"{options} cluster({' '.join(ways)}) vmcfactor(minimum)"
    elif ways:
        options += f" vce(cluster {' '.join(ways)})"
    yield f"{command} {' '.join(words)}, {options.strip()}".rstrip(", ")
    # Stata would not know that a saved square moves with its variable.
    if fit.family != "linear" and fit.model in ("pooled", "re") and not sample.formula.derived:
        names = dict.fromkeys(part.column for term in fit.terms if not term.effect for part in term.parts)
        yield f"margins, dydx({' '.join(data.add(sample.x[name]) for name in names)})"


def _regressors(column: Column, fit: Estimates, data: _Data) -> list[str]:
    sample = column.sample.with_year_effects() if fit.model == "fe_year" else column.sample

    def factor(part: Part, table: pd.DataFrame, number: str) -> str:
        values = table[part.column]
        discrete = is_category(values) or values.isin([0, 1]).all()
        return f"{'i.' if discrete else number}{data.add(values)}"

    words = []
    for term in {(term.source, term.effect): term for term in fit.terms}.values():
        table = sample.effects if term.effect else sample.x
        if len(term.parts) == 1:
            words.append(factor(term.parts[0], table, ""))
            continue
        # With `i.`, Stata would fit a flag's 0 too wherever the other factors have no term of their own.
        sources = {frozenset(names) for names in sample.formula.products}
        whole = frozenset(part.column for part in term.parts)
        factors = [
            (factor(part, table, "c."), part.level is None and whole - {part.column} not in sources)
            for part in term.parts
        ]
        words.append("#".join(re.sub(r"^i\.", "1.", word) if alone else word for word, alone in factors))
    return words


def _clusters(column: Column, data: _Data) -> list[str]:
    sample = column.sample
    assert sample.ids is not None and sample.year is not None
    known = {sample.ids.name: data.firm, sample.year.name: data.year}
    return [
        known.get(name) or data.add_own("cluster", codes + 1, f"Cluster: {name}")
        for name, codes in sample.clusters.items()
    ]
