"""Training for the bytecode model; needs the `train` extra."""
