"""Whether a firm is financial, and of which kind, by its industry's code or name."""

import re

import pandas as pd

GENERAL, BANK, INSURER, OTHER_FINANCIAL = "general", "bank", "insurer", "other financial"

# The CSRC's J since 2012 and its I before, SIC 6000-6399 or its first three digits, NAICS 52, and names.
_KINDS = {
    BANK: r"^J66|^I01|^60[0-3]\d?$|^6712$|^5221\d\d$|银行|货币金融|\bbank|banc(?:orp|shares)",
    INSURER: r"^J68|^I11|^63\d\d?$|^5241\d\d$|保险|\b(?:re)?insur",
    OTHER_FINANCIAL: (
        r"^J(?:6\d)?(?![a-z\d])|^I[2-49][19]|^6[0-2]\d\d?$|^52\d{4}$|金融|证券|券商|信托|期货|金控|资本市场"
        r"|\bfinanc|capital markets"
    ),
}
# Studies also leave out the rest of SIC 6000-6999: agents, real estate, trusts and shells, whose books are ordinary.
_BY_CUSTOM = r"(?i)^\s*6[4-9]\d\d?\s*$|\breits?\b|real estate investment"
# A supplier to finance, a fuse, a safe and an industry that is named by what it is not.
_ONLY_IN_NAME = re.compile(
    r"(?:金融|银行|证券|保险)业?(?:科技|信息|软件|IT|机具|设备|电子)|保险[丝柜箱杠]|非金融"
    r"|non-?\s?financ\w*|(?:financial|banking|insurance) (?:software|technology)|\bbankrupt\w*",
    re.IGNORECASE,
)


def kinds_of(industries: pd.Series) -> pd.Series:
    """A blank is `GENERAL`."""
    known = {name: _kind_of(name.strip()) for name in industries.dropna().unique()}
    return industries.map(known).astype("str").fillna(GENERAL)


def counts_as_financial(industries: pd.Series) -> pd.Series:
    """Whether a study of non-financial firms leaves the firm out."""
    return (kinds_of(industries) != GENERAL) | industries.astype("str").str.contains(_BY_CUSTOM)


def _kind_of(industry: str) -> str:
    industry = _ONLY_IN_NAME.sub("", industry)
    return next((kind for kind, pattern in _KINDS.items() if re.search(pattern, industry, re.IGNORECASE)), GENERAL)
