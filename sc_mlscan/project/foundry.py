"""Reading a Foundry project's configuration the way forge does, without running it."""

import os
import re
import tomllib
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, TypeVar

from sc_mlscan.compiler.releases import parse_version
from sc_mlscan.compiler.remappings import Remapping, parse_remapping
from sc_mlscan.compiler.standard_json import Json
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import relative_name
from sc_mlscan.project.layout import (
    CompilerChoice,
    Override,
    Project,
    read_remappings,
    read_text,
    real_folders,
)

T = TypeVar("T")

_FROM_ENVIRONMENT: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("src", "test", "script", "solc", "solc_version", "evm_version"), str),
    **dict.fromkeys(("via_ir", "optimizer", "auto_detect_remappings"), lambda text: text.lower() == "true"),
    "optimizer_runs": lambda text: int(text) if text.isdecimal() else text,
    "libs": lambda text: [name.strip(" \"'") for name in text.strip("[]").split(",")],
}


class Config:
    """The chosen profile of one foundry.toml, over its default profile."""

    def __init__(self, root: Path, own: bool = True) -> None:
        self.root, self.path = root, root / "foundry.toml"
        self.values: Json = {}
        files = [Path.home() / ".foundry" / "foundry.toml"] if own else []
        documents = [_read_toml(path) for path in (*files, self.path)]
        for profile in dict.fromkeys(("default", os.environ.get("FOUNDRY_PROFILE", "default").lower())):
            for document in documents:
                self._merge(self._profile(document, profile))
        for key, convert in _FROM_ENVIRONMENT.items():
            if own and (
                text := os.environ.get(f"FOUNDRY_{key.upper()}") or os.environ.get(f"DAPP_{key.upper()}")
            ):
                self._merge({key: convert(text)})

    def _profile(self, document: Json, name: str) -> Json:
        values = _section(document, name)
        extends = values.get("extends")
        base = extends.get("path") if isinstance(extends, dict) else extends
        if not isinstance(base, str):
            return values
        if not os.path.isfile(self.root / base):
            raise ScanError(f"{relative_name(self.path)}: `extends` names {base}, which is not a file")
        inherited = _section(_read_toml(self.root / base), name)
        joined = [
            key for key in values if isinstance(values[key], list) and isinstance(inherited.get(key), list)
        ]
        if isinstance(extends, dict) and extends.get("strategy") == "replace-arrays":
            joined = []
        return inherited | values | {key: inherited[key] + values[key] for key in joined}

    def _merge(self, values: Json) -> None:
        self.values |= values
        if "solc_version" in values and "solc" not in values:
            self.values["solc"] = values["solc_version"]

    def get(self, key: str, default: T) -> T:
        value = self.values.get(key, default)
        if type(value) is not type(default) or "\\x00" in repr(value):
            raise ScanError(f"{relative_name(self.path)}: `{key}` must be like {default!r}, not {value!r}")
        return value

    def strings(self, key: str, default: list[str]) -> list[str]:
        return [str(item) for item in self.get(key, default)]

    @property
    def src(self) -> str:
        guess = (
            "contracts" if not (self.root / "src").exists() and (self.root / "contracts").exists() else "src"
        )
        return self.get("src", guess)

    @property
    def libs(self) -> list[str]:
        present = [name for name in ("lib", "node_modules") if (self.root / name).exists()]
        return self.strings("libs", present or ["lib"])

    @property
    def remappings(self) -> list[Remapping]:
        """remappings.txt, then foundry.toml. Of equal ones, the first wins."""
        listed = [parse_remapping(text, relative_name(self.path)) for text in self.strings("remappings", [])]
        return [_with_slashes(rule) for rule in (*read_remappings(self.root), *listed)]


def _read_toml(path: Path) -> Json:
    if path.suffix != ".toml" or not os.path.isfile(path):
        return {}
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ScanError(f"{relative_name(path)}: {error}") from error


def _section(document: Json, name: str) -> Json:
    """`[profile.NAME]`, or the older `[NAME]`."""
    values: Json = {}
    for table in (document, document.get("profile")):
        for title, section in table.items() if isinstance(table, dict) else ():
            if title.lower() == name and isinstance(section, dict):
                values |= {_snake_case(key): value for key, value in section.items()}
    return values


def _snake_case(key: str) -> str:
    """forge takes `viaIR` and `via-ir` for `via_ir`."""
    return re.sub(r"-|(?<=[a-z])(?=[A-Z])", "_", key).lower()


def _with_slashes(rule: Remapping) -> Remapping:
    def closed(text: str) -> str:
        return text if text.endswith(("/", ".sol")) else f"{text}/"

    return Remapping(rule.context, closed(rule.prefix), closed(rule.target))


def load(root: Path) -> Project:
    from sc_mlscan.project.foundry_libraries import Detector

    config = Config(root)
    text = os.environ.get("DAPP_REMAPPINGS") or os.environ.get("FOUNDRY_REMAPPINGS") or ""
    explicit = [_with_slashes(parse_remapping(line, "FOUNDRY_REMAPPINGS")) for line in text.split()]
    explicit += config.remappings
    # A compiler's path is ignored: it would let the scanned project run a program.
    choice = CompilerChoice(parse_version(config.get("solc", "")), _settings(config))
    project = Project(
        root,
        "foundry",
        sources=real_folders(root, [config.src]),
        tooling=real_folders(root, [config.get("test", "test"), config.get("script", "script")]),
        libraries=real_folders(root, [*config.libs, "lib", "dependencies"]),
        include_paths=real_folders(root, [*config.strings("include_paths", []), *config.libs]),
        skips=_matcher(config.strings("skip", [])),
        remappings=explicit[::-1],
        compilers=[choice],
        overrides=[
            _restriction(table, choice) for table in config.get("compilation_restrictions", list[object]())
        ],
    )
    if config.get("auto_detect_remappings", True):
        project.detected_remappings = Detector(config, explicit).remappings
    return project


def _settings(config: Config) -> Json:
    runs = config.get("optimizer_runs", 200)
    enabled = config.get("optimizer", "optimizer_runs" in config.values and runs > 0)
    optimizer: Json = {"enabled": enabled, "runs": runs}
    if details := config.get("optimizer_details", dict[str, Any]()):
        optimizer["details"] = _camel_case(details)
    revert_strings = config.get("revert_strings", "")
    return {
        "optimizer": optimizer,
        "evmVersion": config.get("evm_version", "osaka"),
        "viaIR": config.get("via_ir", False),
        "debug": {"revertStrings": revert_strings} if revert_strings else None,
    }


def _camel_case(table: Json) -> Json:
    return {
        key.split("_")[0] + "".join(word.title() for word in key.split("_")[1:]): (
            _camel_case(value) if isinstance(value, dict) else value
        )
        for key, value in table.items()
    }


def _matcher(globs: list[str]) -> Callable[[str], bool]:
    patterns = [glob.removeprefix("./") for glob in globs]
    patterns += [pattern.replace("**/", "") for pattern in patterns]  # `**` also stands for no folder
    return lambda name: any(fnmatchcase(text, glob) for glob in patterns for text in (name, f"./{name}"))


def _restriction(table: object, base: CompilerChoice) -> Override:
    rules: Json = table if isinstance(table, dict) else {}
    optimizer = base.settings["optimizer"]
    runs = rules.get("optimizer_runs") or rules.get("max_optimizer_runs") or rules.get("min_optimizer_runs")
    settings = base.settings | {
        "viaIR": rules.get("via_ir", base.settings["viaIR"]),
        "evmVersion": rules.get("evm_version", base.settings["evmVersion"]),
        "optimizer": optimizer | {"enabled": True, "runs": runs} if runs else optimizer,
    }
    version = parse_version(str(rules.get("version")).lstrip("=")) or base.version
    return Override(_matcher([str(rules.get("paths"))]), CompilerChoice(version, settings))
