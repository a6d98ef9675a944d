"""Handing a compilation to crytic-compile, for Slither. Importing this is slow."""

from bisect import bisect_right
from itertools import accumulate
from pathlib import Path

from crytic_compile import CompilationUnit, CryticCompile
from crytic_compile.compiler.compiler import CompilerVersion
from crytic_compile.platform.abstract_platform import AbstractPlatform
from crytic_compile.platform.types import Type
from crytic_compile.utils.naming import Filename

from sc_mlscan.compilation import Compilation
from sc_mlscan.finding import relative_name


class Compiled(AbstractPlatform):
    """A platform that has nothing left to build, clean or read from disk."""

    NAME = "sc-mlscan"
    PROJECT_URL = "https://docs.soliditylang.org/en/latest/using-the-compiler.html"
    TYPE = Type.SOLC_STANDARD_JSON

    def __init__(self, compilation: Compilation) -> None:
        self._version = compilation.solc_version
        self._sources = {source.path.as_posix(): source for source in compilation.sources.values()}
        super().__init__(next(iter(self._sources)))

    def compile(self, crytic_compile: CryticCompile, **_: str) -> None:
        unit = CompilationUnit(crytic_compile, self.NAME)
        unit.compiler_version = CompilerVersion("solc", self._version, optimized=None)
        for absolute, source in self._sources.items():
            relative = relative_name(source.path)
            # Slither's ids hash the short name: from the project's root where there is one.
            short = relative if Path(source.name).is_absolute() else source.name
            filename = Filename(absolute=absolute, used=source.name, relative=relative, short=short)
            unit.create_source_unit(filename).ast = source.ast
        crytic_compile.src_content = {path: source.content.decode() for path, source in self._sources.items()}

    def clean(self, **_: str) -> None:
        pass

    @staticmethod
    def is_supported(target: str, **_: str) -> bool:
        return False

    def is_dependency(self, path: str) -> bool:
        return path not in self._sources or not self._sources[path].reported

    def _guessed_tests(self) -> list[str]:
        return []


class _LeanCryticCompile(CryticCompile):
    def __init__(self, compilation: Compilation) -> None:
        super().__init__(Compiled(compilation))
        self._line_starts = {
            source.path.as_posix(): [0, *accumulate(map(len, source.content.splitlines(keepends=True)))]
            for source in compilation.sources.values()
        }

    def get_line_from_offset(self, filename: Filename | str, offset: int) -> tuple[int, int]:
        """The same answers as the base class, which keeps a tuple for every byte of every file."""
        file = self.filename_lookup(filename) if isinstance(filename, str) else filename
        starts = self._line_starts[file.absolute]
        line = bisect_right(starts, offset)
        return line, 0 if line == len(starts) else offset - starts[line - 1] + 1


def to_crytic(compilation: Compilation) -> CryticCompile:
    return _LeanCryticCompile(compilation)
