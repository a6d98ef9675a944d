"""A CodeT5-style model on AST gadgets."""

import argparse
from collections.abc import Sequence

from sc_mlscan.detector import Detector
from sc_mlscan.hookspecs import hookimpl


@hookimpl
def sc_mlscan_detectors() -> Sequence[type[Detector]]:
    from sc_mlscan_gadget.checks import CHECKS

    return CHECKS


@hookimpl
def sc_mlscan_training_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    from sc_mlscan_gadget.train.cli import add_commands

    add_commands(subparsers)
