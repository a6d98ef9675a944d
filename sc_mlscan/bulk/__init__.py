"""Running one job over a whole corpus."""
