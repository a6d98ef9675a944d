"""`// slither-disable-next-line`, `-start` and `-end`, read as Slither reads them."""

import math
import re
from collections import defaultdict

# Unlike Slither, this allows spaces around the commas.
_COMMENT = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*//\s*slither-disable-(next-line|start|end)\s*([\w-]+(?:\s*,\s*[\w-]+)*)"
)


class DisableComments:
    """The comments of one file."""

    def __init__(self, content: bytes) -> None:
        self._next_lines: dict[str, set[int]] = defaultdict(set)
        self._ranges: dict[str, list[tuple[int, float]]] = defaultdict(list)
        opened: dict[str, int] = {}
        for number, line in enumerate(content.splitlines(), 1):
            comment = _COMMENT.match(line)
            if not comment:
                continue
            for check in re.findall(r"[\w-]+", comment[2].decode()):
                if comment[1] == b"next-line":
                    self._next_lines[check].add(number + 1)
                elif comment[1] == b"start":
                    opened.setdefault(check, number)
                elif check in opened:
                    self._ranges[check].append((opened.pop(check), number))
        for check, start in opened.items():
            self._ranges[check].append((start, math.inf))

    def disable(self, check: str, first_line: int, last_line: int) -> bool:
        """Whether a comment stands right above these lines, or a pair of them encloses the lines."""
        return any(
            first_line in self._next_lines[name]
            or any(start < first_line and last_line < end for start, end in self._ranges[name])
            for name in (check, "all")
        )
