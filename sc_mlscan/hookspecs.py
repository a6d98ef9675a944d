"""The hooks of a plugin: a module in the entry point group `sc_mlscan`.

Every run imports every plugin, `--help` included, so a plugin imports its heavy libraries late.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pluggy

from sc_mlscan.detector import Detector
from sc_mlscan.finding import ScanResult

GROUP = "sc_mlscan"

hookspec = pluggy.HookspecMarker(GROUP)
hookimpl = pluggy.HookimplMarker(GROUP)


@dataclass(frozen=True)
class Reporter:
    """A report format, which becomes the option `--NAME FILE`, or `--NAME` if it only prints."""

    name: str
    help: str
    render: Callable[[ScanResult, bool], str]  # the second argument is `--show-all`
    takes_file: bool = True


@hookspec
def sc_mlscan_detectors() -> Sequence[type[Detector]]:
    """Return the plugin's checks."""
    raise NotImplementedError


@hookspec
def sc_mlscan_reporters() -> Sequence[Reporter]:
    """Return the plugin's report formats."""
    raise NotImplementedError


@hookspec
def sc_mlscan_training_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    """Add commands to `sc-mlscan-train`. Each sets the default `run`, a function of the parsed arguments."""
