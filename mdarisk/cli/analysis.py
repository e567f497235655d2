"""`regress` and `compare`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from mdarisk.cli.common import Cluster, Jobs, OutputFolder
from mdarisk.cli.help import Command
from mdarisk.errors import InputError

app = typer.Typer()

Panel = Annotated[
    Path, typer.Argument(metavar="PANEL", help="Table with a row for each firm and year.", show_default=False)
]
Outcome = Annotated[str, typer.Option("--y", metavar="COL", help="The outcome.")]
Firm = Annotated[str, typer.Option(metavar="COL", help="The column that names the firm.")]
Year = Annotated[str, typer.Option(metavar="COL", help="The column that holds the year.")]
Categorical = Annotated[str, typer.Option(metavar="A,B", help="More codes to treat as categories, as sic is.")]
Label = Annotated[
    list[str] | None, typer.Option("--label", metavar="COL=TEXT", help="What the tables call a variable. Repeat it.")
]
Winsorize = Annotated[
    float, typer.Option("--winsorize", "--winsorise", metavar="SHARE", help="Clip this share of each tail, as in 0.01.")
]


@app.command(cls=Command)
def regress(
    context: typer.Context,
    panel: Panel,
    y: Outcome,
    x: Annotated[
        list[str], typer.Option("--x", metavar="A,B", help="The regressors, or formulas such as a*b and log(a).")
    ],
    output: OutputFolder,
    firm: Firm = "firm_id",
    year: Year = "year",
    family: Annotated[
        Literal["logit", "linear", "poisson"],
        typer.Option(metavar="logit|linear|poisson", help="Logit needs a 0/1 outcome, and Poisson a count."),
    ] = "logit",
    models: Annotated[
        str | None, typer.Option(metavar="A,B", help="Of pooled, re, fe and fe_year. Default: all that apply.")
    ] = None,
    effects: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Fixed effects, as in industry,year.")
    ] = None,
    sample: Annotated[
        str | None, typer.Option(metavar="CONDITION", help='The rows to use, as in "year >= 2020".')
    ] = None,
    by: Annotated[str | None, typer.Option(metavar="COL", help="Fit each subsample, and test the difference.")] = None,
    weights: Annotated[str | None, typer.Option(metavar="COL", help="A weight for every row.")] = None,
    balance: Annotated[str | None, typer.Option(metavar="COL", help="A 0/1 treatment, for entropy balancing.")] = None,
    moments: Annotated[int, typer.Option(metavar="N", help="The moments to balance, from 1 to 3.")] = 1,
    se: Annotated[
        Literal["cluster", "conventional"],
        typer.Option(metavar="cluster|conventional", help="The kind of standard errors."),
    ] = "cluster",
    cluster_by: Annotated[
        list[str] | None,
        typer.Option("--cluster-by", "--cluster", metavar="A,B", help="One column or two. Default: the firm."),
    ] = None,
    correct: Annotated[
        list[str] | None,
        typer.Option(metavar="MEASURED=CODED", help="Add models that a coded sample corrects for a measure's errors."),
    ] = None,
    sampling_weight: Annotated[
        str | None, typer.Option(metavar="COL", help="The coded rows' weights. Default: sampling_weight, if there.")
    ] = None,
    labels: Label = None,
    categorical: Categorical = "",
    winsorize: Winsorize = 0,
) -> None:
    """Fit pooled, random-effects and fixed-effects models to a panel."""
    from mdarisk.analysis.paper.tables import print_tables
    from mdarisk.analysis.regress import RegressOptions, regress_with_tables

    lists = {"x": x, "effects": effects, "cluster_by": cluster_by, "correct": correct}
    joined = {name: ",".join(items or []) for name, items in lists.items()}
    options = _settings(RegressOptions, context, labels=_labels(labels), **joined)
    print_tables(regress_with_tables(panel, options, output)[1])
    print(f"\nWrote {output}")


@app.command(cls=Command)
def compare(
    context: typer.Context,
    panel: Panel,
    y: Outcome,
    sets: Annotated[
        list[str],
        typer.Option("--set", metavar="NAME=A,B", help="A feature set. Repeat it; the first is the baseline."),
    ],
    output: OutputFolder,
    firm: Firm = "firm_id",
    year: Year = "year",
    seeds: Annotated[int, typer.Option(metavar="N", help="Runs to average.")] = 5,
    classifiers: Annotated[
        str | None, typer.Option(metavar="A,B", help="The classifiers to fit. Default: all six.")
    ] = None,
    split: Annotated[
        Literal["time", "walk-forward", "rolling"],
        typer.Option(
            metavar="time|walk-forward|rolling",
            help="Fit once, or before each test year: on all earlier years, or on a window.",
        ),
    ] = "time",
    window: Annotated[
        int | None, typer.Option(metavar="YEARS", help="Train on so many. Default if rolling: 5.")
    ] = None,
    scores: Annotated[
        str | None, typer.Option(metavar="A,B", help="Published baselines, or none. Default: those that the panel has.")
    ] = None,
    test_from: Annotated[
        int | None, typer.Option(metavar="YEAR", help="The first test year. Default: the nearest to a 70/30 split.")
    ] = None,
    missing: Annotated[
        Literal["impute", "drop"], typer.Option(metavar="impute|drop", help="For rows that lack a feature.")
    ] = "impute",
    before_report: Annotated[
        Literal["drop", "keep"],
        typer.Option(metavar="drop|keep", help="For positives whose event came before their report."),
    ] = "drop",
    categorical: Categorical = "",
    winsorize: Winsorize = 0,
    smote: Annotated[bool, typer.Option(help="Balance the training rows.")] = True,
    threshold: Annotated[
        Literal["even", "f1"], typer.Option(metavar="even|f1", help="Even odds, or the best training F1.")
    ] = "even",
    exact: Annotated[bool, typer.Option("--exact", help="Use the exact SVM and GBDT, which are slow.")] = False,
    k: Annotated[
        int | None, typer.Option("--k", metavar="N", help="Rows at the top of the ranking. Default: 5%.")
    ] = None,
    bootstrap: Annotated[int, typer.Option(metavar="N", help="Samples behind each interval.")] = 1000,
    labels: Label = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
) -> None:
    """Compare classifiers and feature sets on later years than they were trained on."""
    named = _named_sets(sets)

    from mdarisk.analysis.compare import CompareRequest, compare_with_tables
    from mdarisk.analysis.paper.tables import print_tables
    from mdarisk.parallel import Workers

    request = _settings(CompareRequest, context, sets=named, labels=_labels(labels))
    print_tables(compare_with_tables(panel, request, output, Workers(jobs, cluster))[1])
    print(f"\nWrote {output}")


def _settings(kind: Any, context: typer.Context, **parsed: object) -> Any:
    """The command's options as the settings of the same names."""
    given = {name: value for name, value in context.params.items() if name in kind.model_fields and value is not None}
    return kind.of(given | parsed)


def _labels(typed: list[str] | None) -> dict[str, str]:
    labels = {}
    for text in typed or []:
        name, _, label = (part.strip() for part in text.replace("＝", "=").partition("="))
        if not name or not label:
            raise InputError(f"--label takes a column and its label, as in --label LEV=Leverage, and not '{text}'.")
        labels[name] = label
    return labels


def _named_sets(typed: list[str]) -> dict[str, str]:
    sets: dict[str, str] = {}
    for text in typed:
        name, _, columns = (part.strip() for part in text.replace("＝", "=").partition("="))
        if not name or not columns:
            raise InputError(f"--set takes a name and its columns, as in --set baseline=Size,LEV, and not '{text}'.")
        if name in sets:
            raise InputError(f"Two sets are named '{name}'. Give each its own name.")
        sets[name] = columns
    return sets
