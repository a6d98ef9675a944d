"""The bytecode model's training commands. Each imports what it needs only when it runs."""

import argparse
import shlex
import sys
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

from sc_mlscan.learning.bundle import Card
from sc_mlscan.learning.commands import add_command
from sc_mlscan_bytecode.entropy import WEIGHTS
from sc_mlscan_bytecode.train.settings import PRESETS, WEIGHTINGS, Settings


def add_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "train and evaluate the bytecode model"
    group = subparsers.add_parser("bytecode", help=summary, description=summary)
    commands = group.add_subparsers(required=True, metavar="COMMAND")
    add = partial(add_command, commands)

    command = add("build", _build, "generate runtime code for the best-labelled entries", "work")
    command.add_argument("--entries", type=_count, default=4000, help="how many more to compile")
    command.add_argument("--optimise-every", type=_count, default=10, help="also optimise one in this many")
    command.add_argument("--via-ir-every", type=_count, default=40, help="the same for via-IR, in 0.8")
    command.add_argument("--jobs", type=_count)

    command = add("dataset", _dataset, "slice the code and join the label table", "work", "output")
    command.add_argument("--preset", choices=PRESETS, default="slices", help="paper: whole contracts")
    command.add_argument("--jobs", type=_count)

    command = add("fit", _fit, "train a model, for `sc-mlscan --model OUTPUT`", "dataset", "output")
    _add_settings(command)

    command = add("add-branch", _add_branch, "teach a trained model one more class", "labels", "output")
    command.add_argument("--name", required=True, help="of the class")
    command.add_argument("--model", type=Path, help="the model to extend (default: the shipped one)")
    command.add_argument("--steps", type=_count, default=500)

    command = add("experiments", _experiments, "rerun the paper's experiments", "dataset", "output")
    _add_settings(command)
    command.add_argument("--seeds", type=_count, default=3)
    command.add_argument("--jobs", type=_count, default=1, help="runs at a time")

    command = add("agreement", _agreement, "compare verdicts between builds of the test split", "work")
    command.add_argument("--model", type=Path)

    command = add("deployed", _deployed, "score cases' deployed code beside their sources", "cases")
    command.add_argument("--model", type=Path)
    command.add_argument("--jobs", type=_count)


def _add_settings(command: argparse.ArgumentParser) -> None:
    """The defaults are those of the preset that the dataset was made with."""
    for name in ("--steps", "--epoch-steps", "--batch-size"):
        command.add_argument(name, type=_count)
    for name in ("--learning-rate", "--alpha", "--beta", "--f-beta", "--lowest-threshold"):
        command.add_argument(name, type=float)
    command.add_argument("--entropy", choices=WEIGHTS)
    command.add_argument("--weighting", choices=WEIGHTINGS)
    command.add_argument("--seed", type=int)
    command.add_argument("--grouped", action=argparse.BooleanOptionalAction, help="turn it off on a GPU")


def _given(arguments: argparse.Namespace) -> dict[str, Any]:
    settings = {field.name: getattr(arguments, field.name, None) for field in fields(Settings)}
    return {name: value for name, value in settings.items() if value is not None}


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number of at least 1, not {text!r}")
    return int(text)


def _build(arguments: argparse.Namespace) -> None:
    from sc_mlscan_bytecode.train.builds import build

    build(arguments.work, arguments.entries, arguments.optimise_every, arguments.via_ir_every, arguments.jobs)


def _dataset(arguments: argparse.Namespace) -> None:
    from sc_mlscan_bytecode.train.from_labels import contract_dataset, slice_dataset

    if arguments.preset == "paper":
        dataset = contract_dataset(arguments.work)
    else:
        dataset = slice_dataset(arguments.work, arguments.jobs)
    dataset.save(arguments.output)
    print(f"{arguments.output}: {len(dataset.sequences):,} rows")


def _fit(arguments: argparse.Namespace) -> None:
    from sc_mlscan_bytecode.train.dataset import Dataset
    from sc_mlscan_bytecode.train.fit import fit

    dataset = Dataset.load(arguments.dataset)
    _print_scores(
        fit(dataset, replace(PRESETS[dataset.preset], **_given(arguments)), arguments.output, _typed())
    )


def _add_branch(arguments: argparse.Namespace) -> None:
    from sc_mlscan_bytecode.model import SHIPPED
    from sc_mlscan_bytecode.train.fit import add_branch
    from sc_mlscan_bytecode.train.user_labels import read_user_labels

    dataset = read_user_labels(arguments.labels, arguments.name)
    _print_scores(
        add_branch(arguments.model or SHIPPED, dataset, arguments.steps, arguments.output, _typed())
    )


def _experiments(arguments: argparse.Namespace) -> None:
    from sc_mlscan_bytecode.train.experiments import run_experiments

    print(
        run_experiments(
            arguments.dataset, arguments.output, _given(arguments), arguments.seeds, arguments.jobs
        )
    )


def _agreement(arguments: argparse.Namespace) -> None:
    from sc_mlscan_bytecode.train.comparisons import agreement

    print(agreement(arguments.work, arguments.model))


def _deployed(arguments: argparse.Namespace) -> None:
    from sc_mlscan_bytecode.train.comparisons import deployed_against_compiled

    print(deployed_against_compiled(arguments.cases, arguments.model, arguments.jobs))


def _typed() -> str:
    return shlex.join(["sc-mlscan-train", *sys.argv[1:]])


def _print_scores(card: Card) -> None:
    print(f"{'test split':20}{'positives':>10}{'precision':>10}{'recall':>8}{'F1':>6}")
    for name, each in card.scores["test"]["classes"].items():
        print(
            f"{name:20}{each['positives']:10}{each['precision']:10.2f}{each['recall']:8.2f}{each['f1']:6.2f}"
        )
