"""Loading plugins, so that a broken one is named and the others still work."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import pluggy

from sc_mlscan import hookspecs
from sc_mlscan.detector import Detector
from sc_mlscan.errors import describe
from sc_mlscan.finding import Confidence, Gap, Impact
from sc_mlscan.hookspecs import GROUP, Reporter

_METADATA = ("check", "title", "impact", "confidence", "help", "description", "recommendation")


@dataclass
class Registry:
    """The installed plugins. `gaps` grows by one for each plugin that fails."""

    manager: pluggy.PluginManager
    gaps: list[Gap] = field(default_factory=list)

    def detectors(self, without: str = "") -> dict[str, list[type[Detector]]]:
        """The checks of each plugin, by the plugin's name."""
        by_plugin: dict[str, list[type[Detector]]] = {}
        taken: dict[str, str] = {}
        for name, detectors in self._call("sc_mlscan_detectors", without):
            try:
                _validate(detectors, name, dict(taken))
            except (TypeError, ValueError) as error:
                self._fail(name, error)
            else:
                by_plugin[name] = list(detectors)
                taken |= {detector.check: name for detector in detectors}
        return by_plugin

    def reporters(self) -> list[Reporter]:
        return [reporter for _, reporters in self._call("sc_mlscan_reporters") for reporter in reporters]

    def add_training_commands(self, subparsers: Any) -> None:
        list(self._call("sc_mlscan_training_commands", subparsers=subparsers))

    def _call(self, hook: str, without: str = "", **arguments: Any) -> Iterator[tuple[str, Any]]:
        """One plugin at a time, since pluggy's own call ends at the first exception."""
        for implementation in getattr(self.manager.hook, hook).get_hookimpls():
            if implementation.plugin_name == without:
                continue
            try:
                answer = list(implementation.function(*map(arguments.get, implementation.argnames)) or ())
            except (Exception, SystemExit) as error:
                self._fail(implementation.plugin_name, error)
            else:
                yield implementation.plugin_name, answer

    def load(self, entry_point: EntryPoint) -> None:
        try:
            self.manager.register(entry_point.load(), entry_point.name)
        except (Exception, SystemExit) as error:
            self._fail(entry_point.name, error)

    def _fail(self, name: str, error: BaseException) -> None:
        self.gaps.append(Gap(name, f"the plugin failed to load: {describe(error)}"))


def load_plugins() -> Registry:
    registry = Registry(pluggy.PluginManager(GROUP))
    registry.manager.add_hookspecs(hookspecs)
    # The built-in plugins come first, so that a clash of check names is blamed on the newcomer.
    for entry_point in sorted(
        entry_points(group=GROUP), key=lambda e: (not e.module.startswith(GROUP), e.name)
    ):
        registry.load(entry_point)
    return registry


def _validate(detectors: list[type[Detector]], plugin: str, taken: dict[str, str]) -> None:
    for detector in detectors:
        if not (isinstance(detector, type) and issubclass(detector, Detector)):
            raise TypeError(f"{detector!r} is not a subclass of Detector")
        if missing := [name for name in _METADATA if not getattr(detector, name, None)]:
            raise TypeError(f"{detector.__name__} does not declare {', '.join(missing)}")
        if not (isinstance(detector.impact, Impact) and isinstance(detector.confidence, Confidence)):
            raise TypeError(f"{detector.__name__} must declare an Impact and a Confidence")
        if not re.fullmatch(r"[A-Za-z0-9_-]+", detector.check):
            raise ValueError(f"the check name {detector.check!r} may hold only letters, digits, - and _")
        if detector.check in taken:
            raise ValueError(f"the check {detector.check} already belongs to {taken[detector.check]}")
        taken[detector.check] = plugin
