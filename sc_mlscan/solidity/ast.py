"""Walking solc's compact JSON AST (0.4.12 and later)."""

from collections.abc import Iterator
from typing import Any, NamedTuple

Node = dict[str, Any]

# These hold no executable code, and they are most of the tree.
_SKIPPED = frozenset(("typeDescriptions", "argumentTypes", "commonType", "documentation"))


class Span(NamedTuple):
    """A range of bytes in the source with the compiler's index `file`."""

    start: int
    length: int
    file: int

    @property
    def end(self) -> int:
        return self.start + self.length


def span(node: Node) -> Span:
    start, length, file = node["src"].split(":")
    return Span(int(start), int(length), int(file))


def children(node: Node) -> Iterator[Node]:
    """The direct children, in the JSON's order and not the source's."""
    for key, value in node.items():
        if type(value) is dict:
            if key not in _SKIPPED and "nodeType" in value:
                yield value
        elif type(value) is list and key not in _SKIPPED:
            yield from (item for item in value if type(item) is dict and "nodeType" in item)


def walk(node: Node) -> Iterator[Node]:
    """The node and everything below it, parents first."""
    pending = [node]
    while pending:
        current = pending.pop()
        yield current
        pending.extend(children(current))


def type_of(node: Node) -> str:
    return (node.get("typeDescriptions") or {}).get("typeString") or ""
