"""Processes that run plugins side by side, and that take the fall when a plugin dies."""

import gc
import multiprocessing
import os
import pickle
import queue
import signal
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from sc_mlscan.detection import Detectors, Outcomes, reading, run_plugin
from sc_mlscan.finding import Gap
from sc_mlscan.registry import load_plugins


class _Team(dict[str, Detectors]):
    """The plugins of one worker. Checks may be classes made at run time, so a pickle holds only names."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _look_up, ({detector.check for detectors in self.values() for detector in detectors},)


def _look_up(checks: set[str]) -> _Team:
    plugins = load_plugins().detectors()
    return _Team({name: [each for each in found if each.check in checks] for name, found in plugins.items()})


class _InProcess:
    def __init__(self, team: _Team, model_folders: Sequence[Path]) -> None:
        self._team, self._model_folders = team, model_folders
        self._has_garbage = False

    def run(self, plugin: str, pickled_target: bytes) -> Outcomes:
        if self._has_garbage:  # a scan turns the collector off, which makes Slither a third faster
            gc.collect()
        self._has_garbage = True
        target = pickle.loads(pickled_target)
        return run_plugin(plugin, reading(self._team[plugin], target), target, self._model_folders)

    def stop(self) -> None:
        pass


def follow_parent() -> None:
    """In a worker: leave Ctrl-C to the parent, and end when it does, even if it is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=wait, daemon=True).start()


def allow_deep_trees() -> None:
    """Pickling and walking an AST take a few frames for each of up to 1,024 levels."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 5000))


def _serve(connection: Connection, team: _Team, model_folders: Sequence[Path]) -> None:
    follow_parent()
    allow_deep_trees()
    gc.disable()
    for detectors in team.values():
        for detector in detectors:
            with suppress(Exception, SystemExit), redirect_stdout(sys.stderr):  # `detect` will meet it again
                detector.warm_up(model_folders)
    gc.freeze()
    runner = _InProcess(team, model_folders)
    with suppress(EOFError, OSError):
        while True:
            connection.send(runner.run(connection.recv(), connection.recv_bytes()))


class _Worker:
    def __init__(self, team: _Team, model_folders: Sequence[Path]) -> None:
        self._team, self._model_folders = team, model_folders
        self._lock, self._stopped = threading.Lock(), False
        # Forking saves an interpreter's start-up, but is safe only on Linux and before threads exist.
        self._start(fork=sys.platform == "linux" and threading.active_count() == 1)

    def _start(self, fork: bool) -> None:
        context: Any = multiprocessing.get_context("fork" if fork else "spawn")
        self._connection, child_end = context.Pipe()
        arguments = (child_end, self._team, self._model_folders)
        self._process = context.Process(target=_serve, args=arguments, daemon=True)
        if not fork:  # or the new interpreter would import modules from the scanned project's folder
            os.environ["PYTHONSAFEPATH"] = "1"
        self._process.start()
        child_end.close()

    def run(self, plugin: str, pickled_target: bytes) -> Outcomes:
        with self._lock:
            if self._connection.closed and not self._stopped:
                self._start(fork=False)
        try:
            self._connection.send(plugin)
            self._connection.send_bytes(pickled_target)
            outcomes: Outcomes = self._connection.recv()
        except (EOFError, OSError):
            self._connection.close()
            self._process.join()
            return Outcomes.failure(
                Gap(plugin, f"the plugin's process died with status {self._process.exitcode}")
            )
        return outcomes

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            self._process.kill()
            self._process.join()


class Workers:
    """Starts at once, so that the plugins' imports overlap with the compiler's work."""

    def __init__(
        self, plugins: Mapping[str, Detectors], model_folders: Sequence[Path], jobs: int, inputs: int
    ) -> None:
        self._all: list[_Worker | _InProcess] = []
        self._idle: dict[str, queue.SimpleQueue[_Worker | _InProcess]] = {}
        teams = _teams(plugins, jobs)
        for team in teams:
            idle = queue.SimpleQueue[_Worker | _InProcess]()
            self._idle |= dict.fromkeys(team, idle)
            for _ in range(min(inputs, -(-jobs // len(teams)))):
                self._all.append((_Worker if jobs > 1 else _InProcess)(team, model_folders))
                idle.put(self._all[-1])

    def run(self, plugin: str, pickled_target: bytes) -> Outcomes:
        """Waits for a worker that has the plugin. Any thread may call this."""
        worker = self._idle[plugin].get()
        try:
            return worker.run(plugin, pickled_target)
        finally:
            self._idle[plugin].put(worker)

    def stop(self) -> None:
        for worker in self._all:
            worker.stop()


def _teams(plugins: Mapping[str, Detectors], jobs: int) -> list[_Team]:
    """Balanced by the number of checks. Plugins that share a process also share their imports."""
    teams = [_Team() for _ in range(min(jobs, len(plugins)))]
    for name in sorted(plugins, key=lambda name: -len(plugins[name])):
        min(teams, key=lambda team: sum(map(len, team.values())))[name] = plugins[name]
    return teams
