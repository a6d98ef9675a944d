"""`sc-mlscan-train`: one subcommand for each stage from contracts to a trained model."""

import argparse
import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from sc_mlscan.errors import ScanError
from sc_mlscan.registry import load_plugins

# Each module has `add_arguments(parser)` and `run(arguments)`, and is imported only when it is chosen.
STAGES = {
    "corpus": ("sc_mlscan.learning.build_corpus", "split contracts by clone family and compile them"),
    "published": ("sc_mlscan.learning.annotators.published", "vote with audits and published labels"),
    "pairs": ("sc_mlscan.learning.pairs.command", "break and repair functions to make minimal pairs"),
    "twins": ("sc_mlscan.learning.twins", "add contracts written with a sound and a broken side"),
    "show-pairs": ("sc_mlscan.learning.pairs.show", "print a random sample of the pairs of each class"),
    "slither": ("sc_mlscan.learning.annotators.slither", "vote with Slither's checks"),
    "check-splits": ("sc_mlscan.learning.check_splits", "prove that nothing stands in two splits"),
    "save": ("sc_mlscan.learning.save", "write out the splits and Slither's votes for later runs"),
    "functions": ("sc_mlscan.learning.trace_functions", "trace every entry point of the corpus"),
    "labels": ("sc_mlscan.learning.build_labels", "turn all votes and verdicts into one label table"),
    "describe": ("sc_mlscan.learning.describe_labels", "count the labels and rate each annotator"),
    "pick": ("sc_mlscan.learning.review.pick", "choose gadgets to read and write them out as sheets"),
    "spot-check": ("sc_mlscan.learning.review.spot_check", "judge a random draw of a model's findings"),
    "take": ("sc_mlscan.learning.review.take", "record the verdicts on a sheet"),
}


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="sc-mlscan-train", description="Label contracts and train models.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module, summary) in STAGES.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument("--work", type=Path, required=True, help="the folder that the stages share")
        command.add_argument("--jobs", type=int, help="processes to use (default: one for each core)")
        if name in words[:1]:
            stage = import_module(module)
            stage.add_arguments(command)
            command.set_defaults(run=stage.run)
    if not STAGES.keys() & words[:1]:
        plugins = load_plugins()
        plugins.add_training_commands(commands)
        for gap in plugins.gaps:
            print(f"sc-mlscan-train: {gap.message}", file=sys.stderr)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # ASTs and label tables are millions of small objects with no cycles, so collecting is pure cost.
    gc.set_threshold(200_000, 50, 100)
    words = sys.argv[1:] if argv is None else argv
    try:
        arguments = _parser(words).parse_args(words)
        return arguments.run(arguments) or 0
    except ScanError as error:
        print(f"sc-mlscan-train: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
