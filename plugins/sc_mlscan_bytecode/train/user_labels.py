"""A user's labels for a new class.

Each line of the file is `{"code": "0x6080...", "vulnerable": ["0xa9059cbb"], "family": "optional"}`.
The functions that `vulnerable` does not list are sound.
"""

import json
import zlib
from pathlib import Path
from typing import Any

from sc_mlscan.errors import ScanError
from sc_mlscan_bytecode.hexcode import read_runtime
from sc_mlscan_bytecode.slicing.slices import slice_code
from sc_mlscan_bytecode.train.dataset import Dataset, Label, Row, from_rows

_SPLITS = ("validation", "test", "train", "train", "train")


def read_user_labels(path: Path, name: str) -> Dataset:
    rows = []
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    for number, line in enumerate(lines, 1):
        try:
            rows += _rows(json.loads(line)) if line.strip() else []
        except ScanError as error:
            raise ScanError(f"{path}:{number}: {error}") from error
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ScanError(f'{path}:{number}: expected {{"code": HEX, "vulnerable": [SELECTOR]}}') from error
    return from_rows("slices", [name], rows, {"contracts": sum(bool(line.strip()) for line in lines)})


def _rows(contract: dict[str, Any]) -> list[Row]:
    slices = slice_code(read_runtime(contract["code"])[0])
    vulnerable = {selector.lower().removeprefix("0x") for selector in contract["vulnerable"]}
    if missing := vulnerable - {piece.selector for piece in slices}:
        raise ScanError(f"the code has no function {min(missing)}")
    # Without a family, contracts that slice alike are one.
    family = str(contract.get("family") or sorted(piece.tokens for piece in slices))
    split = _SPLITS[zlib.crc32(family.encode()) % len(_SPLITS)]
    return [Row(split, piece.tokens, [Label(piece.selector in vulnerable, "user")]) for piece in slices]
