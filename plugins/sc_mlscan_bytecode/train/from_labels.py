"""Joins the builds with the label table."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from sc_mlscan.bulk.runner import read_journal, run_resumable
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.functions import Functions
from sc_mlscan.learning.labels import LabelledFunction, read_labels
from sc_mlscan.learning.metrics import UNKNOWN
from sc_mlscan.learning.stage import progress
from sc_mlscan_bytecode.branches import BRANCHES
from sc_mlscan_bytecode.hexcode import decode_hex
from sc_mlscan_bytecode.slicing.slices import FALLBACK, slice_code
from sc_mlscan_bytecode.slicing.vocabulary import FEATURE_VERSION
from sc_mlscan_bytecode.train.builds import DEPLOYED, journal
from sc_mlscan_bytecode.train.dataset import Dataset, from_rows
from sc_mlscan_bytecode.train.settings import PAPER_BYTES

_BUGS = BRANCHES[:-1]  # the redundant fallback's label comes with the build


class _Label(NamedTuple):
    value: int
    source: str = ""


class _Table:
    def __init__(self, work: Path) -> None:
        corpus = Corpus(work)
        self.entries = {entry.id: entry for entry in corpus.entries() + corpus.variants()}
        self._rows = {row.function.key: row for row in read_labels(work)}
        self.keys: defaultdict[tuple[str, str], dict[str, list[str]]] = defaultdict(dict)
        for function in Functions(work):
            selector = FALLBACK if function.selector == "receive" else function.selector
            self.keys[function.entry, function.contract].setdefault(selector, []).append(function.key)

    def labels(self, keys: list[str]) -> list[_Label]:
        """For code that holds all these functions: vulnerable if one is, else unknown if one is."""
        rows = [self._rows.get(key) for key in keys]
        return [
            max(
                (_label(row, name) for row in rows),
                key=lambda it: (it.value == 1, -it.value),
                default=_Label(0),
            )
            for name in _BUGS
        ]

    def belongs_to(self, entry: Entry, keys: list[str]) -> bool:
        """Code that several splits share is only for training."""
        return all(key in self._rows and self._rows[key].split == entry.split for key in keys)


def _label(row: LabelledFunction | None, name: Any) -> _Label:
    if row is None:
        return _Label(UNKNOWN)
    label = row.labels.get(name)
    if label is None:
        return _Label(0)
    return _Label(UNKNOWN if label.vulnerable is None else int(label.vulnerable), label.source)


def sliced_builds(work: Path, jobs: int | None = None) -> Iterator[dict[str, Any]]:
    """Each build with its contracts' slices, which are kept so that joining newer labels is quick."""
    if not journal(work).exists():
        raise ScanError(f"{work} has no runtime code; run `sc-mlscan-train bytecode build` first")
    kept = journal(work).with_name(f"slices-{FEATURE_VERSION}.jsonl")
    for _ in progress(run_resumable(_slice, read_journal(journal(work)), _id, kept, jobs), "Slicing"):
        pass
    return iter(sorted(read_journal(kept), key=_id))


def _id(build: dict[str, Any]) -> str:
    return str(build["id"])


def _slice(build: dict[str, Any]) -> dict[str, Any]:
    contracts = {}
    for name, contract in build["contracts"].items():
        try:
            slices = {
                piece.selector: piece.tokens.hex() for piece in slice_code(decode_hex(contract["code"]))
            }
        except ScanError:
            continue
        contracts[name] = {"slices": slices, "redundant_fallback": contract["redundant_fallback"]}
    return {"entry": build["entry"], "build": build["build"], "contracts": contracts}


def slice_dataset(work: Path, jobs: int | None = None) -> Dataset:
    """One row for each distinct function and each distinct slice of it."""
    builds = sliced_builds(work, jobs)
    table = _Table(work)
    rows = {}
    used: dict[tuple[str, str, str], Entry] = {}
    for build in builds:
        entry = table.entries.get(build["entry"])
        for name, contract in build["contracts"].items() if entry else ():
            assert entry
            used[entry.id, name, build["build"]] = entry
            for selector, tokens in contract["slices"].items():
                keys = table.keys[entry.id, name].get(selector, [])
                # An unlisted function is a view, unless the table lists only this entry's edited functions,
                # or the deployed contract is not quite the one that it was matched with.
                if not keys and (entry.parent or (build["build"] == DEPLOYED and selector != FALLBACK)):
                    continue
                redundant = selector == FALLBACK and contract["redundant_fallback"]
                if table.belongs_to(entry, keys):
                    labels = [*table.labels(keys), _Label(int(redundant), "rules" * (selector == FALLBACK))]
                elif selector == FALLBACK:
                    labels = [_Label(UNKNOWN)] * len(_BUGS) + [_Label(int(redundant), "rules")]
                else:
                    continue
                same = (entry.family, redundant, *keys) if selector == FALLBACK else tuple(keys)
                rows[entry.split, tokens, same] = (
                    entry.split,
                    bytes.fromhex(tokens),
                    *zip(*labels, strict=True),
                )
    return from_rows("slices", list(BRANCHES), list(rows.values()), _counts(used))


def contract_dataset(work: Path) -> Dataset:
    """The paper's form: the first 7,500 bytes of each contract, labelled with what any function has."""
    table = _Table(work)
    rows = {}
    used: dict[tuple[str, str, str], Entry] = {}
    for build in read_journal(journal(work)):
        entry = table.entries.get(build["entry"])
        for name, contract in build["contracts"].items() if entry and not entry.parent else ():
            assert entry
            used[entry.id, name, build["build"]] = entry
            code = decode_hex(contract["code"])[:PAPER_BYTES]
            keys = [key for keys in table.keys[entry.id, name].values() for key in keys]
            labels = [*table.labels(keys), _Label(int(contract["redundant_fallback"]), "rules")]
            if entry.split == "train" or code not in rows:
                rows[code] = (entry.split, code, *zip(*labels, strict=True))
    return from_rows("paper", list(BRANCHES), list(rows.values()), _counts(used))


def _counts(used: dict[tuple[str, str, str], Entry]) -> dict[str, Any]:
    contracts = {(name, contract): entry for (name, contract, _), entry in used.items()}.values()
    originals = [entry for entry in contracts if not entry.parent]
    return {
        "contracts": dict(Counter(entry.split for entry in originals)),
        "edited_copies": dict(Counter(entry.split for entry in contracts if entry.parent)),
        "compilers": dict(Counter(entry.solc for entry in originals)),
        "builds": dict(Counter(build for _, _, build in used)),
    }
