"""What the models share: corpus, labels, splits, metrics and the model bundle."""
