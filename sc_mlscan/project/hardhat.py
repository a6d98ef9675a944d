"""Reading a Hardhat 2 or 3 configuration. It is a program, and is never run: only its literals are read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sc_mlscan.compiler.releases import as_tuple, parse_version
from sc_mlscan.compiler.standard_json import Json
from sc_mlscan.project.js_literal import Script
from sc_mlscan.project.layout import (
    CompilerChoice,
    Override,
    Project,
    read_manifest,
    read_remappings,
    read_text,
    real_folders,
)

# What matters of solc's settings. Anything else may be of any size, or make solc do more work.
_SETTINGS: Json = {
    "evmVersion": str,
    "viaIR": bool,
    "debug": {"revertStrings": str},
    "optimizer": {
        "enabled": bool,
        "runs": int,
        "details": {
            **dict.fromkeys(("peephole", "inliner", "jumpdestRemover", "orderLiterals", "deduplicate"), bool),
            **dict.fromkeys(
                ("cse", "constantOptimizer", "simpleCounterForLoopUncheckedIncrement", "yul"), bool
            ),
            "yulDetails": {"stackAllocation": bool, "optimizerSteps": str},
        },
    },
}


def load(config: Path) -> Project:
    root, script = config.parent, Script(read_text(config))
    paths = {key: value for each in script.property("paths") for key, value in _table(each).items()}
    # Where the source folder is computed, searching the whole project misses nothing.
    sources = _folders(paths.get("sources", "contracts")) or ["."]
    solidity = next(
        (each for each in map(_build_profile, script.property("solidity")) if _compilers(each)), {}
    )
    overrides = _table(solidity.get("overrides"))
    choose = partial(_choice, hardhat_2=_is_hardhat_2(root))
    compilers = [choose(each) for each in _compilers(solidity)] or [choose(solidity)]
    return Project(
        root,
        "hardhat",
        sources=real_folders(root, sources),
        tooling=real_folders(root, [*(_folders(paths.get("tests")) or ["test"]), "scripts"]),
        libraries=real_folders(root, ["lib"]),
        remappings=read_remappings(root),
        compilers=sorted(compilers, key=lambda choice: as_tuple(choice.version or "0"), reverse=True),
        overrides=[Override(_names(name), choose(_table(value))) for name, value in overrides.items()],
    )


def _table(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _folders(value: object) -> list[str]:
    value = value.get("solidity") if isinstance(value, dict) else value
    names = value if isinstance(value, list) else [value]
    return [name for name in names if isinstance(name, str) and "\0" not in name]


def _build_profile(solidity: object) -> Json:
    """Each way to write `solidity`, as a table with `compilers`."""
    table = _table(solidity)
    if "profiles" in table:
        table = _table(_table(table["profiles"]).get("default"))
    if isinstance(solidity, str | list):
        versions = solidity if isinstance(solidity, list) else [solidity]
        return {
            "compilers": [{"version": version} for version in versions if parse_version(str(version)[:50])]
        }
    return {"compilers": [table]} if "version" in table else table


def _compilers(profile: Json) -> list[Json]:
    listed = profile.get("compilers")
    return [_table(each) for each in listed] if isinstance(listed, list) else []


def _is_hardhat_2(root: Path) -> bool:
    """Hardhat 3 refuses a package that is not an ES module; Hardhat 2 then needs a .cjs or .cts file."""
    is_module = read_manifest(root).get("type") == "module"
    return not is_module or any(root.glob("hardhat.config.c[jt]s"))


def _choice(compiler: Json, hardhat_2: bool) -> CompilerChoice:
    text, written = compiler.get("version"), compiler.get("settings", {})
    version = parse_version(text) if isinstance(text, str) else None
    settings = _pick(written, _SETTINGS)
    # Only where the settings are wholly known: a wrong guess would reject code that uses newer opcodes.
    leaves_default = isinstance(written, dict) and not {"evmVersion", "..."} & {*written, *compiler}
    if hardhat_2 and leaves_default and version and as_tuple(version) >= (0, 8, 20):
        settings["evmVersion"] = "paris"
    return CompilerChoice(version, settings)


def _pick(value: object, shape: Json) -> Json:
    table = _table(value)
    return {
        key: _pick(table[key], kind) if isinstance(kind, dict) else table[key]
        for key, kind in shape.items()
        if type(table.get(key)) is (dict if isinstance(kind, dict) else kind)
    }


def _names(source_name: str) -> Callable[[str], bool]:
    return lambda name: name == source_name or name.endswith(f"node_modules/{source_name}")
