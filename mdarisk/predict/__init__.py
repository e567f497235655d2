"""Prediction on tables: splits, classifiers, metrics, calibration and ranking."""
