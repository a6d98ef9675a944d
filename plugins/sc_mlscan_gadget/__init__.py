"""A CodeT5-style model on AST gadgets."""
