"""Which checks a scan runs."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from sc_mlscan.detection import Detectors
from sc_mlscan.detector import Detector
from sc_mlscan.errors import ScanError
from sc_mlscan.options import Options
from sc_mlscan.registry import Registry
from sc_mlscan.suppress.config import Config

SLITHER = "slither"  # the plugin that --no-slither and --slither-json leave out
EVERY_CHECK = "all"  # as in Slither


@dataclass(frozen=True)
class Checks:
    plugins: Mapping[str, Detectors]  # what runs
    by_name: Mapping[str, type[Detector]]  # what is reported, which a merged report adds to
    installed: Collection[str]
    only_named: bool


def choose_checks(registry: Registry, options: Options, config: Config) -> Checks:
    """`--detect` overrides the configuration, and `--exclude` both."""
    installed = registry.detectors(without="" if options.slither or options.slither_json else SLITHER)
    names = _names(installed)
    detect = names if EVERY_CHECK in options.detect else options.detect
    unknown = {*(detect or config.detect), *options.exclude} - names
    if unknown and not registry.gaps:  # else it may belong to a plugin that did not load, which is reported
        require_known(unknown, _names(registry.detectors()))
    _check_models(options, installed)

    def is_chosen(detector: type[Detector]) -> bool:
        wanted = detector.check in detect if detect else config.runs(detector)
        return wanted and detector.check not in options.exclude

    chosen = {name: list(filter(is_chosen, detectors)) for name, detectors in installed.items()}
    by_name = {detector.check: detector for detectors in chosen.values() for detector in detectors}
    if not by_name and not registry.gaps:
        raise ScanError(
            "no check is left to run; see --detect, --exclude, --no-slither and slither.config.json"
        )
    if options.slither_json:
        chosen.pop(SLITHER, None)
    plugins = {name: detectors for name, detectors in chosen.items() if detectors}
    only_named = bool(detect or config.detect) and EVERY_CHECK not in options.detect
    return Checks(plugins, by_name, names, only_named)


def require_known(checks: Iterable[str], known: Collection[str]) -> None:
    for check in sorted(checks):
        if check not in known:
            from difflib import get_close_matches

            hint = "".join(f"did you mean {close}? " for close in get_close_matches(check, list(known), n=1))
            raise ScanError(f"there is no check named {check!r}; {hint}--list-detectors shows them all")


def _names(plugins: Mapping[str, Detectors]) -> set[str]:
    return {detector.check for detectors in plugins.values() for detector in detectors}


def _check_models(options: Options, plugins: Collection[str]) -> None:
    """A `--model` that nothing would read must not pass for one that was used."""
    kinds = set()
    for folder in options.model_folders:
        from sc_mlscan.learning.bundle import read_card

        kind = read_card(folder).kind
        if kind not in plugins:
            raise ScanError(f"{folder} is a model for the plugin {kind!r}, which is not installed")
        if kind in kinds:
            raise ScanError(f"{folder} is a second model for the plugin {kind!r}; give one for each")
        kinds.add(kind)
