"""What a scan can be asked for. The fields follow the command line's options."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    detect: Sequence[str] = ()  # empty means all that slither.config.json allows
    exclude: Sequence[str] = ()
    slither: bool = True
    slither_json: Path | None = None  # merged in place of running Slither
    model_folders: Sequence[Path] = ()
    filter_paths: str | None = None
    baseline: Path | None = None
    write_baseline: Path | None = None
    solc: str | None = None
    remappings: Sequence[str] = ()
    build: bool = False
    hook: bool = False  # the targets are the files of a commit
    cache: bool = True
    jobs: int | None = None  # 1 runs the plugins in this process; the default is one for each core
