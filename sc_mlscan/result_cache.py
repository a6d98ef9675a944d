"""What each plugin made of each input, keyed by everything that could change it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sc_mlscan import cache
from sc_mlscan.compilation import BytecodeFile
from sc_mlscan.compiler.source_set import SourceSet
from sc_mlscan.detection import Detectors, Outcomes


class ResultCache:
    def __init__(self, model_folders: Sequence[Path]) -> None:
        # Findings name files from the working directory, and Slither's ids hash those names.
        self._common = (
            Path.cwd(),
            cache.package_digest(__name__),
            [*map(cache.folder_digest, model_folders)],
        )

    def load(self, target: SourceSet | BytecodeFile, plugins: Mapping[str, Detectors]) -> dict[str, Outcomes]:
        """The plugins that have an entry."""
        entries = {name: cache.load(key) for name, key in self._keys(target, plugins).items()}
        return {name: Outcomes.from_json(entry) for name, entry in entries.items() if entry}

    def store(
        self,
        target: SourceSet | BytecodeFile,
        plugins: Mapping[str, Detectors],
        computed: Mapping[str, Outcomes],
    ) -> None:
        for name, key in self._keys(target, plugins).items():
            if computed[name].repeatable:
                cache.store(key, computed[name].to_json())

    def _keys(self, target: SourceSet | BytecodeFile, plugins: Mapping[str, Detectors]) -> dict[str, str]:
        content = target if isinstance(target, BytecodeFile) else target.digest()
        return {
            name: cache.key_of(
                self._common, content, [(d.check, cache.package_digest(d.__module__)) for d in found]
            )
            for name, found in plugins.items()
        }
