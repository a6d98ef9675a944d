"""The Python API: `scan(targets, options)` does all that the command line does, short of printing."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sc_mlscan import cache
from sc_mlscan.compilation import BytecodeFile
from sc_mlscan.compiler.source_set import SourceSet
from sc_mlscan.detection import Detectors, Outcomes, outcomes_of, reading
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import Gap, ScanResult, relative_name
from sc_mlscan.merging import merge
from sc_mlscan.options import Options
from sc_mlscan.project.discovery import project_root
from sc_mlscan.project.plan import plan_scan
from sc_mlscan.registry import Registry, load_plugins
from sc_mlscan.result_cache import ResultCache
from sc_mlscan.selection import choose_checks
from sc_mlscan.slither_report import merge_slither_report, read_slither_report
from sc_mlscan.suppress.apply import apply_baseline, suppress
from sc_mlscan.suppress.baseline import read_baseline, write_baseline
from sc_mlscan.suppress.config import Config, has_config, read_config

__all__ = ["Options", "scan"]

Target = str | os.PathLike[str]


def scan(
    targets: Target | Iterable[Target] = (),
    options: Options | None = None,
    registry: Registry | None = None,
) -> ScanResult:
    """Scan files, folders or projects; none means the current project.

    Raises ScanError for bad options. Whatever goes wrong with a file or a plugin is a Gap in the result.
    """
    paths = [Path(targets)] if isinstance(targets, str | os.PathLike) else [Path(each) for each in targets]
    options, registry = options or Options(), registry or load_plugins()
    config = find_config(paths)
    checks = choose_checks(registry, options, config)
    baseline = read_baseline(options.baseline) if options.baseline else None
    report = read_slither_report(options.slither_json) if options.slither_json else None
    remappings = options.remappings or config.solc_remaps
    plan = plan_scan(paths, options.solc, remappings, options.build, options.hook)

    outcomes = outcomes_of(plan.problems)
    outcomes.extend(_detect([*plan.source_sets, *plan.bytecode_files], checks.plugins, options))
    sources = [
        (source, name in each.reported) for each in plan.source_sets for name, source in each.sources.items()
    ]
    reported = {source.path for source, is_reported in sources if is_reported}
    background = {each.sources[name].path.as_posix() for each in plan.source_sets for name in each.background}
    outside = merge_slither_report(report, outcomes, checks, reported) if report is not None else 0
    result = ScanResult(
        findings=merge(outcomes, background),
        gaps=tuple(
            sorted({*registry.gaps, *outcomes.gaps}, key=lambda gap: (gap.path, gap.origin, gap.message))
        ),
        files=tuple(sorted(map(relative_name, reported | {file.path for file in plan.bytecode_files}))),
        detectors=checks.by_name,
        sources={source.path.as_posix(): source.content for source, _ in sources},
        suppressed={"lying outside the scanned files": outside} if outside else {},
        left_out=plan.left_out,
    )

    result = suppress(result, config, options.filter_paths)
    if options.write_baseline and not result.files:  # a mistyped target must not empty the baseline
        refusal = Gap("baseline", f"{options.write_baseline} was not written, since no file was scanned")
        result = replace(result, gaps=(*result.gaps, refusal))
    elif options.write_baseline:
        write_baseline(result, options.write_baseline, baseline)
        baseline = read_baseline(options.write_baseline)
    return apply_baseline(result, baseline) if baseline else result


def find_config(targets: Sequence[Path]) -> Config:
    """Slither's files in the working directory, where Slither looks; else in the first target's project."""
    here = Path.cwd()
    return read_config(here if has_config(here) else project_root(targets[0] if targets else here))


def _detect(
    inputs: Sequence[SourceSet | BytecodeFile], plugins: Mapping[str, Detectors], options: Options
) -> Outcomes:
    """Each plugin's outcomes for each input: from the cache where they are there, else computed."""
    model_folders = [folder.absolute() for folder in options.model_folders]
    jobs, outcomes = _jobs(options), Outcomes()
    results = ResultCache(model_folders) if options.cache else None
    tasks = []
    for target in inputs:
        readers = {name: found for name in plugins if (found := reading(plugins[name], target))}
        if not readers and isinstance(target, BytecodeFile):
            outcomes.gaps.append(
                Gap("sc-mlscan", "none of the checks reads bytecode", relative_name(target.path))
            )
        for name, stored in results.load(target, readers).items() if results else ():
            outcomes.extend(stored)
            del readers[name]
        if readers:
            tasks.append((target, readers))
    if tasks:
        from sc_mlscan.pipeline import run_tasks

        for (target, readers), computed in zip(
            tasks, run_tasks(tasks, plugins, model_folders, jobs), strict=True
        ):
            for each in computed.values():
                outcomes.extend(each)
            if results:
                results.store(target, readers, computed)
        if results:
            cache.trim()
    return outcomes


def _jobs(options: Options) -> int:
    if options.jobs is not None:
        if options.jobs < 1:
            raise ScanError("--jobs must be 1 or more")
        return options.jobs
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(2, cores or 0)  # even one core gets workers, so that a plugin's death is survived
