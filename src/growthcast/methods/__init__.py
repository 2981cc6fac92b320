"""Numerics: pure functions on arrays and frames."""
