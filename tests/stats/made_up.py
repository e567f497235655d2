import numpy as np
import pandas as pd
from scipy.special import expit

from mdarisk.stats.sample import Sample

PLANTED = 0.8


def made_up(firms=120, periods=5, seed=0, effects=1.0, keep=1.0):
    """A shuffled panel in which `a` raises the log-odds by PLANTED, `b` is a flag, and `noise` does nothing."""
    rng = np.random.default_rng(seed)
    rows = firms * periods
    firm = np.arange(rows) // periods
    a, b = rng.normal(size=rows), (rng.random(rows) < 0.3).astype(int)
    index = -1 + PLANTED * a - 0.5 * b + effects * rng.normal(size=firms)[firm]
    frame = pd.DataFrame(
        {
            "firm_id": [f"F{number}" for number in firm],
            "year": 2010 + np.arange(rows) % periods,
            "y": (rng.random(rows) < expit(index)).astype(int),
            "amount": index + rng.normal(size=rows),
            "a": a,
            "b": b,
            "noise": rng.normal(size=rows),
            "industry": rng.choice(["制造业", "retail", "mining"], firms)[firm],
        }
    )
    return frame.sample(frac=keep, random_state=seed)


def sample_of(frame, x=("a", "b"), y="y", **options):
    return Sample.of(frame, y=y, x=list(x), firm="firm_id", year="year", **options)
