"""Sentences that every filing has, whatever state the firm is in. They are full of dire words and carry no news."""

import re
from functools import lru_cache

_KINDS = {
    "disclaimer": (
        r"forward[- ]looking|differ materially|no assurance|cannot (?:assure|guarantee|predict)|safe harbor",
        r"no obligation|undue reliance|disclaim|(?:investment|legal|financial) advice|not limited to",
        r"虚假记载、误导性陈述或|前瞻性陈述|不构成.{0,12}(?:承诺|建议)|注意投资风险|有风险，.{2,3}谨慎",
    ),
    "hypothesis": (
        r"^(?:if|should|unless) |\b(?:could|may|might|would)\b.{0,80}\b(?:adverse|material|harm|negative)",
        r"risks and uncertainties|(?:factors|risks) (?:that|which) (?:could|may|might)|risks include",
        r"ordinary course of|from time to time",
        r"(?:^|，)(?:如果|若(?!干)|倘若|一旦)|可能.{0,60}(?:影响|风险)",
        r"(?:可能|不排除)(?:会|将|因|导致|存在|出现|面临|造成)|(?:将|会)对.{0,40}(?:造成|产生|带来).{0,6}(?:影响|风险)",
        r"(?:存在|将面临).{0,50}[的等]风险|的(?:风险(?:及应对措施)?$|情形。)",
    ),
    "accounting policy": (
        r"\b(?:asu|asc|fasb|sfas)\b|accounting (?:standard|polic|principle|pronouncement|estimate|guidance)",
        r"estimates and (?:assumptions|judgments)|(?:is|are) defined as|\bwe define|a substitute for|in isolation",
        r"when it is probable|\b(?:maintains?|records?) (?:an )?(?:allowances?|reserves?) for|\bwhenever events",
        r"\b(?:is|are) (?:recognized|recorded|tested|reviewed|evaluated|considered impaired|written down)\b",
        r"会计(?:政策|准则)",
    ),
    "signpost": (
        r"^(?:see|refer to) |read in conjunction|following (?:tables?|discussion)|tables? (?:below|above)",
        r"^.{0,20}(?:详见|请参[见阅])|审议并?通过了?[《如以]|年度?报告(?:全文)?$",
    ),
}
_BOILERPLATE = re.compile("|".join(pattern for patterns in _KINDS.values() for pattern in patterns))
_GRAVE = re.compile(
    r"going concern|substantial doubt|chapter 5|bankruptcy protection|restatement"
    r"|持续经营能力|立案调查|终止上市|退市风险"
)


@lru_cache(maxsize=2**14)
def is_boilerplate(wording: str) -> bool:
    """Some things are news even as a hypothesis: a sound firm does not speak of its own bankruptcy."""
    lowered = wording.lower()
    return bool(_BOILERPLATE.search(lowered)) and not _GRAVE.search(lowered)
