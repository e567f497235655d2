"""Annual reports: download them, read them and find the MD&A."""
