"""Join the texts of year t to firm data, and to what happened next."""

from mdarisk.panels.options import PanelOptions

__all__ = ["PanelOptions"]
