"""What a dry run prints: the price of each variant, and of the whole study."""

import pandas as pd

from mdarisk.analysis.paper.tables import PaperTable

_HEADINGS = {
    "variant": "Variant",
    "model": "Model",
    "cached_answers": "Cached",
    "calls": "Calls",
    "input_tokens": "Tokens in",
    "output_tokens": "Tokens out",
    "cost": "Cost",
    "most_cost": "At most",
    "minutes": "Minutes",
}


def forecast_table(forecast: pd.DataFrame) -> PaperTable:
    """If one model has no price, neither has the whole."""
    rows = forecast.assign(minutes=(forecast["seconds"] / 60).round().astype(int))[list(_HEADINGS)]
    rows = rows.astype({"cost": float, "most_cost": float})
    total = {name: values.sum(skipna=False) for name, values in rows.select_dtypes("number").items()}
    body = pd.concat([rows, pd.DataFrame([{"variant": "All"} | total])]).rename(columns=_HEADINGS)
    notes = ["Estimates. The most is with full replies and no prefix cached. Cached answers are not bought again."]
    notes.append("Costs are in US dollars, or in the currency of your own prices.")
    if unpriced := ", ".join(rows.loc[rows["cost"].isna(), "model"].unique()):
        notes.append(f"No price is known for {unpriced}. Give one in a providers file, or as `score.price`.")
    return PaperTable("forecast", "What the study would cost", body, notes, digits=4, footer=1)
