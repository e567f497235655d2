"""One cell of the grid: fit the classifiers on one set of training rows with one seed, and score the test rows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit

from mdarisk.predict.classifiers import CLASSIFIERS, Classifier
from mdarisk.predict.metrics import Confusion
from mdarisk.predict.options import CompareOptions
from mdarisk.predict.prepare import smote


@dataclass(frozen=True)
class Trial:
    """The test outcomes are not here, so nothing that is fitted can depend on them."""

    train: np.ndarray
    y: np.ndarray
    test: np.ndarray
    continuous: int
    seed: int
    options: CompareOptions


@dataclass(frozen=True)
class Forecast:
    """For each test row, a probability and a yes or no. A `fault` says why they are not to be used."""

    probability: np.ndarray
    predicted: np.ndarray
    fault: str = ""


def run_trial(trial: Trial) -> dict[str, Forecast]:
    from sklearn import config_context
    from threadpoolctl import threadpool_limits

    kinds = {name: CLASSIFIERS[name] for name in trial.options.classifiers}
    if not trial.train.shape[1]:
        return dict.fromkeys(kinds, _failure(trial, "No variation: no feature varies in the training rows."))
    builders = {name: (trial.options.exact and kind.exact) or kind.build for name, kind in kinds.items()}
    models = {name: build(trial.seed, trial.train) for name, build in builders.items()}
    # One thread sums in one order, so a cluster gives the same figures as this machine.
    with threadpool_limits(1), np.errstate(all="ignore"), config_context(skip_parameter_validation=True):
        real = evened = trial.train, trial.y
        if trial.options.smote and not all(kind.balances_itself for kind in kinds.values()):
            evened = smote(trial.train, trial.y, trial.continuous, trial.seed)
        return {
            name: _forecast(models[name], kind, *(real if kind.balances_itself else evened), trial)
            for name, kind in kinds.items()
        }


def joined(folds: list[Forecast]) -> Forecast:
    return Forecast(
        np.concatenate([fold.probability for fold in folds]),
        np.concatenate([fold.predicted for fold in folds]),
        next((fold.fault for fold in folds if fold.fault), ""),
    )


def _forecast(model: Any, kind: Classifier, x: np.ndarray, y: np.ndarray, trial: Trial) -> Forecast:
    try:
        model.fit(x, y)
        trained, tested = _margin(model, trial.train), _margin(model, trial.test)
    except (ValueError, IndexError) as error:
        return _failure(trial, f"Not fitted: its library failed on these features ({error}).")
    if not (kind.converged(model) and np.isfinite(trained).all() and np.isfinite(tested).all()):
        return _failure(trial, "No convergence: winsorise the features, or use fewer.")
    threshold = _best_f1_threshold(trained, trial.y) if trial.options.threshold == "f1" else 0
    return Forecast(_calibration(trained, trial.y, kind.gives_log_odds)(tested), tested > threshold)


def _failure(trial: Trial, fault: str) -> Forecast:
    return Forecast(np.full(len(trial.test), np.nan), np.zeros(len(trial.test), dtype=bool), fault)


def _margin(model: Any, x: np.ndarray) -> np.ndarray:
    """A score that is positive where the classifier says yes."""
    if hasattr(model, "decision_function"):
        return model.decision_function(x)
    probability = model.predict_proba(x)[:, 1].astype(float).clip(1e-15, 1 - 1e-15)
    return np.log(probability / (1 - probability))


def _calibration(margin: np.ndarray, y: np.ndarray, is_log_odds: bool) -> Callable[[np.ndarray], np.ndarray]:
    """Undo SMOTE's even odds: shift the log-odds until the real training rows average their true rate.

    A margin or a vote is first scaled to log-odds, as Platt does. Neither step changes the ranking.
    """
    from scipy.optimize import brentq
    from sklearn.linear_model import LogisticRegression

    slope = 1.0 if is_log_odds else max(LogisticRegression().fit(margin[:, None], y).coef_.item(), 1e-3)
    reach = slope * np.abs(margin).max() + 40
    shift = brentq(lambda shift: expit(slope * margin + shift).mean() - y.mean(), -reach, reach)
    return lambda tested: expit(slope * tested + shift)


def _best_f1_threshold(margin: np.ndarray, y: np.ndarray) -> float:
    levels, level = np.unique(margin, return_inverse=True)
    missed, cleared = (np.bincount(level, outcome).cumsum() for outcome in (y, 1 - y))
    f1 = Confusion(tp=missed[-1] - missed, fp=cleared[-1] - cleared, fn=missed, tn=cleared).f1
    return float(levels[f1.argmax()])
