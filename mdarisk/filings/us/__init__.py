"""US annual reports: split the submission, turn a document into blocks, find the MD&A and write it out as prose."""

from mdarisk.filings.us.reader import is_us_filing, read_us

__all__ = ["is_us_filing", "read_us"]
