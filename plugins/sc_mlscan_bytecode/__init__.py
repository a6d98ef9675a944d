"""An entropy-weighted multi-task GRU on bytecode."""

import argparse
from collections.abc import Sequence

from sc_mlscan.detector import Detector
from sc_mlscan.hookspecs import hookimpl


@hookimpl
def sc_mlscan_detectors() -> Sequence[type[Detector]]:
    from sc_mlscan_bytecode.checks import CHECKS

    return CHECKS


@hookimpl
def sc_mlscan_training_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    from sc_mlscan_bytecode.train.cli import add_commands

    add_commands(subparsers)
