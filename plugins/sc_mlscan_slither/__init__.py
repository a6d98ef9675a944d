"""Slither's rule-based detectors as a plugin."""
