"""How a plugin declares its training commands. Nothing heavy is imported until one runs."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sc_mlscan.errors import ScanError

Run = Callable[[argparse.Namespace], None]


def add_command(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]",
    name: str,
    run: Run,
    summary: str,
    *paths: str,
) -> argparse.ArgumentParser:
    """`paths` names its positional arguments."""
    command = commands.add_parser(name, help=summary, description=summary)
    command.set_defaults(run=partial(_run, run))
    for path in paths:
        command.add_argument(path, type=Path, metavar=path.upper())
    return command


def _run(command: Run, arguments: argparse.Namespace) -> None:
    try:
        command(arguments)
    except ModuleNotFoundError as error:
        raise ScanError(f"training needs {error.name}: pip install 'sc-mlscan[train]'") from error
    except OSError as error:
        raise ScanError(str(error)) from error
