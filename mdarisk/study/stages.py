"""The stages of a study. Each reads what the earlier ones left in its folder, so any can be the first to run."""

import tempfile
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path

import pandas as pd

from mdarisk.agents.options import kind_of
from mdarisk.analysis.inputs import MOCK_NOTICE, marked
from mdarisk.corpus import KEYS, Corpus
from mdarisk.errors import MdariskWarning, warn
from mdarisk.files import home, sha256, shipped
from mdarisk.filings.extract import extract_to
from mdarisk.filings.filing import Status
from mdarisk.llm.profiles import is_mock
from mdarisk.llm.spending import Budget
from mdarisk.measures import Measures, measure_corpus
from mdarisk.measures.lexicons import library
from mdarisk.measures.lexicons.selection import fetch_default
from mdarisk.multisenti.options import EMBEDDED, ScoreOptions
from mdarisk.multisenti.scoring import Scoring, dry_run, score_corpus
from mdarisk.panels import PanelSummary, make_panel, panel, sampled
from mdarisk.parallel import Workers
from mdarisk.progress import note
from mdarisk.screening.evidence import Evidence
from mdarisk.screening.history import History, can_teach
from mdarisk.screening.report.deliver import FITTED_FILES, SCREEN_FILES, Destination, deliver
from mdarisk.screening.report.watchlist import watchlist_table
from mdarisk.screening.run import screen_filings
from mdarisk.screening.texts import JoinedTexts
from mdarisk.signals import Signal
from mdarisk.study.answers import with_answers
from mdarisk.study.designs.findings import ANALYSIS_FILES, Findings, Material, needed
from mdarisk.study.file import BankruptcyStudy, MisconductStudy, RatioStudy, ReportRatioStudy, Study, TextStudy
from mdarisk.study.ledger import Done, Entry, Ledger, contents, listing
from mdarisk.study.variants import Variant, grid
from mdarisk.tables import claim_table, read_table, write_table

_OUTPUTS = {
    "extract": ["corpus.parquet", "corpus.parquet.manifest.json"],
    "features": ["features.csv", "features.csv.manifest.json", "features.flags.csv"],
    "score": ["scores.csv", "scores.csv.manifest.json", "scores.votes.csv"],
    "variants": ["variants.scores.csv"],
    "panel": ["panel.csv", "panel.csv.manifest.json", "panel.sample.csv", "panel.dta"],
    "analysis": ANALYSIS_FILES,
    "screen": [*SCREEN_FILES, *FITTED_FILES],
}
# These change how answers are bought, and never what they are.
_PACING = {"concurrency", "rpm", "tpm", "budget", "price", "timeout", "patience", "batch", "offline"}


def outputs_of(study: Study) -> dict[str, Sequence[str]]:
    """The study's stages, each with the files that it is sure to write."""
    if not isinstance(study, TextStudy):
        return {"analysis": ANALYSIS_FILES}
    wanted = {"extract": study.reports, "score": study.score.seats, "variants": study.variants, "screen": study.screen}
    return {name: files for name, files in _OUTPUTS.items() if wanted.get(name, True)}


def analyse_ratios(study: RatioStudy, ledger: Ledger) -> None:
    def work(folder: Path) -> Done:
        from mdarisk.study.designs import ratios

        return Done(facts=ratios.of_table(study.data, study.analysis, folder, study.notice).save(folder, study.notice))

    ledger.stage("analysis", work, given=(study.notice, study.analysis, contents(*study.data)))


@dataclass
class Stages:
    study: TextStudy
    ledger: Ledger
    workers: Workers
    _rehearsed: bool = False

    def extract(self) -> Entry:
        def work(folder: Path) -> Done:
            index = extract_to(self.study.reports, folder / "corpus.parquet", **vars(self.workers))
            return Done(facts=index.attrs["facts"], complete=not (index["status"] == Status.LOST).any())

        if self.study.corpus:
            return Entry(files={"corpus": sha256(self.study.corpus)})
        return self.ledger.stage("extract", work, given=listing(*self.study.reports))

    def features(self, corpus: Entry) -> Entry:
        def work(folder: Path) -> Done:
            measures = measure_corpus(self._corpus, self.study.features.lexicon, self.workers)
            measures.write(claim_table("features", folder / "features.csv", inputs=[self._corpus]))
            return Done(facts=measures.facts)

        def stored() -> object:
            return [lexicon.record() for lexicon in map(library.find, sorted(library.stored_names())) if lexicon]

        if self.study.features.lexicon is None:
            for name in self.ledger.entry("features").facts.get("lexicons_missing", ()):
                fetch_default(name)  # only its arrival changes `stored`, and so redoes the stage
        given = self.study.features, contents(*self.study.lexicon_files)
        return self.ledger.stage("features", work, given=given, fetched=stored, needs=[corpus])

    def sample(self) -> Corpus:
        """The corpus less the rows that the panel will drop, which are neither paid for nor screened."""
        options = self.study.panel
        if not (options.years or options.exclude):
            return Corpus(self._corpus)
        return sampled(self._corpus, *self.study.data, **options.model_dump(exclude_unset=True))

    def score(self, corpus: Entry, sample: Corpus) -> Entry:
        options, files = self.study.score, self.study.agent_files

        def work(folder: Path) -> Done:
            scoring = self._scored(sample, options)
            scoring.write(claim_table("score", folder / "scores.csv", inputs=[self._corpus, *files]))
            return Done(facts=scoring.facts, complete=scoring.complete)

        if not (self._grid or options.seats):  # a faulty grid is refused here, before anything is bought
            return Entry()
        prompts = contents(*files, shipped("prompts"), home("providers.yaml"))
        given = options.model_dump(exclude=_PACING), prompts, list(sample.excluded)
        return self.ledger.stage("score", work, given=given, needs=[corpus])

    def variants(self, corpus: Entry, sample: Corpus, scores: Entry) -> Entry:
        """The key measure under each variant, in the columns `variant_1` and so on. The first is the study's own."""

        def work(folder: Path) -> Done:
            own, *others = self._grid
            table = self._read("scores")
            table = table[list(KEYS)].assign(variant_1=own.measure.values(table))
            facts, complete = {}, True
            for number, variant in enumerate(others, 2):
                note(f"variants: ({number}) {variant.name}")
                scoring = self._scored(sample, variant.options)
                table[f"variant_{number}"] = variant.measure.values(scoring.scores)
                facts[f"variant_{number}"] = {"name": variant.name} | scoring.facts
                complete &= scoring.complete
            write_table(table, folder / "variants.scores.csv")
            return Done(facts=facts, complete=complete)

        if not self._grid:
            return Entry()
        asked = [(one.options.model_dump(exclude=_PACING), one.measure.signal.name) for one in self._grid]
        given = asked, scores.key, contents(*self.study.variant_files)
        return self.ledger.stage("variants", work, given=given, needs=[corpus, scores])

    def forecast(self, sample: Corpus) -> pd.DataFrame:
        """What each variant would buy from each of its LLMs."""
        asked = {variant.name: variant.options for variant in self._grid} or {"the study": self.study.score}
        return pd.concat([dry_run(sample, one).assign(variant=name) for name, one in asked.items()], ignore_index=True)

    def _scored(self, sample: Corpus, options: ScoreOptions) -> Scoring:
        if not self._rehearsed and any(kind_of(model) != EMBEDDED and not is_mock([model]) for model in options.seats):
            self._rehearse()
            self._rehearsed = True
        return score_corpus(sample, options, self.workers, self._budget)

    def _rehearse(self) -> None:
        """Join the firm data once without scores, so that a bad or missing table stops the run before it spends."""
        settings = self.study.panel.model_dump(exclude_unset=True, exclude={"require", "keep"})
        maps = settings.get("tables", {})
        settings["tables"] = {name: one for name, one in maps.items() if not fnmatch("scores.csv", name)}
        with warnings.catch_warnings(action="ignore", category=MdariskWarning):
            table = panel(self._corpus, self.study.output / "features.csv", *self.study.data, **settings)
        if isinstance(self.study, MisconductStudy):
            from mdarisk.study.designs.misconduct import NO_OUTCOME

            needed(table, self.study.analysis.outcome, NO_OUTCOME)

    def panel(self, corpus: Entry, features: Entry, scores: Entry) -> Entry:
        study = self.study

        def work(folder: Path) -> Done:
            measures = [study.output / name for name in ("scores.csv", "features.csv") if name in made]
            joined = make_panel(self._corpus, [*measures, *study.data], study.panel, folder / "panel.csv")
            write_table(marked(joined.table, self._notice), folder / "panel.dta")
            return Done(facts=joined.summary.facts())

        made, given = features.files | scores.files, (study.panel, contents(*study.data), self._notice)
        return self.ledger.stage("panel", work, given=given, needs=[corpus, features, scores])

    def analyse(self, joined: Entry, variants: Entry) -> Entry:
        study = self.study

        def work(folder: Path) -> Done:
            from mdarisk.study.designs import bankruptcy, misconduct, ratios

            measures = list(self._read("features").select_dtypes("number").columns.drop("year"))
            summary = PanelSummary.model_validate(joined.facts)
            table, answers = self._answered_panel()
            material = Material(table, measures, summary, folder, self._notice, answers, study.panel.controls)
            if isinstance(study, MisconductStudy):
                findings = misconduct.analyse(material, study.analysis, study.compare, self.workers)
            elif isinstance(study, ReportRatioStudy):
                findings = ratios.of_reports(material, Corpus(self._corpus).index, study.analysis)
            else:
                assert isinstance(study, BankruptcyStudy)
                findings = bankruptcy.analyse(material, study.analysis)
            if study.variants:
                self._compare_variants(table, findings)
            return Done(facts=findings.save(folder, self._notice), outcome=findings.predicted)

        # A column of a table inherits what it does not set, so a setting typed at its default is a change.
        given = study.model_dump(include={"study", "analysis", "compare"}, exclude_unset=True), self._notice
        return self.ledger.stage("analysis", work, given=(given, study.variants), needs=[joined, variants])

    def _answered_panel(self) -> tuple[pd.DataFrame, list[Signal]]:
        table, options = self._read("panel"), self.study.score
        return with_answers(table, self._read("scores"), options.load_tasks()) if options.seats else (table, [])

    def _compare_variants(self, table: pd.DataFrame, findings: Findings) -> None:
        from mdarisk.study.robustness import KeyModel, compare_variants

        assert self.study.variants
        values = self._read("variants.scores").drop(columns=list(KEYS)).loc[table["row"]].set_axis(table.index)
        model = KeyModel.of(findings, self._grid[0], self.study.variants.estimator)
        findings.results["variants"], shown = compare_variants(table, self._grid, values, model)
        findings.tables.append(shown)
        findings.headline = [*findings.headline, shown.name]

    def screen(self, needs: Sequence[Entry], sample: Corpus, outcome: str) -> None:
        """Rank the latest year's filings, by a screen fitted on the earlier years."""
        study = self.study
        if study.screen is None:
            return
        options = study.screen.of({"notice": study.notice} | study.screen.model_dump(exclude_unset=True))

        def work(folder: Path) -> Done:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                return rank(self._evidence(Path(scratch)), folder)

        def rank(evidence: Evidence, folder: Path) -> Done:
            kept, table = evidence.measures.features.drop(sample.excluded), evidence.panel
            latest = kept.loc[kept["status"] == "ok", "year"].max()
            listed = kept.index[kept["year"].fillna(latest) >= latest]
            ranked = table.reindex(listed).combine_first(kept.loc[listed, ["firm_id", "year"]])
            labelled = table.index[(table["year"] < latest) & table[outcome].notna()]
            history = None
            if can_teach(table[outcome][labelled], table["firm_id"]):
                history = History.of(table, outcome, labelled, ranked[kept["status"][listed] == "ok"])
            else:
                warn(f"Earlier years have under two firms with or without '{outcome}'. The default ranking is used.")
            expected = ("firms_overlap", "withheld")
            screening = screen_filings(evidence, listed, history, options, self.workers, expected=expected)
            destination = Destination(study.output, folder, [self._corpus, *study.reports])
            deliver(screening, watchlist_table(screening), destination, self.workers)
            return Done(facts=screening.facts())

        self.ledger.stage("screen", work, given=(options, outcome), needs=needs)

    def _evidence(self, scratch: Path) -> Evidence:
        options, facts, scoring = self.study.score, self.ledger.facts, None
        if options.seats:
            scoring = Scoring(self._read("scores"), self._read("scores.votes"), facts["score"], options.load_tasks())
        measures = Measures(self._read("features"), self._read("features.flags"), facts["features"])
        whole = Corpus(self._corpus)
        texts = JoinedTexts([whole], scratch / "mdas.arrow")
        corpus = Corpus.apart(whole.index, texts)
        return Evidence(corpus, self._read("panel").set_index("row"), measures, scoring, options.cache)

    @property
    def _corpus(self) -> Path:
        return self.study.corpus or self.study.output / "corpus.parquet"

    @cached_property
    def _grid(self) -> list[Variant]:
        study = self.study
        key = study.analysis.tone if isinstance(study, MisconductStudy) else None
        return grid(study.score, study.variants, key) if study.variants else []

    @cached_property
    def _budget(self) -> Budget:
        """One cap for the whole grid."""
        return Budget(self.study.score.budget)

    @cached_property
    def _notice(self) -> str:
        return f"{self.study.notice} {MOCK_NOTICE}".strip() if is_mock(self.study.score.seats) else self.study.notice

    def _read(self, name: str) -> pd.DataFrame:
        return read_table(self.study.output / f"{name}.csv")
