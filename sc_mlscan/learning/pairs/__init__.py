"""Minimal pairs: the same function with and without one bug."""
