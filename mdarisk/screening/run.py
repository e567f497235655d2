"""The one path from the evidence to a watchlist, which `screen` and a study both take."""

from collections.abc import Collection
from dataclasses import replace

import pandas as pd

from mdarisk.analysis.inputs import MOCK_NOTICE, mock_notice
from mdarisk.errors import warn
from mdarisk.llm.profiles import is_mock
from mdarisk.parallel import Workers
from mdarisk.screening.evidence import Evidence
from mdarisk.screening.history import History
from mdarisk.screening.identity import filing_ids
from mdarisk.screening.options import ScreenOptions
from mdarisk.screening.ranking.drift import Caveat
from mdarisk.screening.ranking.saved import FittedScreen
from mdarisk.screening.ranks import Ranking
from mdarisk.screening.report.screening import Screening
from mdarisk.screening.report.wording import Wording
from mdarisk.screening.season import Season
from mdarisk.signals import Phrase

_MOCK: Phrase = {"en": MOCK_NOTICE, "zh": "智能体的回答来自模拟模型（mock），本结果仅供演练。"}


def screen_filings(
    evidence: Evidence,
    listed: pd.Index,
    basis: History | FittedScreen | None,
    options: ScreenOptions,
    workers: Workers,
    *,
    expected: Collection[str] = (),
    season: Season | None = None,
) -> Screening:
    """Rank the corpus rows `listed` by a screen fitted on a history, by a saved one or, with no `basis`, by default.

    Caveats of the kinds `expected` appear in the report and raise no warning. `season` brings the reviews.
    """
    season = season or Season(filing_ids(evidence.corpus))
    recalled = basis.changes if isinstance(basis, FittedScreen) else evidence.recalled
    evidence = replace(evidence, recalled=recalled, dismissed=season.dismissed(listed) or evidence.dismissed)
    ranking = Ranking(evidence, listed, options, workers)
    if basis is None or ranking.rows.empty:
        ranks = ranking.by_default()
    else:
        ranks = ranking.by_history(basis) if isinstance(basis, History) else ranking.by_saved(basis)
    if steered := int(evidence.scoring.scores["addresses_model"][ranking.rows].sum()) if evidence.scoring else 0:
        ranks.caveats.append(Caveat("addresses_model", steered))
    english = Wording("en", ranks.signals)
    for caveat in ranks.caveats:
        if caveat.kind not in expected:
            warn(english.caveat(caveat))

    notices = [options.notice] if options.notice else []
    if mock_notice(evidence.panel) or is_mock(evidence.models):
        notices.append(_MOCK)
    notices += [notice for notice in (ranks.fitted.notices if ranks.fitted else []) if notice not in notices]
    languages = ranks.listed["language"]
    language = options.language or ("zh" if (languages == "zh").sum() > (languages == "en").sum() else "en")
    say = Wording(language, ranks.signals)
    return Screening(evidence, ranks, notices, options, say, is_new=isinstance(basis, History), season=season)
