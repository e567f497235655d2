"""Join the texts of year t to firm data, and to what happened next."""

from mdarisk.panels.build import panel
from mdarisk.panels.figures import without_remarks
from mdarisk.panels.options import PanelOptions
from mdarisk.panels.outcomes import OUTCOMES

__all__ = ["OUTCOMES", "PanelOptions", "panel", "without_remarks"]
