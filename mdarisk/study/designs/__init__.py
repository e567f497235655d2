"""The analysis of each of the three papers: a panel in, its tables and figures out."""
