"""The classifiers. To add one, write its builder and give it a line in `CLASSIFIERS`.

A builder takes a seed and returns an object with `fit`, and with `decision_function` or `predict_proba`. Libraries
load inside the builders, so a run pays only for those that it uses.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mdarisk.predict.svm import LANDMARKS, PENALTY, NystromSVM

Builder = Callable[[int], Any]


@dataclass(frozen=True)
class Classifier:
    """If `build` only approximates the textbook method, `exact` builds that and `approximation` tells the reader."""

    label: str
    build: Builder
    exact: Builder | None = None
    approximation: str = ""
    gives_log_odds: bool = True
    converged: Callable[[Any], bool] = lambda model: True


def _logistic(seed: int) -> Any:
    from sklearn.linear_model import LogisticRegression

    return LogisticRegression(solver="newton-cholesky")


def _exact_svm(seed: int) -> Any:
    from sklearn.svm import SVC

    return SVC()


def _gbdt(seed: int) -> Any:
    from sklearn.ensemble import HistGradientBoostingClassifier

    return HistGradientBoostingClassifier(max_depth=3, l2_regularization=10, early_stopping=False, random_state=seed)


def _exact_gbdt(seed: int) -> Any:
    from sklearn.ensemble import GradientBoostingClassifier

    return GradientBoostingClassifier(random_state=seed)


def _lda(seed: int) -> Any:
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

    return LinearDiscriminantAnalysis()


def _xgboost(seed: int) -> Any:
    from xgboost import XGBClassifier

    # The library's rate of 0.3 overfits signals as weak as these.
    return XGBClassifier(learning_rate=0.1, n_jobs=1, random_state=seed)


CLASSIFIERS = {
    "logistic": Classifier("Logistic regression", _logistic, converged=lambda model: model.n_iter_[0] < model.max_iter),
    "svm": Classifier(
        "SVM",
        NystromSVM,
        _exact_svm,
        f"Nyström kernel on {LANDMARKS} training rows, with a rounded hinge and C = {PENALTY}",
        gives_log_odds=False,
        converged=lambda model: getattr(model, "converged", True),
    ),
    "gbdt": Classifier("GBDT", _gbdt, _exact_gbdt, "splits chosen among 255 bins a column, with L2-shrunk leaves"),
    "lda": Classifier("LDA", _lda),
    "xgboost": Classifier("XGBoost", _xgboost),
}
