"""Descriptive statistics, logits and linear panel models, on DataFrames."""
