"""Whether verdicts depend on how the code was built."""

import json
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from sc_mlscan.bulk.runner import map_parallel
from sc_mlscan.compiler.standard_json import RUNTIME_CODE, runtime_codes, standard_input
from sc_mlscan.errors import ScanError
from sc_mlscan.learning.annotators.published import CLASSES
from sc_mlscan.learning.corpus import Corpus
from sc_mlscan.learning.inputs import open_text
from sc_mlscan.learning.stage import progress
from sc_mlscan_bytecode.branches import BRANCHES
from sc_mlscan_bytecode.evidence import has_site
from sc_mlscan_bytecode.hexcode import decode_hex
from sc_mlscan_bytecode.model import BytecodeModel, chosen_model
from sc_mlscan_bytecode.slicing.slices import slice_code
from sc_mlscan_bytecode.train.builds import DEPLOYED, OPTIMISED, PLAIN, VIA_IR, compiler
from sc_mlscan_bytecode.train.from_labels import sliced_builds


def _flagged(model: BytecodeModel, tokens: bytes) -> set[str]:
    return {branch for branch in model.flagged(tokens) if has_site(branch, tokens)}


def agreement(work: Path, folder: Path | None) -> str:
    """How many functions, of families that were not trained on, get the same verdicts on all branches."""
    model = chosen_model((folder,) if folder else ())
    corpus = Corpus(work)
    unseen = {entry.id for entry in corpus.entries() + corpus.variants() if entry.split != "train"}
    slices = {
        (build["build"], build["entry"], name, selector): bytes.fromhex(tokens)
        for build in sliced_builds(work)
        if build["entry"] in unseen
        for name, contract in build["contracts"].items()
        for selector, tokens in contract["slices"].items()
    }
    lines = [
        "| beside the unoptimised build | functions | agree | flagged in either | agree |",
        "|---" * 5 + "|",
    ]
    for kind in (OPTIMISED, VIA_IR):
        pairs = [
            (_flagged(model, tokens), _flagged(model, slices[PLAIN, *key[1:]]))
            for key, tokens in slices.items()
            if key[0] == kind and (PLAIN, *key[1:]) in slices
        ]
        cells = [
            f"{len(group):,} | {sum(a == b for a, b in group) / max(len(group), 1):.1%}"
            for group in (pairs, [pair for pair in pairs if any(pair)])
        ]
        lines.append(f"| {kind} | {' | '.join(cells)} |")
    return "\n".join(lines)


def deployed_against_compiled(path: Path, folder: Path | None, jobs: int | None) -> str:
    """F1 over the (case, class) pairs that are judged as a whole, for the cases that have both forms."""
    with open_text(path) as lines:
        cases = [case for case in map(json.loads, lines) if case.get("deployed")]
    counts: Counter[tuple[str, bool, bool]] = Counter()
    for case, found in progress(map_parallel(partial(_scan_case, folder), cases, jobs), "Cases", len(cases)):
        judged = [(bug["category"], True) for bug in case["bugs"] if not bug["lines"]]
        for category, vulnerable in judged + [(category, False) for category in case["safe"]]:
            if CLASSES.get(category) in BRANCHES:
                counts.update((form, vulnerable, CLASSES[category] in found[form]) for form in found)
    table = [f"| {len(cases)} cases | found | false alarms | missed | F1 |", "|---" * 5 + "|"]
    for form in (DEPLOYED, "compiled"):
        right, false, missed = counts[form, True, True], counts[form, False, True], counts[form, True, False]
        f1 = 2 * right / max(2 * right + false + missed, 1)
        table.append(f"| {form} | {right} | {false} | {missed} | {f1:.2f} |")
    return "\n".join(table)


def _scan_case(folder: Path | None, case: dict[str, Any]) -> dict[str, set[str]]:
    model = chosen_model((folder,) if folder else ())

    def branches(code: str) -> set[str]:
        try:
            return {name for piece in slice_code(decode_hex(code)) for name in _flagged(model, piece.tokens)}
        except ScanError:  # a failed scan finds nothing
            return set()

    output = compiler(case["solc"]).compile(standard_input(case["sources"], {"*": {"*": RUNTIME_CODE}}))
    compiled = {name for code in runtime_codes(output) for name in branches(code.hex)}
    return {DEPLOYED: branches(case["deployed"]), "compiled": compiled}
