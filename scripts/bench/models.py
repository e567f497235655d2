"""The logits and the classifier grid beside their peers, and both commands end to end, on generated panels."""

import subprocess
import sys
import tempfile
import warnings
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pandas as pd
from harness import parser, show, timed
from scipy.special import expit
from threadpoolctl import threadpool_limits

import mdarisk
from mdarisk.analysis.compare import CompareRequest, compare_sets
from mdarisk.parallel import Workers
from mdarisk.predict.metrics import auc
from mdarisk.stats.models import fit_model
from mdarisk.stats.sample import Sample

CONTROLS = ["Size", "LEV", "Board", "Top1", "InsInvestorProp"]
X = ["tone", *CONTROLS]
BASELINE = [*CONTROLS, "industry"]
SETS = {"baseline": BASELINE, "lexicon": [*BASELINE, "lexicon"], "tone": [*BASELINE, "tone"]}


def made_up_panel(rows: int, periods: int = 5, seed: int = 0) -> pd.DataFrame:
    """About one positive in eight, with lasting firm effects, 18 industries and a bend in the effect of leverage."""
    random = np.random.default_rng(seed)
    firm = np.arange(rows) // periods

    def lasting(share: float = 0.8) -> np.ndarray:
        return share**0.5 * random.normal(size=firm[-1] + 1)[firm] + (1 - share) ** 0.5 * random.normal(size=rows)

    size, debt, board, owner, funds, mood = (lasting(share) for share in (0.9, 0.8, 0.8, 0.9, 0.7, 0.4))
    industry = np.minimum(random.geometric(0.2, firm[-1] + 1), 18)[firm]
    index = -2.6 - 0.25 * size + 0.3 * debt + 0.5 * (debt > 1.2) - 0.3 * owner - 0.3 * mood + 0.15 * size * owner
    index += 0.25 * np.sin(industry) + 1.2 * lasting(1)
    return pd.DataFrame(
        {
            "firm_id": [f"{number:06d}" for number in firm],
            "year": 2000 + np.arange(rows) % periods,
            "y": (random.random(rows) < expit(index)).astype(int),
            "Size": 22.3 + 1.35 * size,
            "LEV": np.exp(-1 + 0.45 * debt),
            "Board": np.log((8.3 + 1.5 * board).round().clip(4)),
            "Top1": expit(-0.8 + 0.7 * owner),
            "InsInvestorProp": expit(funds + 0.5 * size),
            "industry": [chr(64 + code) for code in industry],
            "tone": expit(1.5 + 0.7 * mood).round(2),
            "lexicon": 0.3 * mood + random.normal(size=rows),
        }
    ).round(4)


def ours(panel: pd.DataFrame, model: str) -> pd.Series:
    return fit_model(Sample.of(panel, y="y", x=X, firm="firm_id", year="year"), "logit", model, "cluster").coef[X]


def statsmodels_logit(panel: pd.DataFrame, model: str) -> pd.Series:
    from statsmodels.api import Logit
    from statsmodels.discrete.conditional_models import ConditionalLogit

    if model == "pooled":
        clusters = {"groups": pd.factorize(panel["firm_id"])[0]}
        return Logit(panel["y"], panel[X].assign(one=1)).fit(disp=0, cov_type="cluster", cov_kwds=clusters).params[X]
    warnings.filterwarnings("ignore", "Dropped .* groups")
    years = pd.get_dummies(panel["year"], prefix="year", drop_first=True, dtype=float)
    x = panel[X].join(years) if model == "fe_year" else panel[X]
    return ConditionalLogit(panel["y"], x, groups=panel["firm_id"]).fit(disp=0).params[X]


def logits(rows: int, full: bool) -> None:
    ours(small := made_up_panel(500), "re"), statsmodels_logit(small, "fe")  # imports stay off the clock
    lines = []
    for size, periods in ((rows, 5), (rows, 25), (10 * rows, 5)):
        panel = made_up_panel(size, periods)
        for model in ("pooled", "re", "fe", "fe_year"):
            mine = timed(lambda: ours(panel, model))  # noqa: B023
            line = [f"{size:,} x {periods}", model, mine.cpu, "", "", ""]
            if model == "pooled" or (model != "re" and (full or (size, periods) == (rows, 5))):
                peer = timed(lambda: statsmodels_logit(panel, model))  # noqa: B023
                line[3:] = peer.cpu, f"{peer.cpu / mine.cpu:.1f}x", f"{(mine.value - peer.value).abs().max():.0e}"
            lines.append(line)
    header = ["Rows x periods", "Model", "mdarisk", "statsmodels", "Ratio", "Largest gap in a coefficient"]
    show("Logits, CPU seconds (statsmodels has no maximum-likelihood random-effects logit)", header, lines)


# Each has our settings, and pyfixest's function, formula and settings for the same model.
_RIGHT = f"tone*Size + {' + '.join(CONTROLS[1:])}"
SPECIFICATIONS = {
    "logit, industry and year": (
        {"y": "y", "effects": "industry,year", "models": "pooled"},
        ("feglm", f"y ~ {_RIGHT} | industry + year", {"family": "logit"}),
    ),
    "linear, industry and year": (
        {"y": "count", "family": "linear", "effects": "industry,year", "models": "pooled"},
        ("feols", f"count ~ {_RIGHT} | industry + year", {}),
    ),
    "linear, firm and year, two clusters, weights": (
        {"y": "count", "family": "linear", "effects": "firm_id,year", "cluster_by": "firm_id,year", "weights": "Top1"},
        ("feols", f"count ~ {_RIGHT} | firm_id + year", {"vcov": {"CRV1": "firm_id+year"}, "weights": "Top1"}),
    ),
    "linear, industry by year": (
        {"y": "count", "family": "linear", "effects": "industry:year", "models": "pooled"},
        ("feols", f"count ~ {_RIGHT} | industry^year", {}),
    ),
    "Poisson, firm and year": (
        {"y": "count", "family": "poisson", "effects": "firm_id,year"},
        ("fepois", f"count ~ {_RIGHT} | firm_id + year", {}),
    ),
    "logit, two subsamples": ({"y": "y", "by": "lexicon > 0", "models": "pooled"}, None),
    "logit, entropy balancing": ({"y": "y", "balance": "tone < 0.7", "moments": 2, "models": "pooled"}, None),
}


def specifications(rows: int, full: bool) -> None:
    """Ours includes reading the table, the marginal effects and the check for decisive rows. `pip install pyfixest`."""
    warnings.simplefilter("ignore")
    peer = import_module("pyfixest") if find_spec("pyfixest") else None

    def line(label: str, panel: pd.DataFrame, settings: dict, theirs: tuple | None) -> list:
        panel = panel.assign(count=panel["y"] * (1 + panel.index % 3))
        mine = timed(partial(mdarisk.regress, panel, x=_RIGHT, **settings))
        if not (peer and theirs):
            return [label, f"{len(panel):,}", mine.cpu, "", "", ""]
        function, formula, more = theirs
        run = timed(partial(getattr(peer, function), formula, panel, **{"vcov": {"CRV1": "firm_id"}} | more))
        gap = abs(mine.value["coef"][0] - run.value.coef()["tone"])
        return [label, f"{len(panel):,}", mine.cpu, run.cpu, f"{run.cpu / mine.cpu:.2f}x", f"{gap:.0e}"]

    panels = map(made_up_panel, (500, rows // 10, rows, 10 * rows))  # the first keeps imports off the clock
    lines = [line(label, panel, *both) for panel in panels for label, both in SPECIFICATIONS.items()]
    wide = made_up_panel(3 * rows, periods=20).assign(industry=lambda panel: panel["firm_id"].astype(int) % 80)
    lines.append(line("linear, 1,600 industry-years", wide, *SPECIFICATIONS["linear, industry by year"]))
    header = ["Model", "Rows", "mdarisk", "pyfixest", "Ratio", "Gap in tone's coefficient"]
    show("Specifications through mdarisk.regress, CPU seconds", header, lines[len(SPECIFICATIONS) :])


def default_classifiers(seed: int) -> dict:
    from imblearn.ensemble import RUSBoostClassifier
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
    from sklearn.ensemble import GradientBoostingClassifier
    from sklearn.linear_model import LogisticRegression
    from sklearn.svm import SVC
    from xgboost import XGBClassifier

    return {
        "logistic": LogisticRegression(),
        "svm": SVC(),
        "gbdt": GradientBoostingClassifier(random_state=seed),
        "lda": LinearDiscriminantAnalysis(),
        "xgboost": XGBClassifier(n_jobs=1, random_state=seed),
        "rusboost": RUSBoostClassifier(random_state=seed),
    }


def default_grid(panel: pd.DataFrame, test_from: int, seeds: int) -> pd.DataFrame:
    """What a researcher would write: dummies, scaling, SMOTE and each library's defaults, with no Platt scaling."""
    from imblearn.over_sampling import SMOTE
    from sklearn.preprocessing import StandardScaler

    train, y, lines = (panel["year"] < test_from).to_numpy(), panel["y"].to_numpy(), []
    for label, columns in SETS.items():
        x = pd.get_dummies(panel[columns], dtype=float).to_numpy()
        x = StandardScaler().fit(x[train]).transform(x)
        for seed in range(seeds):
            balanced = SMOTE(random_state=seed).fit_resample(x[train], y[train])
            for name, model in default_classifiers(seed).items():
                score = getattr(model, "decision_function", None) or (lambda x, m=model: m.predict_proba(x)[:, 1])
                given = (x[train], y[train]) if name == "rusboost" else balanced
                run = timed(lambda: model.fit(*given) and score(x[~train]))  # noqa: B023
                lines.append(
                    {"classifier": name, "feature_set": label, "auc": auc(y[~train], run.value), "cpu": run.cpu}
                )
    return pd.DataFrame(lines)


def our_grid(panel: pd.DataFrame, seeds: int = 5) -> tuple[pd.DataFrame, int]:
    found = compare_sets(panel, CompareRequest(y="y", sets=SETS, seeds=seeds), Workers(1))
    assert len(found.gains)  # the bootstrap and DeLong's tests are on our clock, and not on the peer's
    return found.metrics, found.splits[0].first_test_year


def grid(rows: int, full: bool) -> None:
    our_grid(made_up_panel(2000), seeds=1)
    panel, seeds = made_up_panel(rows), 5 if full else 1
    mine = timed(lambda: our_grid(panel))
    metrics, test_from = mine.value
    peer = default_grid(panel, test_from, seeds)
    peer_cpu = peer["cpu"].sum() * 5 / seeds
    show(
        f"The 6 x 3 x 5 grid on {rows:,} rows, CPU seconds",
        ["mdarisk", "Library defaults" if full else "Library defaults (one seed, times five)", "Ratio"],
        [[mine.cpu, peer_cpu, f"{peer_cpu / mine.cpu:.0f}x"]],
    )
    key = ["classifier", "feature_set"]
    both = metrics[[*key, "auc"]].merge(peer.groupby(key, as_index=False)["auc"].mean(), on=key)
    lines = [[name, label, f"{a:.4f}", f"{b:.4f}", f"{a - b:+.4f}"] for name, label, a, b in both.to_numpy()]
    show("Test AUC", ["Classifier", "Set", "mdarisk, 5 seeds", f"Library defaults, {seeds}", "Gap"], lines)


def commands(rows: int, full: bool) -> None:
    sets = [part for label, columns in SETS.items() for part in ("--set", f"{label}={','.join(columns)}")]
    lines = []
    with tempfile.TemporaryDirectory() as folder:
        for size in (rows, 10 * rows):
            made_up_panel(size).to_csv(path := Path(folder, "panel.csv"), index=False)
            runs = {
                "regress": ["regress", "--x", ",".join(X)],
                "regress --family linear": ["regress", "--x", ",".join(X), "--family", "linear"],
                "compare --seeds 1": ["compare", *sets, "--seeds", "1"],
            } | ({"compare": ["compare", *sets]} if full or size == rows else {})
            for label, arguments in runs.items():
                command = [sys.executable, "-m", "mdarisk", *arguments, path, "--y", "y", "-o", Path(folder, "out")]
                run = timed(lambda: subprocess.run(command, check=True, capture_output=True))  # noqa: B023
                lines.append([label, f"{size:,}", run.wall])
    show(
        "Commands, from start-up to the last file, on every core",
        ["Command", "Rows", "Seconds"],
        sorted(lines, key=lambda line: line[0]),
    )


def main() -> None:
    parts = {"logits": logits, "specifications": specifications, "grid": grid, "commands": commands}
    arguments = parser(__doc__)
    arguments.add_argument("--full", action="store_true", help="every seed and size of the peers: about 10 minutes")
    arguments.add_argument("--only", choices=parts)
    chosen = arguments.parse_args()
    with threadpool_limits(1):
        for name in [chosen.only] if chosen.only else parts:
            parts[name](4000 if chosen.quick else 20_000, chosen.full)


if __name__ == "__main__":
    main()
