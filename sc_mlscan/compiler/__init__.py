"""Choosing, getting and running solc."""
