"""`sc-mlscan-train gadget` for a GPU machine that has torch but not the scanner's own dependencies."""

import argparse

from sc_mlscan.errors import ScanError
from sc_mlscan_gadget.train.cli import add_subcommands

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m sc_mlscan_gadget.train")
    add_subcommands(parser)
    arguments = parser.parse_args()
    try:
        arguments.run(arguments)
    except ScanError as error:
        parser.exit(2, f"{error}\n")
