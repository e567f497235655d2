"""MultiSenti on plain strings."""

from collections.abc import Iterable
from contextlib import closing
from functools import partial
from typing import Any

from mdarisk.errors import InputError
from mdarisk.llm.cancel import checkpoint, in_thread
from mdarisk.multisenti.options import ScoreOptions
from mdarisk.multisenti.panel import Panel
from mdarisk.multisenti.vote import Verdict
from mdarisk.parallel import Workers
from mdarisk.text import Document


class MultiSenti:
    """A panel of agents. `options` are the fields of `ScoreOptions`. All calls on one panel share limits and budget."""

    def __init__(self, model: str | list[str] | None = None, *, jobs: int | None = 1, **options: Any) -> None:
        settings = ScoreOptions.of({"model": model, **options})
        if settings.dry_run:
            raise InputError("A dry run gives no scores. Use `mdarisk.score(corpus, dry_run=True)`.")
        self._panel = Panel(settings, Workers(jobs))

    def score(self, text: str) -> Verdict:
        return self.score_many([text])[0]

    def score_many(self, texts: Iterable[str | None]) -> list[Verdict]:
        """A verdict for each text, in order. A missing or blank one gets the status `empty text`."""
        given = [texts] if isinstance(texts, str) else list(texts)
        documents = [Document.of(text, row) for row, text in enumerate(given) if isinstance(text, str) and text.strip()]
        results = [Verdict("empty text")] * len(given)
        with closing(self._panel.verdicts(lambda: documents)) as verdicts:
            for document, verdict in verdicts:
                checkpoint()
                results[document.row] = verdict
        return results

    async def ascore(self, text: str) -> Verdict:
        return await in_thread(partial(self.score, text))

    async def ascore_many(self, texts: Iterable[str | None]) -> list[Verdict]:
        return await in_thread(partial(self.score_many, texts))

    @property
    def facts(self) -> dict[str, Any]:
        """The models, tokens and cost of everything that this panel has scored."""
        return self._panel.facts()
