"""Sources of votes on the corpus."""
