"""The rows that were analysed as a `.dta`, with a do-file that reruns the regressions on them."""

from pathlib import Path

import pandas as pd

from mdarisk.files import PathLike, atomic, write_text
from mdarisk.stats.models import Regressions
from mdarisk.stats.result import Estimates
from mdarisk.tables import stata_names

_COMMANDS = {
    ("logit", "pooled"): "logit {},",
    ("logit", "re"): "xtlogit {}, re intpoints({points})",
    ("logit", "fe"): "clogit {}, group(firm_number)",
    ("linear", "pooled"): "regress {},",
    ("linear", "re"): "xtreg {}, re sa",
    ("linear", "fe"): "xtreg {}, fe",
}


def save_stata(found: Regressions, folder: PathLike, name: str = "regressions", notice: str = "") -> None:
    """Write `stata/NAME.dta` and `stata/NAME.do`. A column that Stata cannot name keeps its own name as its label."""
    sample = found.sample
    assert sample.year is not None and sample.ids is not None
    columns = pd.DataFrame({sample.ids.name: sample.ids, sample.year.name: sample.year, sample.y.name: sample.y})
    columns[list(sample.x)] = sample.x
    markers = {f"used_in_{model}": fit.rows for model, fit in found.fits.items() if _drops_separated_rows(fit)}
    columns["firm_number"] = sample.firm + 1
    for marker, rows in markers.items():
        columns[marker] = columns.index.isin(rows).astype("int8")
    names = stata_names(columns)
    data = columns.rename(columns=names)
    with atomic(Path(folder, "stata", f"{name}.dta")) as scratch:
        labels = {short: str(column)[:80] for column, short in names.items()}
        data.to_stata(scratch, write_index=False, version=118, variable_labels=labels, data_label=notice[:80])
    lines = [
        *([f"* {' '.join(notice.split())}"] if notice else []),
        "* Run this from its own folder. The data are the complete rows, after any winsorising.",
        "version 14",
        f'use "{name}.dta", clear',
        "xtset firm_number",
    ]
    for model in found.models:
        fit = found.fits.get(model)
        lines += ["", f"* {model}", _command(fit, names) if fit else "* Not fitted: the table's notes say why."]
    write_text(Path(folder, "stata", f"{name}.do"), "\n".join(lines) + "\n")


def _drops_separated_rows(fit: Estimates) -> bool:
    return any(reason.startswith("separation") for reason in fit.omitted.values())


def _command(fit: Estimates, names: dict[str, str]) -> str:
    dummies = {term.column: term.level is not None for term in fit.terms}
    words = [names[fit.outcome]]
    words += [f"i.{names[name]}" if dummy else names[name] for name, dummy in dummies.items()]
    words += [f"if used_in_{fit.model}"] * _drops_separated_rows(fit)
    template = _COMMANDS[fit.family, fit.model.removesuffix("_year")]
    command = template.format(" ".join(words), points=fit.extra.get("points"))
    return f"{command} vce(cluster firm_number)" if fit.errors == "cluster" else command.rstrip(",")
