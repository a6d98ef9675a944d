"""An entropy-weighted multi-task GRU on bytecode."""
