"""solc's rules for import paths, and remappings that make solc agree with imports resolved by us."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sc_mlscan.errors import ScanError


class Remapping(NamedTuple):
    context: str
    prefix: str
    target: str

    def __str__(self) -> str:
        context = f"{self.context}:" if self.context or ":" in self.prefix else ""
        return f"{context}{self.prefix}={self.target}"


def parse_remapping(text: str, origin: str) -> Remapping:
    left, _, target = text.strip().partition("=")
    context, prefix = left.split(":", 1) if ":" in left else ("", left)
    if not prefix.strip() or "=" not in text:
        raise ScanError(f"{origin}: {text.strip()!r} is not a remapping; write [context:]prefix=target")
    return Remapping(context.strip(), prefix.strip(), target.strip())


def is_relative(written: str) -> bool:
    return written.partition("/")[0] in (".", "..")


def import_name(importer: str, written: str) -> str:
    """The source unit name that an import asks for, before remapping."""
    if not is_relative(written):
        return written
    parts = importer.split("/")[:-1]
    for part in written.split("/"):
        if part == "..":
            del parts[-1:]
        elif part not in (".", ""):
            parts.append(part)
    return "/".join(parts)


def remap(remappings: Iterable[Remapping], importer: str, name: str) -> str | None:
    """The longest context wins, then the longest prefix, then the last listed."""
    matches = [
        rule for rule in remappings if name.startswith(rule.prefix) and importer.startswith(rule.context)
    ]
    if not matches:
        return None
    rule = max(reversed(matches), key=lambda rule: (len(rule.context), len(rule.prefix)))
    return rule.target + name.removeprefix(rule.prefix)


def remappings_for(imports: Mapping[str, Mapping[str, str]]) -> list[str]:
    """Given each source's imports as written and as meant. Few, since solc tries them all on every import."""
    edges = [
        (importer, import_name(importer, written), meant)
        for importer in sorted(imports)
        for written, meant in imports[importer].items()
    ]
    general: dict[str, Remapping] = {}
    for _, name, meant in edges:
        if name != meant:
            rule = _without_common_end(name, meant)
            general.setdefault(rule.prefix, rule)
    exceptions = [
        Remapping(importer, name, meant)
        for importer, name, meant in edges
        if (remap(general.values(), importer, name) or name) != meant
    ]
    return [str(rule) for rule in (*general.values(), *exceptions)]


def _without_common_end(name: str, meant: str) -> Remapping:
    prefix, target, slash = name.split("/"), meant.split("/"), ""
    while len(prefix) > 1 and len(target) > 1 and prefix[-1] == target[-1]:
        del prefix[-1], target[-1]
        slash = "/"
    return Remapping("", "/".join(prefix) + slash, "/".join(target) + slash)
