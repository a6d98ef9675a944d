"""From runtime code to one short token sequence for each external function."""
