"""Clone families, and an order in which any prefix of a corpus is varied. Neither needs a compiler."""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b

_COMMENT_OR_STRING = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""", re.DOTALL)
_FUNCTION = re.compile(r"function\b")
_NUMBER = re.compile(r"\b\d\w*")
_BRACE = re.compile(r"[{}]")
_NOT_AN_ENTRY_POINT = re.compile(r"\b(?:view|pure|constant|internal|private)\b")

# A contract joins the family whose founder holds this share of its code, weighted by rarity.
_CLONE_SHARE = 0.5
_FOUNDERS_PER_BODY = 12
_FOUNDERS_COMPARED = 4
# What one compilation costs before its first byte, so that tiny contracts do not crowd the front.
_FIXED_COST_BYTES = 3000


@dataclass(frozen=True)
class Fingerprint:
    bodies: Mapping[int, int]  # a hash of each normalised function, and its length
    entry_points: frozenset[int]  # those that are public and may change state
    size: int  # without comments


def fingerprint(sources: Iterable[str]) -> Fingerprint:
    """Comments, layout, strings and numbers do not count, as clones differ in little else."""
    code = _COMMENT_OR_STRING.sub(" ", "\n".join(sources))
    functions = [found for piece in _FUNCTION.split(code)[1:] if (found := _function_at_start(piece))]
    return Fingerprint(
        {body: length for body, length, _ in functions},
        frozenset(body for body, _, entry_point in functions if entry_point),
        len(code),
    )


@lru_cache(maxsize=50_000)
def _function_at_start(text: str) -> tuple[int, int, bool] | None:
    header, brace, _ = text.partition("{")
    if not brace or ";" in header:
        return None
    depth = 0
    for match in _BRACE.finditer(text):
        depth += 1 if match[0] == "{" else -1
        if not depth:
            break
    normal = "".join(_NUMBER.sub("0", text[: match.end()]).split())
    digest = int.from_bytes(blake2b(normal.encode(), digest_size=7).digest())
    return digest, len(normal), not _NOT_AN_ENTRY_POINT.search(header)


def group_families(prints: Mapping[str, Fingerprint]) -> dict[str, str]:
    """Each contract's family, named after its founder.

    Contracts are compared with founders only, largest first: joining any two that resemble each other
    would chain most of a corpus into one family. Library boilerplate is too common to weigh much.
    """
    holders = Counter(body for found in prints.values() for body in found.bodies)
    rarity = {body: math.log((len(prints) + 1) / count) ** 2 for body, count in holders.items()}
    founders_with: dict[int, list[str]] = defaultdict(list)
    families = {}
    for name in sorted(prints, key=lambda name: (-sum(prints[name].bodies.values()), name)):
        weights = {body: length * rarity[body] for body, length in prints[name].bodies.items()}
        nearby: dict[str, float] = defaultdict(float)
        for body, weight in weights.items():
            for founder in founders_with[body]:
                nearby[founder] += weight
        shared = {
            founder: sum(weights[body] for body in weights.keys() & prints[founder].bodies.keys())
            for founder in heapq.nlargest(_FOUNDERS_COMPARED, nearby, key=nearby.__getitem__)
        }
        closest = max(shared, key=shared.__getitem__, default=None)
        if closest is not None and shared[closest] >= _CLONE_SHARE * sum(weights.values()):
            families[name] = closest
            continue
        families[name] = name
        for body in weights:
            if len(founders_with[body]) < _FOUNDERS_PER_BODY:
                founders_with[body].append(name)
    return families


def by_novelty(
    names: Sequence[str], prints: Mapping[str, Fingerprint], bonus: Mapping[str, float]
) -> Iterator[str]:
    """Greedily, the contract that adds the most unseen entry points for its size."""
    seen: set[int] = set()

    def rank(name: str) -> tuple[float, str]:
        found = prints[name]
        gain = len(found.entry_points - seen) * bonus.get(name, 1)
        return -gain / (found.size + _FIXED_COST_BYTES), name

    heap = sorted(map(rank, names))
    while heap:
        # Gains only fall, so a contract that still leads once its own is refreshed is the best.
        current = rank(heapq.heappop(heap)[1])
        if heap and current > heap[0]:
            heapq.heappush(heap, current)
        else:
            seen |= prints[current[1]].entry_points
            yield current[1]
