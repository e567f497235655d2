import pandas as pd
import pytest

import mdarisk
from mdarisk.measures.ratios.kinds import BANK, GENERAL, INSURER, OTHER_FINANCIAL, kinds_of

INDUSTRIES = {
    BANK: ["J66", "I01", "6022", "602", "522110", "货币金融服务", "Regional Banks"],
    INSURER: ["J68", "6311", "524113", "保险业", "Reinsurance"],
    OTHER_FINANCIAL: ["J", "J金融业", "J69", "I21", "6211", "523110", "期货", "Financials"],
    GENERAL: ["I65", "J01", "K70", "7372", "621111", "金融信息服务", "保险柜制造", "Non-financial", "Burbank studios"],
}


@pytest.mark.parametrize(("kind", "industries"), INDUSTRIES.items())
def test_a_code_or_a_name_gives_the_kind(kind, industries):
    assert kinds_of(pd.Series(industries)).tolist() == [kind] * len(industries)


def test_property_firms_and_shells_get_a_score_though_the_panel_excludes_them():
    by_custom = ["6411", "6512", "6770", "6798", "REITs"]
    industries = [industry for listed in INDUSTRIES.values() for industry in listed] + by_custom
    figures = {"assets": 4e9, "liabilities": 1e9, "current_assets": 2e9, "current_liabilities": 5e8, "net_income": 2e8}
    corpus = pd.DataFrame({"firm_id": range(len(industries)), "industry": industries, "year": 2020, "currency": "USD"})
    corpus = corpus.assign(**figures)
    scored = mdarisk.panel(corpus, controls="Zmijewski").dropna(subset="Zmijewski")["industry"]
    assert scored.tolist() == INDUSTRIES[GENERAL] + by_custom
    assert mdarisk.panel(corpus, exclude="financial")["industry"].tolist() == INDUSTRIES[GENERAL]
