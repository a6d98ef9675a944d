"""Facts about Solidity code, read from solc's typed AST."""
