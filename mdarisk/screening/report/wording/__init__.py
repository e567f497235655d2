"""Every phrase of the screen's outputs, in the YAML file of its language."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from mdarisk.accounts import PRIOR
from mdarisk.errors import spelled
from mdarisk.files import read_yaml
from mdarisk.screening.ranking.drift import Caveat
from mdarisk.signals import Signal
from mdarisk.text import Language

_SETTINGS_IN_CAVEATS = ("train", "data", "earlier", "base_rate", "predictors")
_UNITS = {"en": ((1e9, "bn"), (1e6, "m"), (1, "")), "zh": ((1e8, "亿"), (1e4, "万"), (1, ""))}


class Wording:
    def __init__(self, language: Language, signals: Mapping[str, Signal] | None = None) -> None:
        self.language, self._signals = language, signals or {}
        self.phrases: dict[str, Any] = read_yaml(Path(__file__).with_name(f"{language}.yaml"))

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase at a key such as `trust.title`, filled in. A pair of phrases is singular and plural, by `n`."""
        section, name = key.split(".")
        phrase = self.phrases[section][name]
        return (phrase[values["n"] != 1] if isinstance(phrase, list) else phrase).format(**values)

    def join(self, parts: Iterable[str]) -> str:
        return self("marks.list").join(parts)

    def flag(self, name: str) -> str:
        return self.finding(f"flag_{name}")

    def finding(self, name: str) -> str:
        """The title of a flag's or a test's column. One that this version does not know stands as it is."""
        return self._signals[name].title(self.language) if name in self._signals else name

    def figure(self, name: str) -> str:
        own = name.removeprefix(PRIOR)
        title = self.phrases["figures"].get(own, own)
        return title if own == name else self("figures.prior", figure=title[0].lower() + title[1:])

    def section(self, name: str) -> str:
        return self.phrases["sections"].get(name, name)

    def opinion(self, name: str) -> str:
        return self.phrases["opinions"].get(str(name).strip().lower(), name)

    def labelled(self, label: str, text: str) -> str:
        return self("marks.labelled", label=label, text=text) if text else label

    def money(self, value: float, currency: str | None, *, short: bool = False) -> str:
        """In the largest unit that the amount reaches. `short` is for a table."""
        size, unit = next(one for one in _UNITS[self.language] if abs(value) >= one[0] or one[0] == 1)
        scaled = abs(value) / size
        decimals = 0 if size == 1 or (short and scaled >= 100) else 1 if short and scaled >= 10 else 2
        pattern = self.phrases["currencies"].get(currency or "none", self.phrases["currencies"]["other"])
        number = f"{scaled:,.{decimals}f}{unit}"
        amount = (
            number if short and self.language == "zh" and currency == "CNY" else pattern.format(n=number, code=currency)
        )
        return f"−{amount}" if value < 0 else amount

    def share(self, value: float) -> str:
        decimals = 0 if abs(value) >= 1 else 1 if abs(value) >= 0.001 or not value else 2
        return f"{value:z,.{decimals}%}".replace("-", "−")

    def times(self, value: float) -> str:
        return self("marks.times", n=f"{value:.2f}")

    def chance(self, share: float) -> str:
        """No estimate is shown as impossible or as certain."""
        if not 0.001 <= share < 0.995:
            return "<0.1%" if share < 0.5 else ">99%"
        return f"{share:.{1 if share < 0.0995 else 0}%}"

    def risk(self, value: float, kind: str) -> str:
        return self.chance(value) if kind == "probability" else f"{value:.3f}"

    def standing_out(self, signal: Signal, is_high: bool) -> str:
        """That a fact holds, or that a value is high or low."""
        title, side = signal.title(self.language), "high" if is_high else "low"
        if signal.unit == "fact":
            return title
        if own := (signal.high if is_high else signal.low).get(self.language):
            return own
        key = f"reasons.{side}_words" if signal.unit == "words" else f"reasons.{side}"
        return self(key, signal=title[0].lower() + title[1:] if signal.wording else title)

    def caveat(self, caveat: Caveat) -> str:
        """Where the cure is to change a table, its columns keep their own names."""
        names = [self.phrases["families"].get(name, name) for name in caveat.names]
        if caveat.kind == "shifted":
            names = [self._signals[name].title(self.language) for name in caveat.names]
        settings = {name: spelled(name) for name in _SETTINGS_IN_CAVEATS}
        return self(f"caveats.{caveat.kind}", n=caveat.count, names=self.join(names), **settings)

    def reason(self, status: str) -> str:
        """Why a filing has no rank, or no MD&A."""
        return self._for_status("statuses", status) or status

    def cure(self, status: str) -> str:
        return self._for_status("cures", status)

    def _for_status(self, section: str, status: str) -> str:
        return next((text for start, text in self.phrases[section].items() if status.startswith(start)), "")
