"""A model of a sample, with the codes in place of its measured variables."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit

from mdarisk.stats.basis import Basis, require_room
from mdarisk.stats.corrected.equations import PartlyCoded, Version, corrected_linear, corrected_logit
from mdarisk.stats.corrected.guesses import guesses
from mdarisk.stats.design import INTERCEPT, Design, term_matrix
from mdarisk.stats.errors import Scores, fewest_clusters
from mdarisk.stats.kinds import Family, Model
from mdarisk.stats.result import Estimates
from mdarisk.stats.sample import NotEstimable, NotOffered, Sample
from mdarisk.stats.sampling import Weights, sampling_weights
from mdarisk.stats.separation import logit_design
from mdarisk.tables.variables import is_category

FEWEST_CODED, _FEW_CODED, _FEW_CASES = 20, 100, 10
_MOST_CELLS = 100_000_000
_RESPONSES = {
    "logit": lambda index: (expit(index), expit(index) * expit(-index)),
    "linear": lambda index: (index, np.ones_like(index)),
}


def corrected_model(
    sample: Sample, family: Family, model: Model, codes: pd.DataFrame, given: pd.Series | None = None
) -> Estimates:
    """`codes` has a column under each measured variable's name, empty where a row is not coded.

    `given` are the sampling weights, if the user has any. Both are labelled as the sample's rows are.
    """
    if family not in _RESPONSES or sample.weights is not None:
        raise NotOffered("No correction: it goes with the logit and linear models, without weights of their own.")
    sample = sample.with_year_effects() if model == "fe_year" else sample
    design = logit_design(sample) if family == "logit" else Design.of(sample, firm_effects=model.startswith("fe"))
    sample = design.sample
    codes = codes.loc[sample.y.index]
    weights = _weights(sample, codes, given)
    filled = {name: _filled(sample, values) for name, values in codes.items()}
    coded = _version(design, filled, np.ones(len(codes)))
    if not np.isfinite(coded.x).all():
        raise NotEstimable("A term has no value for some coded row, as the logarithm of a code of 0 would not.")
    rows = PartlyCoded(_guessed(design, codes, weights, family), coded, weights, sample.firm)
    found = corrected_logit(rows) if family == "logit" else corrected_linear(rows, _demeaning(design, model))
    scores = Scores.by_row(sample, Basis.of(found.scores), np.ones(len(codes)), found.information)
    fit = Estimates.of(
        replace(design, sample=_as_coded(sample, filled, weights), basis=Basis.of(coded.x)),
        found.coef,
        scores.covariance("cluster"),
        scores=scores,
        response=_RESPONSES[family],
        family=family,
        model=model,
        errors="cluster",
        notes=_notes(coded, weights, family),
        extra={"coded": int((weights.values > 0).sum())} | ({"power": found.power} if family == "logit" else {}),
    )
    return replace(fit, term_df=_degrees(design, scores))


def _measured(sample: Sample, name: str) -> pd.Series:
    return sample.y if name == sample.y.name else sample.x[name]


def _weights(sample: Sample, codes: pd.DataFrame, given: pd.Series | None) -> Weights:
    coded = codes.notna().all(axis="columns").to_numpy()
    if coded.sum() < FEWEST_CODED:
        raise NotEstimable(f"Too few coded rows: {coded.sum()} are in the sample, and it takes {FEWEST_CODED}.")
    strata = {name: _measured(sample, name) for name in (*codes, str(sample.y.name))}
    others = dict(sample.x.items()) | ({} if sample.year is None else {sample.year.name: sample.year})
    values = None if given is None else given[codes.index].to_numpy()
    return sampling_weights(coded, values, sample.firm, strata=strata, others=others)


def _filled(sample: Sample, codes: pd.Series) -> pd.Series:
    """The uncoded rows count for nothing. They keep every category in sight, and a 0/1 code 0/1."""
    return codes.fillna(_measured(sample, str(codes.name)) if is_category(codes) else codes.max())


def _version(design: Design, values: Mapping[str, Any], chance: np.ndarray) -> Version:
    sample = design.sample
    with np.errstate(divide="ignore", invalid="ignore"):
        x = sample.changing({name: one for name, one in values.items() if name != sample.y.name})
    require_room(len(design.names), len(x))
    terms = term_matrix(design.terms, x, sample.effects)
    if INTERCEPT in design.names:
        terms = np.vstack([terms, np.ones(len(x))])
    y = np.broadcast_to(np.asarray(values.get(str(sample.y.name), sample.y), dtype=float), len(x))
    return Version(terms.T @ design.back, y, chance)


def _guessed(design: Design, codes: pd.DataFrame, weights: Weights, family: Family) -> list[Version]:
    """Every combination of the measured variables' guesses. A logit's outcome is guessed to be as it was measured."""
    sample = design.sample
    firm = sample.firm if sample.ids is None else pd.factorize(sample.ids, sort=True)[0]
    y = sample.y.to_numpy()
    options = []
    for name, values in codes.items():
        if name == sample.y.name and family == "logit":
            options.append([(y, np.ones(len(y)))])
            continue
        measured = pd.get_dummies(_measured(sample, name).to_frame(), drop_first=True).to_numpy(dtype=float)
        firm_means = [sample.firm_means(column) for column in (y, *measured.T)]
        others = np.column_stack([y, design.basis.array(), *firm_means])
        options.append(guesses(values, weights.values, firm, measured=measured, others=others))
    if np.prod([len(one) for one in options]) * len(y) * len(design.names) > _MOST_CELLS:
        raise NotEstimable("Too large to correct: merge the measure's categories, or leave out some dummies.")
    versions = []
    for choice in product(*options):
        guessed = {name: value for name, (value, _) in zip(codes, choice, strict=True)}
        version = _version(design, guessed, np.prod([chance for _, chance in choice], axis=0))
        versions.append(replace(version, x=np.nan_to_num(version.x, posinf=0, neginf=0)))
    return versions


def _demeaning(design: Design, model: Model) -> np.ndarray | float:
    """Random effects take their share from the uncorrected fit. Any share is consistent where they hold at all."""
    if model != "re":
        return float(model != "pooled")
    from mdarisk.stats.linear import linear_model  # its library takes a second to load

    spreads = linear_model(design.sample, "re").extra
    size = np.bincount(design.sample.firm)[design.sample.firm]
    return 1 - spreads["sigma_e"] / np.sqrt(size * spreads["sigma_u"] ** 2 + spreads["sigma_e"] ** 2)


def _as_coded(sample: Sample, filled: Mapping[str, pd.Series], weights: Weights) -> Sample:
    """For marginal effects and SDs, which the coded rows give at their weights."""
    regressors = {name: values for name, values in filled.items() if name != sample.y.name}
    sd = {
        name: float(np.sqrt(np.cov(regressors[name], aweights=weights.values)))
        for name in regressors & sample.sd.keys()
    }
    weight = pd.Series(weights.values, sample.y.index)
    return replace(sample, x=sample.changing(regressors), weights=weight, sd={**sample.sd, **sd})


def _degrees(design: Design, scores: Scores) -> pd.Series:
    """Satterthwaite's, for each term. A few coded rows carry most of a variance, which is then itself uncertain."""
    shares = pd.DataFrame(scores.influence(design.back), columns=design.names)
    squares = shares.groupby(max(scores.clusters.T, key=lambda codes: len(pd.unique(codes)))).sum() ** 2
    degrees = 2 * squares.sum() ** 2 / (len(squares) * squares.var())
    return degrees.fillna(np.inf).clip(1, fewest_clusters(scores.clusters) - 1)


def _notes(coded: Version, weights: Weights, family: Family) -> tuple[str, ...]:
    y = coded.y[weights.values > 0]
    notes = [weights.inference] if weights.inferred else []
    if family == "logit" and (cases := int(min(y.sum(), len(y) - y.sum()))) < _FEW_CASES:
        notes.append(f"Few coded cases: {cases} coded rows have the rarer outcome, so the intervals may be too narrow.")
    elif len(y) < _FEW_CODED:
        notes.append(f"Few coded rows: with {len(y)}, the intervals may be too narrow. Code {_FEW_CODED} or more.")
    return tuple(notes)
