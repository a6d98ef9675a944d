"""The gadget model's training commands. Each imports what it needs only when it runs."""

import argparse
import math
import shlex
import sys
from collections.abc import Callable
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sc_mlscan.learning.bundle import Card
from sc_mlscan.learning.commands import add_command
from sc_mlscan_gadget.train.options import SOURCE_WEIGHTS, Budget, FineTuning, Pretraining

_Options = TypeVar("_Options", bound=Budget)


def add_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "train, calibrate and evaluate the gadget model"
    add_subcommands(subparsers.add_parser("gadget", help=summary, description=summary))


def add_subcommands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    add = partial(add_command, commands)

    command = add("dataset", _dataset, "gather the labelled gadgets of a work folder", "work", "output")
    command.add_argument(
        "--sample",
        type=partial(_number, float, 0, 1),
        default=1.0,
        help="keep this share of the families, and every verdict and twin",
    )

    command = add("pretrain", _pretrain, "pre-train an encoder with CodeT5's recipe", "dataset", "output")
    _add_options(command, Pretraining)

    command = add("fit", _fit, "fine-tune a model, for `sc-mlscan --model OUTPUT`", "dataset", "output")
    _add_options(command, FineTuning)
    defaults = ", ".join(f"{source}={weight:g}" for source, weight in SOURCE_WEIGHTS.items())
    command.add_argument(
        "--source-weight",
        type=_source_weight,
        action="append",
        default=[],
        metavar="SOURCE=WEIGHT",
        help=f"how much labels from a source count (default: {defaults}, others 1)",
    )

    command = add("predict", _predict, "score every gadget of a dataset", "dataset", "output")
    command.add_argument("--model", default="", help="a run or a bundle (default: the shipped model)")

    add("scores", _scores, "write a run's probabilities for the review loop", "folder", "output")

    command = add("suspects", _suspects, "find doubtful labels by confident learning", "dataset", "output")
    command.add_argument("folds", type=Path, nargs="+", metavar="FOLD", help="the runs of `fit --fold`")
    command.add_argument(
        "--keep", action="append", default=[], metavar="SOURCE", help="never doubt this source"
    )

    command = add(
        "calibrate", _calibrate, "set a run's thresholds again, without training", "dataset", "folder"
    )
    _add_options(command, FineTuning, "beta")

    add("export", _export, "write a run's bundle alone: graph, tokenizer and card", "folder", "output")

    command = add("evaluate", _evaluate, "score runs beside the baselines, with plots", "dataset", "output")
    command.add_argument("runs", type=Path, nargs="+", metavar="RUN", help="folders from `fit` or `predict`")
    _add_options(command, FineTuning, "beta")


def _add_options(parser: argparse.ArgumentParser, options: type[Budget], only: str = "") -> None:
    for field in fields(options):
        if "help" not in field.metadata or only not in ("", field.name):
            continue
        flag, help_text = f"--{field.name.replace('_', '-')}", field.metadata["help"]
        if field.default is False:
            parser.add_argument(flag, action="store_true", help=help_text)
        elif field.default == "":
            parser.add_argument(flag, default="", help=help_text)
        else:
            number = partial(_number, int if field.type is int else float, *field.metadata["within"])
            parser.add_argument(
                flag, type=number, default=field.default, help=f"{help_text} ({field.default})"
            )


def _number(kind: Callable[[str], float], lowest: float, highest: float, text: str) -> float:
    try:
        if lowest <= kind(text) <= highest and math.isfinite(kind(text)):
            return kind(text)
    except ValueError:
        pass
    bounds = f"from {lowest:g} to {highest:g}" if highest < math.inf else f"of at least {lowest:g}"
    raise argparse.ArgumentTypeError(f"expected a {'whole ' * (kind is int)}number {bounds}, not {text!r}")


def _source_weight(text: str) -> tuple[str, float]:
    source, _, weight = text.partition("=")
    return source, _number(float, 0, math.inf, weight)


def _options(kind: type[_Options], arguments: argparse.Namespace, **more: Any) -> _Options:
    given = {field.name: getattr(arguments, field.name) for field in fields(kind) if "help" in field.metadata}
    return kind(**given, **more)


def _dataset(arguments: argparse.Namespace) -> None:
    from sc_mlscan_gadget.train.from_labels import build_dataset

    count = build_dataset(arguments.work, arguments.output, arguments.sample)
    print(f"{arguments.output}: {count:,} gadgets")


def _scores(arguments: argparse.Namespace) -> None:
    from sc_mlscan_gadget.train.from_labels import write_scores

    write_scores(arguments.folder, arguments.output)


def _pretrain(arguments: argparse.Namespace) -> None:
    from sc_mlscan_gadget.train.pretrain import pretrain

    pretrain(arguments.dataset, arguments.output, _options(Pretraining, arguments))


def _fit(arguments: argparse.Namespace) -> None:
    from sc_mlscan_gadget.train.fit import fit

    options = _options(FineTuning, arguments, source_weights=SOURCE_WEIGHTS | dict(arguments.source_weight))
    typed = sys.argv[sys.argv.index("fit") :] if "fit" in sys.argv else ["fit"]
    card = fit(arguments.dataset, arguments.output, options, f"sc-mlscan-train gadget {shlex.join(typed)}")
    _print_card(arguments.output, card)


def _predict(arguments: argparse.Namespace) -> None:
    from sc_mlscan_gadget.train.fit import predict

    predict(arguments.dataset, arguments.model, arguments.output)


def _suspects(arguments: argparse.Namespace) -> None:
    from sc_mlscan_gadget.train.suspects import find_suspects

    found = find_suspects(arguments.dataset, arguments.folds, arguments.keep, arguments.output)
    for name, noise in found.noise.items():
        labels = [suspect.label for suspect in found.suspects if suspect.bug_class == name]
        rates = ", ".join(f"{rate} {value:.3f}" for rate, value in noise._asdict().items())
        print(f"{name}: doubts {sum(labels)} positives and {labels.count(0)} negatives; {rates}")


def _calibrate(arguments: argparse.Namespace) -> None:
    from sc_mlscan_gadget.train.thresholds import recalibrate

    _print_card(arguments.folder, recalibrate(arguments.dataset, arguments.folder, arguments.beta))


def _export(arguments: argparse.Namespace) -> None:
    from sc_mlscan_gadget.train.checkpoint import export

    export(arguments.folder, arguments.output)


def _evaluate(arguments: argparse.Namespace) -> None:
    from sc_mlscan_gadget.train.evaluate import evaluate

    print(evaluate(arguments.dataset, arguments.runs, arguments.output, arguments.beta), end="")


def _print_card(folder: Path, card: Card) -> None:
    from sc_mlscan.learning.metrics import has_positives

    print(f"{folder}: thresholds", ", ".join(f"{name} {cut:.2f}" for name, cut in card.thresholds.items()))
    if "int8_error" in card.settings:
        print(f"{folder}: int8 moves a probability by {card.settings['int8_error']} on average")
    for source, scores in card.scores.items():
        if has_positives(scores):
            f1 = f"Micro-F1 {scores['micro_f1']}, Macro-F1 {scores['macro_f1']}"
            print(f"{folder}: test, {source} labels: {f1}")
