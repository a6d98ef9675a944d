"""From one row of a corpus to what must be scanned. No file is read or written."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sc_mlscan.compilation import BytecodeFile
from sc_mlscan.compiler.directives import read_directives
from sc_mlscan.compiler.releases import parse_version
from sc_mlscan.compiler.remappings import Remapping, import_name, parse_remapping, remap
from sc_mlscan.compiler.source_set import Source
from sc_mlscan.errors import ScanError
from sc_mlscan.project.grouping import Grouper
from sc_mlscan.project.layout import CompilerChoice, Project
from sc_mlscan.project.plan import Plan

_BYTECODE_KEYS = ("bytecode", "deployed")
_SETTINGS = ("optimizer", "evmVersion", "viaIR")


def plan_row(row: Mapping[str, Any], bytecode_only: bool) -> Plan:
    has_source = bool(str(row.get("source") or "").strip())
    texts = row.get("sources") or ({"main.sol": row["source"]} if has_source else None)
    if texts and not bytecode_only:
        return _plan_sources(texts, row.get("solc"), row.get("settings") or {})
    code = next((row[key] for key in _BYTECODE_KEYS if row.get(key)), None)
    if not isinstance(code, str):
        others = "" if bytecode_only else "`source`, `sources`, "
        raise ScanError(f"the row has no {others}`bytecode` or `deployed`")
    return Plan((), (BytecodeFile(Path.cwd() / "code.hex", code.encode()),), (), 0)


def _plan_sources(texts: object, solc: object, settings: object) -> Plan:
    if not isinstance(texts, dict) or not isinstance(settings, dict):
        raise ScanError("`sources` and `settings` must be JSON objects")
    version = parse_version(str(solc)) if solc else None
    if solc and not version:
        raise ScanError(f"`solc` must be a release such as 0.8.28, not {solc!r}")
    rules = [parse_remapping(str(text), "`settings`") for text in settings.get("remappings") or ()]
    sources = {name: _source(name, texts, rules) for name in texts}
    choice = CompilerChoice(version, {key: settings[key] for key in _SETTINGS if key in settings})
    source_sets, problems = Grouper(Project(Path.cwd(), compilers=[choice]), sources, None).group(
        set(sources), set()
    )
    return Plan(tuple(source_sets), (), tuple(problems), 0)


def _source(name: str, texts: Mapping[str, Any], rules: list[Remapping]) -> Source:
    text = texts[name].get("content") if isinstance(texts[name], dict) else texts[name]
    if not isinstance(text, str):
        raise ScanError(f"{name}: a source must be a string, or an object with `content`")
    content = text.removeprefix("\ufeff").encode()
    imports: dict[str, str] = {}
    source = Source(Path.cwd() / name.lstrip("/"), content, read_directives(content), imports)
    for written, offset in source.directives.imports:
        wanted = import_name(name, written)
        imports[written] = remap(rules, name, wanted) or wanted
        if imports[written] not in texts:
            raise ScanError(f'{source.place(offset)}: the import "{written}" is not among the row\'s sources')
    return source
