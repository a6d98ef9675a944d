"""One pass over a scan's input, which all the bytecode checks share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sc_mlscan.compilation import BytecodeFile, Compilation
from sc_mlscan.detector import Context
from sc_mlscan.errors import ScanError
from sc_mlscan.finding import Element, Gap, relative_name
from sc_mlscan.solidity.elements import Elements
from sc_mlscan_bytecode.evidence import Verdict, verdicts
from sc_mlscan_bytecode.hexcode import decode_hex, read_runtime
from sc_mlscan_bytecode.model import BytecodeModel, chosen_model
from sc_mlscan_bytecode.places import Place, SourcePlaces, place_in_file
from sc_mlscan_bytecode.slicing.slices import Slice, slice_code


@dataclass
class Analysis:
    """A function that several entry points or contracts reach is one fault, with all their evidence."""

    model: BytecodeModel
    faults: dict[tuple[str, Element], list[tuple[float, Place]]] = field(default_factory=dict)
    gaps: list[Gap] = field(default_factory=list)

    def read_file(self, file: BytecodeFile) -> None:
        try:
            code, shift = read_runtime(file.content.decode("utf-8-sig", errors="replace"))
            self._read(code, partial(place_in_file, file, shift), file.path)
        except ScanError as error:
            self._gap(file.path, f"not scanned: {error}")

    def read_compilation(self, compilation: Compilation) -> None:
        elements = Elements(compilation)
        paths = {source.name: source.path for source in compilation.sources.values()}
        for runtime in compilation.runtime_codes:
            try:
                code = decode_hex(runtime.hex)
                places = SourcePlaces(compilation, elements, runtime, code)
                self._read(code, places.place, paths[runtime.source], f"{runtime.contract}: ")
            except ScanError as error:
                self._gap(paths[runtime.source], f"{runtime.contract}: not scanned: {error}")

    def _read(
        self, code: bytes, locate: Callable[[Slice, Verdict], Place | None], path: Path, contract: str = ""
    ) -> None:
        slices = slice_code(code)
        for piece in slices:
            for verdict in verdicts(self.model, piece):
                if place := locate(piece, verdict):
                    found = self.faults.setdefault((verdict.branch, place.function), [])
                    found.append((verdict.probability, place))
        if lost := [piece.selector for piece in slices if piece.is_partial]:
            cause = "a jump to an address that is only known at run time"
            self._gap(path, f"{contract}{', '.join(lost)}: scanned only as far as {cause}")

    def _gap(self, path: Path, message: str) -> None:
        name = relative_name(path)
        self.gaps.append(Gap("bytecode", f"{name}: {message}", name))


def analyse(context: Context) -> Analysis:
    analysis = Analysis(chosen_model(context.model_folders))
    if isinstance(context.target, BytecodeFile):
        analysis.read_file(context.target)
    else:
        analysis.read_compilation(context.target)
    return analysis
