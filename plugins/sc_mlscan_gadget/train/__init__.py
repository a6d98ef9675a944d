"""Training for the gadget model; needs the `train` extra."""
