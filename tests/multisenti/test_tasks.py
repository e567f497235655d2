"""Users' own tasks through `ask` and `score`: models, quotations, sections, and several at once."""

import json
from datetime import date
from enum import IntEnum
from typing import Literal

import diskcache
import pandas as pd
import pytest
from pydantic import BaseModel, ConfigDict, Field, field_validator

import mdarisk
from mdarisk import InputError, MdariskWarning, RunStopped
from mdarisk.agents.votes import parse_evidence
from mdarisk.multisenti import Task
from tests.support.provider import Provider, Reply
from tests.support.scoring import corpus_of, report

SUED = "Orla Mills sued us for $4 million on March 9, 2021."
QUOTED = {"quote": True}


class Grade(IntEnum):
    LOW = 1
    HIGH = 2


class Suit(BaseModel):
    plaintiff: str
    claim: float | None = Field(gt=0)


class LegalRisk(BaseModel):
    """Read for lawsuits."""

    model_config = ConfigDict(json_schema_extra={"sections": ["legal_proceedings", "mda"]})

    sued: bool = Field(description="whether it was sued", json_schema_extra=QUOTED)
    grade: Grade
    topics: list[Literal["debt", "tax"]]
    since: date | None
    suits: list[Suit] = Field(json_schema_extra=QUOTED)

    @field_validator("since")
    @classmethod
    def _recent(cls, day):
        if day and day.year < 2000:
            raise ValueError("too early")
        return day


def legal(quote=SUED, **changes):
    suits = [{"quote": quote, "plaintiff": "Orla Mills", "claim": 4e6}]
    answers = {"sued": True, "grade": 2, "topics": ["debt"], "since": "2021-03-09", "suits": suits}
    return answers | {"evidence": {"sued": [quote]}} | changes


def scale(name, **settings):
    return Task.of({"name": name, "prompt": f"Rate the {name}.", "fields": {"score": {"range": [0, 1]}}} | settings)


@pytest.fixture
def ask(run):
    def asked(replies, corpus=None, **options):
        if corpus is None:
            pages = json.dumps({"legal_proceedings": "p8@0 p9@7"})
            corpus = corpus_of(1).assign(
                section_legal_proceedings=f"Cases. {SUED}", section_pages=pages, filing_id="f1"
            )
        with Provider("deepseek", script=lambda call: Reply(replies[min(call.turn, len(replies) - 1)])) as provider:
            return mdarisk.ask(corpus, model="deepseek/m", base_url=provider.url, cache=run.cache, **options)

    return asked


def test_a_pydantic_model_is_a_task_and_its_validators_hold(ask):
    scoring = ask([legal(since="1921-03-09"), legal()], task=LegalRisk)
    row = scoring.scores.iloc[0]
    assert row[["sued", "grade", "topics", "topics_debt", "topics_tax"]].tolist() == [1, "2", '["debt"]', 1, 0]
    assert set(scoring.votes["since"]) == {"2021-03-09"}
    place = {"text": SUED, "offset": 7, "page": 9, "field": "suits", "section": "legal_proceedings"}
    assert json.loads(row["suits"]) == [{"plaintiff": "Orla Mills", "claim": 4e6, "quote": place}]
    assert scoring.votes["filing_id"].tolist() == ["f1"] * 3
    assert scoring.values.iloc[0].to_dict() == {
        **{"answer: grade = 1": 0, "answer: grade = 2": 1, "answer: sued": 1, "answer: topics_debt": 1},
        **{"answer: topics_tax": 0, "answer: since": pytest.approx(-0.81, abs=0.01), "answer: suits_count": 1},
    }


@pytest.mark.parametrize("quote", ["Orla Mills sued us for $40 million", "[legal_proceedings]", "Orla", ""])
def test_a_claim_without_its_quotation_is_missing_and_never_a_no(ask, quote):
    scoring = ask([legal(quote), legal(quote), legal()], task=LegalRisk)
    row = scoring.scores.iloc[0]
    assert pd.isna(row["sued"])
    assert row[["unquoted", "suits_count", "grade", "status"]].tolist() == ["sued", 0, "2", "ok"]
    assert sorted(scoring.votes["unquoted"].fillna("")) == ["", "sued", "sued"]


def test_a_no_needs_no_quotation_and_a_lone_unquoted_field_gives_a_status(ask):
    task = {"prompt": "Sued?", "fields": {"sued": {"type": "yes_no", "quote": True}}}
    assert ask([{"sued": False}], task=task).scores["sued"].tolist() == [0]
    assert ask([{"sued": True}], corpus_of(["Other words."]), task=task).scores["status"].tolist() == ["no quotation"]


def test_a_model_that_cannot_be_asked_for_is_refused():
    class Odd(BaseModel):
        """Read."""

        sums: dict[str, float]

    with pytest.raises(InputError, match=r"Odd\.sums has a type"):
        Task.from_model(Odd)
    with pytest.raises(InputError, match="Suit has no docstring"):
        Task.from_model(Suit)
    with pytest.raises(InputError, match="asks for a date"):
        mdarisk.score(corpus_of(1), model="mock", task=LegalRisk, mask=True)
    with pytest.raises(InputError, match="Did you mean 'risk_factors'"):
        scale("risk", sections="risk_factor")


def test_each_task_reads_its_own_section_or_says_that_it_is_not_there(run):
    risks = [report(7), None, report(8)]
    corpus = corpus_of([report(1), report(2), None]).assign(section_risk_factors=risks, name="Widget Trade Inc.")
    scoring = mdarisk.ask(corpus, model="mock", task=["tone", scale("risk", sections="risk_factors")], mask=True)
    assert scoring.scores["risk_status"].tolist() == ["ok", "no section: risk_factors", "ok"]
    assert scoring.scores["sentiment"].notna().tolist() == [True, True, False]
    assert set(scoring.scores["status"]) == {"ok"}
    assert list(scoring.values) == ["sentiment", "avg_sentiment_score", "answer: risk_score"]
    for vote in scoring.votes_on(scoring.tasks[1]).itertuples():
        [quoted] = parse_evidence(vote.evidence)
        assert (quoted.section, 0 <= vote.score <= 1) == ("risk_factors", True)
        assert risks[vote.row][quoted.offset :].startswith(quoted.text)
    with pytest.warns(MdariskWarning, match="No filing has what the task 'notes' reads"):
        run(None, task=scale("notes", sections="notes"))


@pytest.mark.parametrize("vendor", ["openai", "deepseek"])
def test_four_tasks_cost_at_most_twice_the_input_of_one(run, vendor):
    tasks, texts = [scale(name) for name in "abcd"], [report(number, 300) for number in range(3)]
    bills = []
    for count in (1, 4):
        options = {"task": tasks[:count], "price": [1, 0, 0.1], "cache": run.folder / str(count)}
        with Provider(vendor, caches_prefixes=True, tasks=tasks, latency=0.01) as provider:
            forecast = run(provider, texts, dry_run=True, **options)["cost"].sum()
            bills.append(run(provider, texts, **options).attrs["facts"]["cost"])
        assert bills[-1] == pytest.approx(forecast, rel=0.1)
    assert bills[1] <= 2 * bills[0]


def test_each_task_is_cached_by_itself_under_one_budget(run):
    a, b, c = tasks = [scale(name) for name in "abc"]
    with Provider(tasks=tasks) as provider:
        alone = run(provider, task=a)
        together = run(provider, task=[b, a, c])
        assert provider.stats["calls"] == 3
        assert together["a_score"].tolist() == alone["score"].tolist()
        assert run(provider, task=c, offline=True)["score"].tolist() == together["c_score"].tolist()
        with pytest.raises(RunStopped, match="budget"):
            run(provider, ["Other words."], task=tasks, price=[0, 1e3], budget=3.09, max_tokens=1024)
        assert provider.stats["calls"] == 4


def test_tasks_go_into_batch_jobs_together(run):
    tasks = [scale(name) for name in "ab"]
    with Provider(tasks=tasks) as provider:
        scores = run(provider, 3, task=tasks, batch=True)
    assert (len(provider.jobs), provider.stats["calls"]) == (1, 6)
    assert scores[["a_score", "b_score"]].notna().all(axis=None)


def test_the_option_may_be_repeated(run, cli):
    for name in ("debt", "staff"):
        (run.folder / f"{name}.yaml").write_text(f"prompt: About {name}?\nfields: {{{name}: {{type: yes_no}}}}")
    assert cli(*run.arguments(None), "--task", "debt.yaml", "--task", "staff.yaml").code == 0
    assert mdarisk.read_table(run.output)[["debt", "staff"]].notna().all(axis=None)
    assert run.votes["task"].tolist() == ["debt"] * 3 + ["staff"] * 3
    with pytest.raises(InputError, match="Two tasks are called 'a'"):
        run(None, task=[scale("a"), scale("a", evidence="none")])


def test_a_task_that_the_first_release_could_express_keeps_its_cache_key(run):
    fields = {
        "size": {"range": [1, 5], "description": {"en": "how big", "zh": "多大"}},
        "doubt": {"choices": ["no", "yes"], "any_part": "yes"},
        "big": {"choices": ["big", "small"], "follows": "size"},
        "note": {},
        "rationale": {},
    }
    texts = ["Sales fell, and we may breach our covenants. " * 40, "营业收入大幅增长，公司经营稳定。" * 90]
    run(None, texts, task={"prompt": "Judge.", "fields": fields, "evidence": "field"})
    with diskcache.Cache(run.cache) as cache:
        assert "712b8e848dabab034794dcac0fc7f78b/0" in cache


@pytest.mark.parametrize("name", ["filed", "industry", "Company", "code", "content", "year_end", "form", "item"])
def test_a_field_that_later_stages_would_take_for_something_else_is_refused_before_it_is_paid_for(name):
    with pytest.raises(InputError, match=f"would take a column '{name}' for"):
        Task.of({"prompt": "Read.", "fields": {name: {"type": "yes_no"}}})
    assert Task.of({"prompt": "Read.", "fields": {name: {}, "doubt": {"type": "yes_no"}}}).judged == ["doubt"]
