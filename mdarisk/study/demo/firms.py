"""Made-up firms whose outcomes follow a known rule."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.special import expit

PLANTED = {"tone": -4.0, "LEV": 1.5, "Size": -0.2}
"""Log odds of next year's event, per unit. `tone` is the share of good news in the MD&A. Nothing else matters."""


def firm_years(firms: int, years: Sequence[int], english: float, seed: int) -> pd.DataFrame:
    """A row for each firm and year: controls, the true `tone`, and whether an `event` follows the report."""
    random = np.random.default_rng(seed)
    shape = (firms, len(years))

    def wander(between: float, within: float) -> np.ndarray:
        return (random.normal(0, between, (firms, 1)) + random.normal(0, within, shape)).ravel()

    firm = np.repeat(np.arange(firms), len(years))
    in_english = firm >= firms * (1 - english)
    frame = pd.DataFrame(
        {
            "firm": firm,
            # Neither range of codes has been given to a real firm.
            "firm_id": (firm + np.where(in_english, 9_900_001, 990_001)).astype(str),
            "year": np.tile(years, firms),
            "language": np.where(in_english, "en", "zh"),
            "tone": expit(0.9 + wander(0.7, 1.2)),
            "Size": (22 + wander(1.2, 0.25)).round(3),
            "LEV": expit(-0.3 + wander(0.7, 0.35)).round(4),
            "Board": np.log(np.clip(9 + wander(1.5, 0.8), 5, 15).round()).round(4),
            "Top1": expit(-0.8 + wander(0.6, 0.2)).round(4),
            "InsInvestorProp": expit(-0.4 + wander(0.8, 0.3)).round(4),
        }
    )
    frame["filed"] = pd.to_datetime((frame["year"] + 1).astype(str) + "-03-20")
    log_odds = sum(effect * (frame[name] - frame[name].mean()) for name, effect in PLANTED.items())
    frame["event"] = random.random(len(frame)) < expit(-1.9 + log_odds + wander(0.9, 0))
    frame["event_date"] = frame["filed"] + pd.to_timedelta(random.integers(10, 285, len(frame)), unit="D")
    return frame


def until_first_event(frame: pd.DataFrame) -> pd.DataFrame:
    """A bankrupt firm files no more reports."""
    return frame[frame.groupby("firm")["event"].cumsum() == frame["event"]]
