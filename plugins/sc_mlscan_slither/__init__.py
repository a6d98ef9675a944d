"""Slither's rule-based detectors as a plugin. Slither itself is imported only to run them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sc_mlscan import cache
from sc_mlscan.detector import Context, Detector, Outcome
from sc_mlscan.finding import Confidence, Impact
from sc_mlscan.hookspecs import hookimpl
from sc_mlscan_slither.classes import CLASS_OF_CHECK


class SlitherCheck(Detector):
    @classmethod
    def warm_up(cls, model_folders: Sequence[Path]) -> None:
        from sc_mlscan_slither.analysis import rules

        rules()

    def detect(self, context: Context) -> Iterable[Outcome]:
        from sc_mlscan_slither.analysis import analyse

        return context.shared(analyse)[self.check]


@hookimpl
def sc_mlscan_detectors() -> list[type[Detector]]:
    return [_detector(entry) for entry in _catalogue()]


def _catalogue() -> list[dict[str, str]]:
    """Every check's metadata. It is kept in the cache, because importing Slither outlasts a cached scan."""
    key = cache.key_of("slither's checks", cache.package_digest(__name__))
    entries: list[dict[str, str]] | None = cache.load(key)
    if entries is None:
        from sc_mlscan_slither.analysis import describe_rules

        entries = describe_rules()
        cache.store(key, entries)
    return entries


def _detector(entry: dict[str, str]) -> type[Detector]:
    metadata: dict[str, Any] = {
        **entry,
        "__module__": __name__,
        "impact": Impact(entry["impact"]),
        "confidence": Confidence(entry["confidence"]),
        "bug_class": CLASS_OF_CHECK.get(entry["check"]),
    }
    return type(entry["check"], (SlitherCheck,), metadata)
