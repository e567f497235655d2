"""The verbs `validate` and `codes`: how well the agents agree with coders, and the codes as a table to join."""

import json
from collections.abc import Sequence

import pandas as pd

from mdarisk.analysis.coding.answers import TONE_SCORE, Scores
from mdarisk.analysis.coding.codes import Coded, Returns
from mdarisk.analysis.coding.measures import Estimate, estimates
from mdarisk.corpus import KEYS
from mdarisk.errors import InputError
from mdarisk.files import PathLike
from mdarisk.options import comma_list
from mdarisk.stats.sampling import WEIGHT
from mdarisk.tables import Table, beside, claim_table, find, numbers, write_table

Names = str | Sequence[str] | None


def validate(
    scores: Table,
    labels: Table | Sequence[Table],
    *,
    label: Names = None,
    field: Names = None,
    key: Table | None = None,
    output: PathLike | None = None,
) -> pd.DataFrame:
    """A row for each field and measure of agreement, weighted to all the scored rows, with a 95% interval.

    `labels` is a filled `sheet` or a table with firm_id and year, or a list with one for each coder. `field` names
    columns of the scores, and `label` the columns of codes, if they have other names. `key` is the sheet's key, if it
    is not in a file beside it. With `output`, the table that `codes` gives is written beside the result.
    """
    inputs = [scores, *_listed(labels), key]
    claim = None if output is None else claim_table("validate", output, seconds=["coded"], inputs=inputs)
    returns, fields = _taken_back(scores, labels, label, field, key)
    table = pd.concat([_agreement(returns.scores, coded) for coded in fields], ignore_index=True)
    first = fields[0]
    table.attrs["facts"] = facts = {
        "labelled": first.labelled,
        "compared": len(first.codes),
        "dropped": {"no score": first.labelled - len(first.codes)},
        "coders": max(coded.codes.shape[1] for coded in fields),
        "weighted": not first.weights.are_equal,
    }
    if claim:
        with claim.writing(facts, inputs=returns.key_files) as path:
            write_table(table, path)
            write_table(_coded_table(returns.scores, fields), beside(path, "coded"))
    return table


def codes(
    scores: Table,
    labels: Table | Sequence[Table],
    *,
    label: Names = None,
    field: Names = None,
    key: Table | None = None,
) -> pd.DataFrame:
    """The coders' agreed codes as `coded_FIELD`, and `sampling_weight`, with a row for each row of the scores.

    It takes what `validate` takes. Join it to a panel, for `regress` with `correct`.
    """
    returns, fields = _taken_back(scores, labels, label, field, key)
    table = _coded_table(returns.scores, fields)
    return table.set_axis(scores.index) if isinstance(scores, pd.DataFrame) and len(scores) == len(table) else table


def _listed(labels: Table | Sequence[Table]) -> list[Table]:
    return list(labels) if isinstance(labels, list | tuple) else [labels]


def _taken_back(
    scores: Table, labels: Table | Sequence[Table], label: Names, field: Names, key: Table | None
) -> tuple[Returns, list[Coded]]:
    if not (sources := _listed(labels)):
        raise InputError("Give one or more tables of labels.")
    returns = Returns.read(Scores.read(scores), sources, key, near=[scores])
    fields = returns.scores.fields(field or returns.on_sheet)
    columns = comma_list(label if isinstance(label, str) else list(label or ()))
    if not field and len(fields) > 1:
        filled = [] if columns else [one for one in fields if returns.holds(one, alone=False)]
        if not filled:
            names = ", ".join(one.name for one in fields)
            raise InputError(f"The codes could be of any of these: {names}.", "Say which with {field}.")
        return returns, [returns.coded(one, [], alone=False) for one in filled]
    if columns and len(fields) > 1:
        raise InputError(cure="{label} names the codes of one field. Give one {field}.")
    return returns, [returns.coded(one, columns, alone=len(fields) == 1) for one in fields]


def _agreement(scores: Scores, coded: Coded) -> pd.DataFrame:
    has_score = coded.field.is_tone and find(scores.table, TONE_SCORE)
    score = numbers(scores.table, TONE_SCORE) if has_score else None
    table = pd.DataFrame(estimates(coded, scores.keys["firm_id"], score), columns=Estimate._fields)
    models = scores.table.reindex(index=coded.codes.index, columns=["model"])["model"].dropna().unique()
    return table.assign(model="+".join(map(str, models)) or None, field=coded.field.name)


def _coded_table(scores: Scores, fields: list[Coded]) -> pd.DataFrame:
    """Each label and each choice has a 0/1 column too, as it has in a study's panel."""
    table = scores.table[list(KEYS)].copy()
    weights = []
    for coded in fields:
        field, agreed = coded.field, coded.agreed.dropna()
        name = f"coded_{field.name}_count" if field.kind == "records" else f"coded_{field.name}"
        table[name] = field.shown(agreed)
        if field.kind in ("labels", "choice"):
            chosen = [json.loads(cell) if field.kind == "labels" else [cell] for cell in agreed]
            for choice in field.choices:
                table[f"{name}_{choice}"] = pd.Series([choice in one for one in chosen], agreed.index, "Int64")
        weights.append(pd.Series(coded.weights.values, coded.said.index)[agreed.index])
    table[WEIGHT] = pd.concat(weights).groupby(level=0).first()
    table.attrs = {}
    return table
