"""The `sc-mlscan` command."""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from sc_mlscan.arguments import DEFAULT_FAIL_LEVEL, FAIL_LEVELS, STDOUT, build_parser
from sc_mlscan.errors import ScanError, describe
from sc_mlscan.files import write_atomically
from sc_mlscan.finding import Gap, Impact, ScanResult
from sc_mlscan.hookspecs import Reporter
from sc_mlscan.options import Options
from sc_mlscan.registry import Registry, load_plugins
from sc_mlscan.report.entries import gap_text
from sc_mlscan.report.escaping import printable_lines

PASSED, FOUND, INCOMPLETE = 0, 1, 2
Reports = Sequence[tuple[Reporter, str]]  # each with its destination


def main(argv: Sequence[str] | None = None) -> int:
    gc.disable()  # almost nothing becomes garbage before the process ends
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwinding stops the child processes
    try:
        if not sys.stdout:
            raise ScanError("standard output is closed; redirect it to /dev/null instead")
        registry = load_plugins()
        arguments = build_parser(registry).parse_intermixed_args(argv)
        if arguments.version or arguments.list_detectors or arguments.explain:
            return _inform(arguments, registry)
        return _scan(arguments, registry, arguments.reports)
    except ScanError as error:
        _complain(f"sc-mlscan: {error}")
    except BrokenPipeError:
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())  # or Python flushes, and fails, at exit
    except OSError as error:
        _complain(f"sc-mlscan: {error}")
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return INCOMPLETE


def _inform(arguments: argparse.Namespace, registry: Registry) -> int:
    if arguments.version:
        from importlib.metadata import version

        print(version("sc-mlscan"))
        return PASSED

    from sc_mlscan.report.explain import print_detectors, print_explanation
    from sc_mlscan.selection import SLITHER, require_known

    plugins = registry.detectors(without=SLITHER if arguments.no_slither else "")
    detectors = {detector.check: detector for found in plugins.values() for detector in found}
    for gap in registry.gaps:
        _complain(gap_text(gap))
    if arguments.explain:
        require_known([arguments.explain], detectors)
        print_explanation(detectors[arguments.explain])
    else:
        print_detectors(detectors.values())
    return INCOMPLETE if registry.gaps else PASSED


def _scan(arguments: argparse.Namespace, registry: Registry, reports: Reports) -> int:
    from sc_mlscan.scan import find_config, scan

    _check_destinations(reports, arguments.baseline, arguments.write_baseline)
    try:
        failing = FAIL_LEVELS[
            arguments.fail_on or find_config(arguments.targets).fail_on or DEFAULT_FAIL_LEVEL
        ]
        result = scan(arguments.targets, _options(arguments), registry)
    except ScanError as error:  # the last run's report must not be left to pass for this one's
        _write_reports(reports, ScanResult(gaps=(Gap("sc-mlscan", str(error)),)), show_all=False)
        raise
    failures = [finding for finding in result.findings if finding.impact in failing]
    # What fails a scan is never folded away.
    show_all = arguments.show_all or any(
        finding.impact.rank > Impact.LOW.rank or (finding.impact is Impact.LOW and finding.rejected)
        for finding in failures
    )
    written = _write_reports(reports, result, show_all)
    if any(name == STDOUT for _, name in reports):
        for gap in result.gaps:
            _complain(gap_text(gap))
    else:
        from sc_mlscan.report.terminal import print_report

        print_report(result, show_all, brief=arguments.hook)
    sys.stdout.flush()
    if not (written and result.complete):
        return INCOMPLETE
    return FOUND if failures else PASSED


def _options(arguments: argparse.Namespace) -> Options:
    return Options(
        detect=arguments.detect,
        exclude=arguments.exclude,
        slither=not arguments.no_slither,
        slither_json=arguments.slither_json,
        model_folders=arguments.model,
        filter_paths=arguments.filter_paths,
        baseline=arguments.baseline,
        write_baseline=arguments.write_baseline,
        solc=arguments.solc,
        remappings=arguments.solc_remaps,
        build=arguments.build,
        hook=arguments.hook,
        cache=not arguments.no_cache,
        jobs=arguments.jobs,
    )


def _check_destinations(reports: Reports, baseline: Path | None, new_baseline: Path | None) -> None:
    """Before the scan, so that no work is lost; and `--json Vault.sol` must not overwrite a contract."""
    if new_baseline == Path(STDOUT):
        raise ScanError("--write-baseline needs a file, since a baseline names files from its own folder")
    paths = [Path(name) for _, name in reports]
    if baseline and baseline.absolute() in map(Path.absolute, paths):
        raise ScanError(f"will not write a report over the baseline {baseline}")
    paths += [new_baseline] if new_baseline else []
    for path in paths:
        name = str(path)
        if [each.absolute() for each in paths].count(path.absolute()) > 1:
            raise ScanError(f"only one report can go to {'standard output' if name == STDOUT else name}")
        if path.suffix.lower() in (".sol", ".hex", ".bin") or path.is_dir():
            raise ScanError(f"will not write a report over {name}; name the report's file after the option")
        if not path.parent.is_dir():
            raise ScanError(f"cannot write {name}: there is no folder {path.parent}")


def _write_reports(reports: Reports, result: ScanResult, show_all: bool) -> bool:
    """One that fails does not stop the others."""
    written = True
    for reporter, name in reports:
        try:
            content = reporter.render(result, show_all).encode(errors="backslashreplace")
            if name == STDOUT:
                sys.stdout.buffer.write(content)
            else:
                write_atomically(Path(name), content)
        except BrokenPipeError:
            raise
        except Exception as error:
            _complain(f"sc-mlscan: --{reporter.name} could not write {name}: {describe(error)}")
            written = False
    return written


def _complain(message: str) -> None:
    print(*printable_lines(message), sep="\n", file=sys.stderr)
