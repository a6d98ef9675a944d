"""Reading a project's files and finding what their imports mean. Only .sol files are ever opened."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from sc_mlscan.compilation import Problem
from sc_mlscan.compiler.directives import read_directives
from sc_mlscan.compiler.remappings import Remapping, is_relative, remap
from sc_mlscan.compiler.source_set import Source
from sc_mlscan.compiler.standard_json import Json
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import relative_name
from sc_mlscan.project.layout import Project, read_manifest, read_remappings, read_text, real_path

# The time that solc takes to write an AST grows with the cube of its depth.
MAX_DEPTH = 200
MAX_OPERATORS = 500


class Reader:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.sources: dict[str, Source] = {}
        self.problems: dict[str, Problem] = {}  # files that cannot be compiled, by name
        self._resolved: dict[tuple[Path, str], Path | None] = {}
        self._explicit = self._anchored(project.remappings, project.root)
        self._nested: dict[Path, list[Remapping]] = {}

    def read(self, paths: Iterable[Path]) -> None:
        """These files and everything they import."""
        pending = list(paths)
        while pending:
            path = pending.pop()
            name = self.project.name(path)
            if name in self.sources or name in self.problems:
                continue
            try:
                source = self.sources[name] = _read_source(path)
                assert isinstance(source.imports, dict)
                for written, offset in source.directives.imports:
                    target = self._resolve(path, written)
                    if target is None:
                        raise ScanError(f"{source.place(offset)}: {self._explain(path, written)}")
                    source.imports[written] = self.project.name(target)
                    pending.append(target)
            except ScanError as error:
                self.problems[name] = Problem("compile", path, str(error))

    def _resolve(self, importer: Path, written: str) -> Path | None:
        if not written.endswith(".sol") or "\0" in written:
            return None
        # Files in one folder resolve alike, unless a remapping's context names a file.
        by_file = any(rule.context.endswith(".sol") for rule in self._explicit)
        key = (importer if by_file else importer.parent, written)
        if key not in self._resolved:
            found = next(filter(os.path.isfile, self._places(importer, written)), None)
            self._resolved[key] = found and real_path(found)
        return self._resolved[key]

    def _places(self, importer: Path, written: str) -> Iterator[Path]:
        """Where an import may be, in order."""
        project, context = self.project, importer.as_posix()
        name = written
        if is_relative(written):
            name = project.name(Path(os.path.normpath(importer.parent / written)))
        package = name.partition("/")[0]
        rules = [*self._explicit, *self._remappings_beside(importer)]
        remapped = remap(rules, context, name)
        if remapped is None and not is_relative(written):
            remapped = remap(
                self._anchored(project.detected_remappings(package), project.root), context, name
            )
        if remapped is not None:
            yield project.root / remapped
        if is_relative(written):
            yield project.root / name
            return
        if remapped is not None:  # only Hardhat takes a target as the name of an npm package
            if project.framework == "hardhat":
                yield from self._in_node_modules(importer, remapped.rpartition("node_modules/")[2])
            return
        yield project.root / name
        yield from self._in_node_modules(importer, name)
        yield from (folder / name for folder in project.include_paths)
        # A library, or a loose file, may import from its own root.
        for folder in importer.parents:
            if folder == project.root:
                break
            yield folder / name

    def _remappings_beside(self, importer: Path) -> list[Remapping]:
        """In Hardhat 3 any remappings.txt, an npm package's too, applies to the files below it."""
        folder = importer.parent
        if self.project.framework != "hardhat" or folder in (self.project.root, folder.parent):
            return []
        if folder not in self._nested:
            own = [
                Remapping(
                    f"{folder.as_posix()}/{rule.context}", rule.prefix, f"{folder.as_posix()}/{rule.target}"
                )
                for rule in read_remappings(folder)
            ]
            self._nested[folder] = [*self._remappings_beside(folder), *own]
        return self._nested[folder]

    def _in_node_modules(self, importer: Path, name: str) -> Iterator[Path]:
        """As Node.js searches: upward from the importer's real place, which is what pnpm's links rely on."""
        parts = name.split("/")
        length = 2 if name.startswith("@") else 1
        inner = "/".join(parts[length:])
        for folder in dict.fromkeys((*importer.parents, self.project.root, *self.project.root.parents)):
            package = folder.joinpath("node_modules", *parts[:length])
            if os.path.isdir(package):
                yield from _exported(package, inner)
                yield package / inner
                yield package / "src" / inner  # Hardhat 3 reads forge-std so

    @staticmethod
    def _anchored(rules: Iterable[Remapping], root: Path) -> list[Remapping]:
        """With each context as an absolute real path, which is how importers are known."""
        return [
            rule._replace(
                context=real_path(root / rule.context).as_posix() + "/" * rule.context.endswith("/")
            )
            if rule.context
            else rule
            for rule in rules
        ]

    def _explain(self, importer: Path, written: str) -> str:
        if not written.endswith(".sol") or "\0" in written:
            return f'cannot import "{written}": only .sol files are read'
        project, missing = self.project, f'cannot find import "{written}"'
        expected = Path(os.path.normpath(next(self._places(importer, written))))
        empty = [
            folder
            for library in project.libraries
            for pattern in ("*", "*/lib/*")
            for folder in sorted(library.glob(pattern))
            if library.name != "node_modules" and _is_empty(folder)
        ]
        blamed = [folder for folder in empty if expected.is_relative_to(folder)]
        if project.framework == "foundry" and (blamed or (empty and not is_relative(written))):
            return f"{missing}: {relative_name((blamed or empty)[0])} is empty. Run `forge install`."
        looked = f"{missing}: no file {relative_name(expected)}"
        folders = project.name(expected).split("/")
        if folders[0] == "dependencies":
            return f"{looked}. Run `forge soldeer install`."
        if is_relative(written) or os.path.isdir(expected.parent):
            return looked
        if "node_modules" in folders or project.framework == "hardhat":
            return f"{missing}. Run `npm install`, or add the package that has it."
        if project.framework == "foundry":
            return f"{looked}. Run `forge install`, or check the remappings."
        return f"{missing}. Install it with npm, or say where it is with --solc-remaps."


def _read_source(path: Path) -> Source:
    shown = relative_name(path)
    if path.suffix != ".sol":
        raise ScanError(f"{shown}: not a .sol file, though a link to it is named like one")
    if not os.path.isfile(path):
        raise ScanError(f"{shown}: no such file")
    if any("\ud800" <= character <= "\udfff" for character in str(path)):
        raise ScanError(f"{shown.encode(errors='replace').decode()}: the file's path is not UTF-8; rename it")
    content = read_text(path).encode()
    directives = read_directives(content)
    if directives.depth > MAX_DEPTH:
        raise ScanError(f"{shown}: brackets nest deeper than the limit of {MAX_DEPTH}")
    if directives.operators > MAX_OPERATORS:
        raise ScanError(f"{shown}: an expression has more operators than the limit of {MAX_OPERATORS}")
    return Source(path, content, directives, {})


def _exports(package: Path) -> Json:
    exports = read_manifest(package).get("exports")
    return exports if isinstance(exports, dict) else {}


def _exported(package: Path, inner: str) -> Iterator[Path]:
    """What `exports` in a package.json maps a path to."""
    exports, wanted = _exports(package), f"./{inner}"
    for pattern in sorted(exports, key=lambda key: (key != wanted, -len(key))):
        target = exports[pattern]
        target = target.get("default") if isinstance(target, dict) else target
        start, star, end = pattern.partition("*")
        matches = wanted.startswith(start) and wanted.endswith(end) if star else wanted == pattern
        if matches and isinstance(target, str):
            yield package / target.replace("*", wanted.removeprefix(start).removesuffix(end))


def _is_empty(folder: Path) -> bool:
    return os.path.isdir(folder) and not any(entry.name != ".git" for entry in folder.glob("*"))
