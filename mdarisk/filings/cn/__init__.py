"""Chinese annual reports as PDF or text, and text files that are already an MD&A."""

from mdarisk.filings.cn.reader import read_pdf, read_text

__all__ = ["read_pdf", "read_text"]
