"""The loop that picks gadgets, shows them to a reader and takes verdicts back."""
