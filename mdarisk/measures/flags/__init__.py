"""Red flags, defined in `configs/flags/` and found by rule."""
