"""All that the earlier stages know of each filing, gathered once for the ranking and for the report."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path
from zlib import crc32

import pandas as pd

from mdarisk import panels
from mdarisk.agents.options import kind_of
from mdarisk.agents.task import Task
from mdarisk.corpus import CARRIED, Corpus
from mdarisk.measures import Measures, flag_definitions
from mdarisk.measures.ratios.books import INDUSTRY_NAMES, Books, has_figures
from mdarisk.measures.ratios.claims import FALSE_RISE
from mdarisk.measures.ratios.distress import ratios
from mdarisk.measures.ratios.kinds import GENERAL, kinds_of
from mdarisk.measures.signals import feature_signals
from mdarisk.multisenti.options import EMBEDDED
from mdarisk.multisenti.scoring import Scoring
from mdarisk.multisenti.signals import task_signals
from mdarisk.multisenti.tone import tone
from mdarisk.screening.default.facts import EMPHASIS, standing, weighed, with_opinions
from mdarisk.screening.default.weights import weights
from mdarisk.screening.industries import industries
from mdarisk.signals import Signal, read_signals
from mdarisk.tables import firm_key
from mdarisk.tables.cells import as_text, texts_of
from mdarisk.tables.periods import last_year

Changes = dict[str, dict[str, float]]
Dismissed = Mapping[int, Collection[str]]
TONE = "avg_sentiment_score"
FROM_FIGURES = ("books", "scores", "tests")
"""The families that rest on a filing's figures."""


def declarations(*tasks: Task) -> dict[str, Signal]:
    """The signals of `features`, `panel`, the screen itself and `score`, with tone's beside those of any other task."""
    files = [Path(module).with_name("signals.yaml") for module in (panels.__file__, __file__)]
    declared = chain(*map(read_signals, files), feature_signals(), task_signals(tone()), task_signals(*tasks))
    return {signal.name: signal for signal in declared}


@dataclass(frozen=True)
class Evidence:
    """Each table is indexed by corpus row, and `panel` holds the outcome and the firm data.

    `scoring` is None where no agent read anything, and `cache` is where the embedded agents keep their sentences.
    `recalled` are measures of change from an earlier run, which stand in where this one lacks last year's filing.
    `dismissed` holds, by row, the columns such as `flag_restatement` or `test_loss` that a reviewer has set aside.
    """

    corpus: Corpus
    panel: pd.DataFrame
    measures: Measures
    scoring: Scoring | None = None
    cache: Path | None = None
    recalled: Changes = field(default_factory=dict)
    dismissed: Dismissed = field(default_factory=dict)

    @cached_property
    def signals(self) -> dict[str, Signal]:
        """What the stages declare, by name. A screen learns from no other column of `values`."""
        return declarations(*self.scoring.tasks) if self.scoring else declarations()

    @cached_property
    def described(self) -> pd.DataFrame:
        """Who filed what. `mda_status` is `ok`, or the reason of the first stage that could do nothing with the MD&A.

        `status` is `ok` also where the rest of the report, or its figures, can stand in. `language` is the MD&A's.
        """
        texts, index = self._texts[["language", "first_page", "version"]], self.corpus.index
        beside = self.panel.reindex(index.index).assign(**index.filter(["form"]))
        given = index.reindex(columns=["name", "source", "detail", "filed"]).apply(as_text)
        given = given.fillna(beside.reindex(columns=["name", "filed"]).apply(as_text))
        features = self.measures.features
        status = index["status"].where(index["status"] != "ok", features["status"])
        has_more = ((status != "ok") & features["flags_raised"].notna()) | self._has_measured_figures
        has_more |= features["flags_raised"].fillna(0) > 0  # an agent that fails must not hide a red flag
        if self.scoring:
            status = status.where(status != "ok", self.scoring.scores["status"])
        described = index[["firm_id", "year"]].assign(
            **given.assign(filed=given["filed"].str.slice(0, 10)),
            **texts,
            industry=industries(beside).fillna(industries(index)),
            mda_status=status,
            status=features["status"].where(features["status"] != "ok", status).mask(has_more, "ok"),
            has_figures=self._has_measured_figures,
        )
        return described.assign(last_year=last_year(described).astype("Int64"))

    @cached_property
    def books(self) -> Books:
        index = self.corpus.index
        table = index if has_figures(index) else index.filter(["firm_id", "year", *INDUSTRY_NAMES])
        return Books.of(table.assign(**self.measures.features.filter([FALSE_RISE])))

    @cached_property
    def ratios(self) -> pd.DataFrame:
        """Those of the distress model's inputs that are declared, for a fitted screen to weigh afresh."""
        found = {f"ratio_{name}": ratio.values for name, ratio in ratios(self.books).items()}
        declared = pd.DataFrame({name: values for name, values in found.items() if name in self.signals})
        return declared.where(self.books.kind == GENERAL, axis="index").dropna(axis="columns", how="all")

    @cached_property
    def firms(self) -> pd.DataFrame:
        """What the default ranking needs to know of each filing beside its measures."""
        described, books = self.described, self.books
        language = described["language"].fillna(texts_of(self.corpus.index, "language"))
        is_chinese = (language == "zh") | ((language != "en") & (books.currency == "CNY"))
        is_lenders = self._texts["is_lenders"].reindex(described.index, fill_value=False)
        firms = {
            "market": is_chinese.map({True: "cn", False: "us"}),
            "assets": books.figures["assets"].fillna(books.figures["public_float"]),
            "is_financial": (books.kind != GENERAL) | (kinds_of(described["industry"]) != GENERAL) | is_lenders,
            "was_read": self.measures.features["flags_raised"].notna(),
        }
        return pd.DataFrame(firms)

    @cached_property
    def findings(self) -> pd.DataFrame:
        """The table of findings, with opinions that are not clean, each marked if `dismissed` and weighed."""
        found = with_opinions(self.measures.flags, self.corpus.in_force)
        pairs = zip(found["row"], found["flag"], strict=True)
        dismissed = [f"flag_{flag}" in self.dismissed.get(row, ()) for row, flag in pairs]
        return weighed(found.assign(dismissed=pd.Series(dismissed, found.index, bool)), self.firms)

    @cached_property
    def values(self) -> pd.DataFrame:
        """Every number that the stages give, and those that the screen works out from them."""
        values = self.measures.features.select_dtypes("number").drop(columns=list(CARRIED), errors="ignore")
        if self.scoring:
            scores = self.scoring.scores
            answers = self.scoring.values
            if self.model_kinds != {EMBEDDED}:  # a text that gives orders to an LLM must not talk its own rank down
                answers = answers.mask(scores["addresses_model"].fillna(0) == 1, axis="index")
            values = values.assign(**answers, **scores[["agreement", "addresses_model"]])
        if TONE in values:
            values[f"{TONE}_change"] = values[TONE] - self.described["last_year"].map(values[TONE])
        values = values.astype(float)
        values = self.without_dismissed(values.assign(**_net_words(values), **self._opinions()))
        for name, by_version in self.recalled.items():
            recalled = self._versions.map(by_version).astype(float)
            values[name] = values[name].fillna(recalled) if name in values else recalled
        return values

    @cached_property
    def answers(self) -> pd.DataFrame:
        """The agents' answers to the user's own tasks, a column for each measure."""
        return self.scoring.answers if self.scoring else pd.DataFrame()

    @cached_property
    def raised(self) -> dict[int, list[str]]:
        """The flags of each row that has any, the gravest first."""
        found = standing(self.findings).groupby("row")["flag"].agg(set)
        raised = {row: [name for name in flag_definitions() if name in names] for row, names in found.items()}
        return {row: names for row, names in raised.items() if names}

    @cached_property
    def models(self) -> list[str]:
        return sorted(self.scoring.votes["model"].dropna().unique()) if self.scoring else []

    @property
    def model_kinds(self) -> set[str]:
        return set(map(kind_of, self.models))

    def changes(self, rows: pd.Index) -> Changes:
        """Each measure of change, by filing. They rest on last year's filings, so a saved screen keeps them."""
        names = [name for name in self.values if name in self.signals and self.signals[name].family == "change"]
        values = self.values.loc[rows, names].set_axis(self._versions[rows])
        return {name: cells.dropna().to_dict() for name, cells in values.items()}

    def without_dismissed(self, values: pd.DataFrame) -> pd.DataFrame:
        """A dismissed flag is down, and a dismissed test is passed."""
        values = values.copy()
        for row, names in self.dismissed.items():
            values.loc[row, values.columns.intersection(list(names))] *= 0
        return values

    def _opinions(self) -> dict[str, pd.Series]:
        """The flags that an audit opinion raises, even in a table with no text."""
        held, rows = standing(self.findings), self.firms.index
        down = pd.Series(0.0, rows).where(self.firms["was_read"])
        return {
            f"flag_{flag}": down.mask(rows.isin(held["row"][held["flag"] == flag]), 1.0)
            for flag in (EMPHASIS, "modified_opinion")
        }

    @cached_property
    def _texts(self) -> pd.DataFrame:
        lenders, kinds = weights().lenders, {"language": "str", "first_page": "Int64", "version": "str"}
        read = {
            one.row: (one.language, one.page_at(0), _checksum(one.text), lenders.wrote(one.text))
            for one in self.corpus.documents()
        }
        kinds |= {"is_lenders": "bool"}
        return pd.DataFrame(read.values(), pd.Index(read, dtype=int), list(kinds)).astype(kinds)

    @cached_property
    def _has_measured_figures(self) -> pd.Series:
        names = [name for name, signal in self.signals.items() if signal.family in FROM_FIGURES]
        return self.measures.features.filter(names).notna().any(axis="columns")

    @property
    def _versions(self) -> pd.Series:
        """Firm, year and a checksum of the text."""
        years = self.described["year"].astype("str").fillna("None")
        return firm_key(self.described["firm_id"]).str.cat([years, self.described["version"]], sep=" ")


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):x}"


def _net_words(values: pd.DataFrame) -> dict[str, pd.Series]:
    stress = values.reindex(columns=["stress_debt", "stress_distress", "stress_restructure", "stress_healthy"])
    tones = values.reindex(columns=["lm_tone_negation", "jiang_tone_negation"])
    return {
        "net_tone": tones["lm_tone_negation"].fillna(tones["jiang_tone_negation"]),
        "net_stress": stress @ [1, 1, 1, -1],
    }
