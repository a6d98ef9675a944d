"""Living with findings: Slither's comments, configuration and triage database, and the baseline."""
