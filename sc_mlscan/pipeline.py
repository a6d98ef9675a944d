"""Compiling and detecting side by side, for the inputs that the cache could not answer."""

import gc
import pickle
import threading
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from sc_mlscan.compilation import BytecodeFile, Compilation, Problem, RuntimeCode
from sc_mlscan.compiler.solc import Solc
from sc_mlscan.compiler.source_set import SourceSet
from sc_mlscan.compiler.stages import compile_asts, generate_code
from sc_mlscan.detection import Detectors, Outcomes, outcomes_of
from sc_mlscan.detector import Needs
from sc_mlscan.workers import Workers, allow_deep_trees

Plugins = Mapping[str, Detectors]
Task = tuple[SourceSet | BytecodeFile, Plugins]
_Code = tuple[tuple[RuntimeCode, ...], list[Problem]]

# Below this much source, a second compiler's start-up costs more than it saves.
_PARALLEL_CODE_BYTES = 100_000


def run_tasks(
    tasks: Sequence[Task], plugins: Plugins, model_folders: Sequence[Path], jobs: int
) -> list[dict[str, Outcomes]]:
    """For each task, the outcomes of each of its plugins. No process or thread outlives the call."""
    needed = {name: plugins[name] for _, names in tasks for name in names}
    allow_deep_trees()
    with ExitStack() as stack:
        if gc.isenabled():
            gc.disable()
            stack.callback(gc.enable)
        inputs, stages = ThreadPoolExecutor(jobs), ThreadPoolExecutor(jobs * (1 + len(needed)))
        stack.callback(inputs.shutdown, cancel_futures=True)
        stack.callback(stages.shutdown, cancel_futures=True)
        pipeline = _Pipeline(Workers(needed, model_folders, jobs, len(tasks)), stages, jobs)
        stack.callback(pipeline.stop)
        if jobs == 1:  # on this thread, where Ctrl-C reaches a plugin
            return list(map(pipeline.run, tasks))
        return list(inputs.map(pipeline.run, tasks))


class _Pipeline:
    def __init__(self, workers: Workers, stages: ThreadPoolExecutor, jobs: int) -> None:
        self._workers, self._stages, self._jobs = workers, stages, jobs
        self._compilers: list[Solc] = []
        self._lock, self._stopped = threading.Lock(), False

    def run(self, task: Task) -> dict[str, Outcomes]:
        target, plugins = task
        if isinstance(target, BytecodeFile):
            running = self._detect(plugins, [target])
            return {name: _gathered(running[name], ()) for name in plugins}
        late = [name for name in plugins if any(Needs.RUNTIME_CODE in each.needs for each in plugins[name])]
        wants_code = bool(late and target.deployables())
        size = sum(len(source.content) for source in target.sources.values())
        apart = wants_code and self._jobs > 1 and size > _PARALLEL_CODE_BYTES
        generating = self._stages.submit(self._generate, target) if apart else None
        generated: _Code = ((), [])
        with self._compiler(target) as solc:
            compilations, problems = compile_asts(solc, target)
            running = self._detect([name for name in plugins if name not in late], compilations)
            if wants_code and compilations and not apart:
                generated = generate_code(solc, target)
        codes, code_problems = generating.result() if generating else generated
        running |= self._detect(late, [compilation.with_code(codes) for compilation in compilations])
        return {
            name: _gathered(running[name], [*problems, *code_problems] if name in late else problems)
            for name in plugins
        }

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
        for solc in self._compilers:
            solc.__exit__()
        self._workers.stop()

    def _compiler(self, source_set: SourceSet) -> Solc:
        with self._lock:
            if self._stopped:
                raise CancelledError
            self._compilers.append(Solc(source_set.release))
            return self._compilers[-1]

    def _generate(self, source_set: SourceSet) -> _Code:
        with self._compiler(source_set) as solc:
            return generate_code(solc, source_set)

    def _detect(
        self, plugins: Iterable[str], targets: Sequence[Compilation | BytecodeFile]
    ) -> dict[str, list[Future[Outcomes] | Outcomes]]:
        pickled = [pickle.dumps(target, pickle.HIGHEST_PROTOCOL) for target in targets] if plugins else []
        if self._jobs == 1:
            return {name: [self._workers.run(name, each) for each in pickled] for name in plugins}
        return {
            name: [self._stages.submit(self._workers.run, name, each) for each in pickled] for name in plugins
        }


def _gathered(parts: Iterable[Future[Outcomes] | Outcomes], problems: Iterable[Problem]) -> Outcomes:
    outcomes = outcomes_of(problems)
    for part in parts:
        outcomes.extend(part.result() if isinstance(part, Future) else part)
    return outcomes
