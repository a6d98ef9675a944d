"""Hands a finished compilation to crytic-compile, which then builds nothing and reads no file."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from crytic_compile import CompilationUnit, CryticCompile
from crytic_compile.compiler.compiler import CompilerVersion
from crytic_compile.platform.solc_standard_json import SolcStandardJson
from crytic_compile.utils.naming import Filename

from sc_mlscan.compilation import SourceFile
from sc_mlscan.finding import relative_name


class _Platform(SolcStandardJson):  # type: ignore[misc]
    def __init__(self, solc_version: str, sources: Sequence[SourceFile]) -> None:
        super().__init__()
        self._solc_version = solc_version
        self._sources = sources

    def compile(self, crytic_compile: CryticCompile, **kwargs: str) -> None:
        unit = CompilationUnit(crytic_compile, "standard_json")
        unit.compiler_version = CompilerVersion("solc", self._solc_version, optimized=None)
        texts = {}
        for source in self._sources:
            absolute, relative = source.path.as_posix(), relative_name(source.path)
            filename = Filename(absolute=absolute, used=source.name, relative=relative, short=relative)
            unit.create_source_unit(filename).ast = source.ast
            texts[absolute] = source.content.decode(errors="replace")
            if not source.reported:
                crytic_compile.dependencies.add(absolute)
        crytic_compile.src_content = texts


class Precompiled(CryticCompile):  # type: ignore[misc]
    def __init__(self, solc_version: str, sources: Sequence[SourceFile]) -> None:
        super().__init__(_Platform(solc_version, sources))
        self._line_starts = {
            source.path.as_posix(): [0, *accumulate(map(len, source.content.splitlines(keepends=True)))]
            for source in sources
        }

    def get_line_from_offset(self, filename: Filename | str, offset: int) -> tuple[int, int]:
        """The same answers as the base class, which keeps a tuple for every byte of every file."""
        file = self.filename_lookup(filename) if isinstance(filename, str) else filename
        starts = self._line_starts[file.absolute]
        line = bisect_right(starts, offset)
        return line, 0 if line == len(starts) else offset - starts[line - 1] + 1
