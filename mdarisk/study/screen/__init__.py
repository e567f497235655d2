"""The screen: gather every signal about some filings, rank them, and write what a regulator needs to act."""

from mdarisk.study.screen.options import ScreenOptions
from mdarisk.study.screen.run import screen_study
from mdarisk.study.screen.stages import Stages
from mdarisk.study.screen.verb import screen

__all__ = ["ScreenOptions", "Stages", "screen", "screen_study"]
