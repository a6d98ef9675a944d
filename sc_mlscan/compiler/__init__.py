"""Choosing, fetching and running solc."""
