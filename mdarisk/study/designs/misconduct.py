"""The misconduct paper: does the MD&A's tone say which firms will be sanctioned? Tables 3 to 8, and Figure 6."""

from dataclasses import replace
from typing import Any

from mdarisk.analysis.compare import CompareRequest, compare_sets
from mdarisk.analysis.inputs import columns
from mdarisk.analysis.paper.companions import summary_tables
from mdarisk.analysis.paper.comparisons import comparison_tables, draw_gains, draw_roc
from mdarisk.analysis.paper.labels import Labels
from mdarisk.analysis.regress import RegressOptions
from mdarisk.analysis.specification import ColumnOptions
from mdarisk.errors import InputError, warn
from mdarisk.parallel import Workers
from mdarisk.predict.options import CompareOptions
from mdarisk.stats.models import Regressions
from mdarisk.study.designs.findings import Findings, Material, needed
from mdarisk.study.designs.options import MisconductOptions
from mdarisk.study.designs.regressions import RegressionTables, family
from mdarisk.tables.outcomes import outcome_of

CONTROLS = ("Size", "Board", "LEV", "Top1", "InsInvestorProp")
EXTRA_CONTROLS = ("ROA", "Loss", "Accruals", "Growth", "AltmanZ", "SOE", "Age", "Big4", "ModifiedOpinion")
STRESS = ("stress_debt", "stress_distress", "stress_restructure", "stress_healthy")
AGENT_TONE = "avg_sentiment_score"
# These are sums of other measures and controls, so beside them they add nothing.
_SUMS = ("_tone", "_tone_abnormal", "_affect", "flags_raised")
NO_OUTCOME = "Add a table of violations to `data`, and check that it covers the years after the reports."


def analyse(material: Material, options: MisconductOptions, compare: CompareOptions, workers: Workers) -> Findings:
    material, lexicon = _with_lexicon_tone(material)
    outcome = needed(material.panel, options.outcome, NO_OUTCOME)
    controls = _controls(material, options, outcome)
    candidates = [AGENT_TONE, *material.own_measures, *lexicon.values(), "stress_distress"]
    tone = options.tone or next(iter(material.present(candidates)), AGENT_TONE)
    x = [needed(material.panel, tone, "Check the status column of the scores, or name another `tone`."), *controls]
    findings = Findings([material.sample_table([outcome, *x])], headline=("sample", "table5", "table8"))
    findings.labels = Labels.of(options.labels, material.panel)

    shared = options.model_dump(include={"se", "winsorize", "effects", "cluster_by", "correct", "sampling_weight"})
    main = RegressOptions(y=outcome, x=x, **shared)
    tables = RegressionTables.of(material, findings, spared=[x[0], *material.own_measures])
    _papers_tables(tables, options, main)
    _measures_table(tables, main)
    tables.add_own(options.tables, main, controls)

    findings.predicted = predicted = _predicted(material, options, outcome)
    inherited = {"winsorize": options.winsorize, "before_report": "keep" if options.predict else "drop"}
    settings = inherited | compare.model_dump(exclude_unset=True) | {"y": predicted}
    _classifiers(material, settings, _feature_sets(material, options, controls, lexicon), workers, findings)
    findings.facts |= {"outcome": outcome, "predicted": predicted, "regressors": x, "main": main.model_dump()}
    return findings


def _with_lexicon_tone(material: Material) -> tuple[Material, dict[str, str]]:
    """The lexicon baseline's label and column. In a corpus of both languages, each text has the tone of its own."""
    found = material.present(["jiang_tone", "lm_tone"])
    if len(found) < 2:
        return material, {{"jiang_tone": "Jiang", "lm_tone": "LM"}[name]: name for name in found}
    panel = material.panel.assign(lexicon_tone=material.panel["jiang_tone"].fillna(material.panel["lm_tone"]))
    return replace(material, panel=panel), {"Jiang or LM": "lexicon_tone"}


def _controls(material: Material, options: MisconductOptions, outcome: str) -> list[str]:
    if options.controls is not None:
        return [needed(material.panel, name, "Add its table to `data`, or leave it out.") for name in options.controls]
    extra = material.present(name for name in EXTRA_CONTROLS if name in material.asked or name not in material.measures)
    controls = material.usual([*CONTROLS, *extra], outcome)
    if absent := [name for name in (*CONTROLS, *extra) if name not in controls]:
        warn(f"Most rows lack {', '.join(absent)}, so the models go without. Add it to `data`, or set `controls`.")
    return controls


def _papers_tables(tables: RegressionTables, options: MisconductOptions, main: RegressOptions) -> None:
    material, panel = tables.material, tables.material.panel
    subject = "Tone" if main.x[0] not in material.own_measures else main.x[0]
    found = tables.fit("Table 5", main)
    beside = [name for name in material.present(["sentiment", *material.own_measures]) if name not in main.x]
    described, correlated = summary_tables(found, panel[beside].reset_index(drop=True))
    tables.findings.tables += [
        described.called("table3", "Table 3. Descriptive statistics").noting(material.rule(main.y)),
        correlated.called("table4", "Table 4. Correlations"),
    ]
    event = "next year's misconduct" if main.y == "Misconduct" else main.y
    tables.add("table5", found, f"{subject} and {event}", "Table 5. ")

    if year := options.leave_out_year:
        if (panel["year"] + 1 != year).all():
            warn(f"No outcome falls in {year}, so there is no Table 6. Change `leave_out_year`.")
        else:
            found = tables.fit("Table 6", main.model_copy(update={"sample": f"year != {year - 1}"}))
            tables.add("table6", found, f"Without the outcomes of {year}", "Table 6. ")

    counts = [needed(panel, options.count, NO_OUTCOME)] if options.count else material.present([f"C{main.y}"])
    for count in counts:
        tables.add("table7", _count_models(tables, main, count), f"{subject} and the number of cases", "Table 7. ")


def _count_models(tables: RegressionTables, main: RegressOptions, count: str) -> Regressions:
    """The paper's linear models, and beside them Poisson's, which suit a count."""
    linear = tables.fit("Table 7", main.model_copy(update={"y": count, "family": "linear"}))
    if linear.sample.y.min() < 0:
        return linear
    changes: dict[str, Any] = {
        "y": count,
        "family": "poisson",
        "models": ["pooled", "fe_year"],
        "correct": {},
        "sampling_weight": None,
    }
    poisson = tables.fit("Table 7, Poisson", main.model_copy(update=changes))
    return Regressions((*linear.columns, *(replace(one, name=f"poisson_{one.name}") for one in poisson.columns)))


def _measures_table(tables: RegressionTables, main: RegressOptions) -> None:
    """Each of the user's other measures in the place of the one of interest."""
    others = [name for name in tables.material.own_measures if name not in main.x]
    if not others:
        return
    models = {"pooled": "pooled", "fe_year": "firm and year effects"}
    each = {
        f"{name}, {words}": ColumnOptions.of({"x": [name, *main.x[1:]], "model": model})
        for name in others
        for model, words in models.items()
    }
    table = main.model_copy(update={"columns": each, "correct": {}, "sampling_weight": None})
    tables.add("measures", tables.fit("The other measures", table), f"Other measures and {main.y}")


def _predicted(material: Material, options: MisconductOptions, outcome: str) -> str:
    """The paper's window opens before the report is out, so Table 8 predicts the year after filing."""
    if options.predict:
        return needed(material.panel, options.predict, NO_OUTCOME)
    declaration = outcome_of(material.panel, outcome)
    return (declaration and declaration.forecast) or outcome


def _feature_sets(
    material: Material, options: MisconductOptions, controls: list[str], lexicon: dict[str, str]
) -> dict[str, list[str]]:
    def varying(names: list[str]) -> list[str]:
        return [name for name in material.present(names) if material.panel[name].nunique() > 1]

    baseline = varying([*controls, "industry"])
    added = {label: [name] for label, name in lexicon.items()} | {"Stress": [*STRESS], "MultiSenti": [AGENT_TONE]}
    own = material.own_measures
    added[own[0] if len(own) == 1 else "own measures"] = own
    added["everything"] = [AGENT_TONE, *own, *(name for name in material.measures if not name.endswith(_SUMS))]
    added |= {label: columns(material.panel, names) for label, names in options.sets.items()}
    later = {f"baseline + {label}": list(dict.fromkeys([*baseline, *varying(names)])) for label, names in added.items()}
    return {"baseline": baseline} | {label: names for label, names in later.items() if names != baseline}


def _classifiers(
    material: Material, settings: dict[str, Any], sets: dict[str, list[str]], workers: Workers, findings: Findings
) -> None:
    """Too few years, cases or controls for the comparison must not cost the regressions."""
    try:
        if not sets["baseline"]:
            raise InputError("The classifiers' baseline needs a control or an industry. Add firm data to `data`.")
        found = compare_sets(material.panel, CompareRequest(sets=sets, **settings), workers)
    except InputError as error:
        warn(f"There is no Table 8. {error}")
        findings.facts["table8"] = {"not_fitted": str(error)}
        return
    draw_roc(found, material.folder, material.notice)
    if len(found.gains):
        draw_gains(found, material.folder, "figure6", material.notice)
    main, *companions = family(comparison_tables(found), "performance", "table8", "Table 8. ")
    main = main.called("table8", "Table 8. Prediction out of time").noting(material.rule(settings["y"]))
    findings.tables += [main, *companions]
    findings.results |= found.results()
    findings.facts["table8"] = found.facts()
