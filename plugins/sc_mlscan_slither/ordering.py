"""Makes the reentrancy checks' wording repeatable.

They sort statements by a number that is unique only within one function, and leave ties in the order of
memory addresses, so a finding's text and id change from run to run. This picks one of those orders.
"""

from collections import defaultdict
from typing import Any

from slither.core.cfg.node import Node
from slither.detectors.abstract_detector import AbstractDetector


class _Repeatable:
    def find_reentrancies(self) -> dict[Any, list[Any]]:
        found: dict[Any, set[Any]] = defaultdict(set)
        for key, values in super().find_reentrancies().items():  # type: ignore[misc]
            found[_ordered(key)].update(map(_ordered, values))
        return {key: sorted(values, key=_position) for key, values in found.items()}


def repeatable(rule: type[AbstractDetector]) -> type[AbstractDetector]:
    if rule.__module__.startswith("slither.") and hasattr(rule, "find_reentrancies"):
        return type(rule.__name__, (_Repeatable, rule), {})
    return rule


def _ordered(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    parts = list(map(_ordered, value))
    if hasattr(value, "_fields"):
        return type(value)(*parts)
    return tuple(sorted(parts, key=_position) if all(isinstance(part, Node) for part in parts) else parts)


def _position(value: Any) -> tuple[Any, ...]:
    if isinstance(value, tuple):
        return tuple(map(_position, value))
    if isinstance(value, Node):
        return value.node_id, value.source_mapping.filename.absolute, value.source_mapping.start
    return ()
