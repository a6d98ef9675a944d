"""Joins the builds with the label table."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from sc_mlscan.bulk.runner import read_journal, run_resumable
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.corpus import Corpus, Entry
from sc_mlscan.learning.functions import Functions
from sc_mlscan.learning.labels import RULES, LabelledFunction, read_labels
from sc_mlscan.learning.metrics import UNKNOWN
from sc_mlscan.learning.stage import progress
from sc_mlscan_bytecode.branches import BRANCHES
from sc_mlscan_bytecode.hexcode import decode_hex
from sc_mlscan_bytecode.slicing.slices import FALLBACK, slice_code
from sc_mlscan_bytecode.slicing.vocabulary import FEATURE_VERSION
from sc_mlscan_bytecode.train.builds import DEPLOYED, journal
from sc_mlscan_bytecode.train.dataset import Dataset, Label, Row, from_rows
from sc_mlscan_bytecode.train.settings import PAPER_BYTES

_BUGS = BRANCHES[:-1]  # the redundant fallback's label comes with the build


class _Contract(NamedTuple):
    entry: Entry
    name: str
    build: str
    fields: dict[str, Any]


class _Table:
    def __init__(self, work: Path) -> None:
        corpus = Corpus(work)
        self._entries = {entry.id: entry for entry in corpus.entries() + corpus.variants()}
        self._rows = {row.function.key: row for row in read_labels(work)}
        self.keys: defaultdict[tuple[str, str], dict[str, list[str]]] = defaultdict(dict)
        for function in Functions(work):
            selector = FALLBACK if function.selector == "receive" else function.selector
            self.keys[function.entry, function.contract].setdefault(selector, []).append(function.key)

    def contracts(self, builds: Iterable[dict[str, Any]]) -> list[_Contract]:
        return [
            _Contract(self._entries[build["entry"]], name, build["build"], fields)
            for build in builds
            if build["entry"] in self._entries
            for name, fields in build["contracts"].items()
        ]

    def labels(self, keys: list[str]) -> list[Label]:
        """For code that holds all these functions: vulnerable if one is, else unknown if one is."""
        rows = [self._rows.get(key) for key in keys]
        return [
            max(
                (_label(row, name) for row in rows),
                key=lambda it: (it.value == 1, -it.value),
                default=Label(0),
            )
            for name in _BUGS
        ]

    def belongs_to(self, entry: Entry, keys: list[str]) -> bool:
        """Code that several splits share is only for training."""
        return all(key in self._rows and self._rows[key].split == entry.split for key in keys)


def _label(row: LabelledFunction | None, name: Any) -> Label:
    if row is None:
        return Label(UNKNOWN)
    label = row.labels.get(name)
    if label is None:
        return Label(0)
    return Label(UNKNOWN if label.vulnerable is None else int(label.vulnerable), label.source)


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
    contracts = table.contracts(builds)
    rows: dict[tuple[Any, ...], Row] = {}
    for entry, name, build, contract in contracts:
        for selector, tokens in contract["slices"].items():
            keys = table.keys[entry.id, name].get(selector, [])
            is_fallback = selector == FALLBACK
            # An unlisted function is a view, unless the table lists only this entry's edited functions, or
            # the deployed contract is not quite the one that it was matched with.
            if not keys and (entry.parent or (build == DEPLOYED and not is_fallback)):
                continue
            if table.belongs_to(entry, keys):
                labels = table.labels(keys)
            elif is_fallback:
                labels = [Label(UNKNOWN)] * len(_BUGS)
            else:
                continue
            labels.append(Label(contract["redundant_fallback"], RULES) if is_fallback else Label(0))
            # A fallback that only reverts reads the same everywhere, so it counts once for each family.
            identity = (entry.split, tokens, labels[-1], entry.family if is_fallback else "", *keys)
            rows[identity] = Row(entry.split, bytes.fromhex(tokens), labels)
    return from_rows("slices", list(BRANCHES), list(rows.values()), _counts(contracts))


def contract_dataset(work: Path) -> Dataset:
    """The paper's form: the first 7,500 bytes of each contract, labelled with what any function has."""
    table = _Table(work)
    contracts = [each for each in table.contracts(read_journal(journal(work))) if not each.entry.parent]
    rows: dict[bytes, Row] = {}
    for entry, name, _, contract in contracts:
        code = decode_hex(contract["code"])[:PAPER_BYTES]
        keys = [key for keys in table.keys[entry.id, name].values() for key in keys]
        if entry.split == "train" or code not in rows:
            labels = [*table.labels(keys), Label(contract["redundant_fallback"], RULES)]
            rows[code] = Row(entry.split, code, labels)
    return from_rows("paper", list(BRANCHES), list(rows.values()), _counts(contracts))


def _counts(contracts: list[_Contract]) -> dict[str, Any]:
    entries = {(each.entry.id, each.name): each.entry for each in contracts}.values()
    originals = [entry for entry in entries if not entry.parent]
    return {
        "contracts": dict(Counter(entry.split for entry in originals)),
        "edited_copies": dict(Counter(entry.split for entry in entries if entry.parent)),
        "compilers": dict(Counter(entry.solc for entry in originals)),
        "builds": dict(Counter(each.build for each in contracts)),
    }
