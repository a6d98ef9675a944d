"""The command line's options."""

import argparse
from pathlib import Path
from typing import Any

from sc_mlscan.finding import Gap, Impact
from sc_mlscan.hookspecs import Reporter
from sc_mlscan.registry import Registry

FAIL_LEVELS = {
    "pedantic": list(Impact),
    "low": [Impact.HIGH, Impact.MEDIUM, Impact.LOW],
    "medium": [Impact.HIGH, Impact.MEDIUM],
    "high": [Impact.HIGH],
    "none": [],
}
DEFAULT_FAIL_LEVEL = "medium"
STDOUT = "-"


def build_parser(registry: Registry) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sc-mlscan",
        usage="%(prog)s [options] [TARGET ...]",
        description="Scan Solidity with learned detectors and Slither.",
        epilog="Exit status: 0 passed; 1 findings at or above the threshold; 2 bad usage or incomplete scan.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "targets",
        nargs="*",
        type=Path,
        metavar="TARGET",
        help=".sol files, folders, Foundry or Hardhat roots, runtime bytecode (.hex, .bin); "
        "the default is the current project",
    )
    parser.add_argument("--version", action="store_true", help="print the version")

    add = parser.add_argument_group("checks").add_argument
    names: dict[str, Any] = {"type": _names, "action": "extend", "default": [], "metavar": "A,B"}
    add("--detect", **names, help="run only these checks")
    add("--exclude", **names, help="leave these checks out")
    add("--list-detectors", action="store_true", help="list the checks")
    add("--explain", metavar="CHECK", help="say what a check means, with an example")
    add("--no-slither", action="store_true", help="do not run Slither")
    add(
        "--slither-json",
        type=Path,
        metavar="FILE",
        help="merge a report that Slither wrote, and do not run it",
    )
    add("--model", type=Path, action="append", default=[], metavar="DIR", help="use this trained model")

    add = add_report = parser.add_argument_group("reports", "A FILE of - is standard output.").add_argument
    add("--show-all", action="store_true", help="show the findings that otherwise fold into a count")
    add("--filter-paths", metavar="REGEX", help="leave out findings in files that match")
    add("--baseline", type=Path, metavar="FILE", help="report only what is not in this baseline")
    add("--write-baseline", type=Path, metavar="FILE", help="accept today's findings")

    add = parser.add_argument_group("when to exit with 1").add_mutually_exclusive_group().add_argument
    meanings = {"pedantic": "on any finding", "high": "on high impact", "none": "never"}
    for level in FAIL_LEVELS:
        meaning = meanings.get(level, f"on {level} impact or worse") + " (the default)" * (
            level == DEFAULT_FAIL_LEVEL
        )
        add(f"--fail-{level}", dest="fail_on", action="store_const", const=level, help=meaning)

    add = parser.add_argument_group("compiling and running", "SOLC_VERSION picks a release.").add_argument
    add("--solc", metavar="PATH", help="use this compiler")
    add(
        "--solc-remaps",
        type=str.split,
        action="extend",
        default=[],
        metavar='"A=B C=D"',
        help="remap imports",
    )
    add("--build", action="store_true", help="use the project's own build, which runs the project's code")
    add("--hook", action="store_true", help="the targets are a commit's files: add what inherits from them")
    add("--no-cache", action="store_true", help="neither read nor write cached results")
    add("--jobs", type=int, metavar="N", help="processes to run at once; the default is one for each core")

    parser.set_defaults(reports=[])
    for reporter in registry.reporters():
        try:
            add_report(f"--{reporter.name}", **_report_option(reporter))
        except argparse.ArgumentError:
            registry.gaps.append(
                Gap(reporter.render.__module__, f"the option --{reporter.name} is already taken")
            )
    return parser


def _report_option(reporter: Reporter) -> dict[str, Any]:
    """Appends the reporter and its destination to `reports`."""
    common = {"dest": "reports", "help": reporter.help.replace("%", "%%")}
    if reporter.takes_file:
        return {**common, "action": "append", "metavar": "FILE", "type": lambda name: (reporter, name)}
    return {**common, "action": "append_const", "const": (reporter, STDOUT)}


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()
