"""Laying out text for a terminal or a pipe. Nothing here reads markup, so users' text stays text."""

import io
import sys
from textwrap import wrap
from typing import TextIO

from rich.console import Console
from rich.segment import Segments
from rich.text import Text

from sc_mlscan.finding import Impact
from sc_mlscan.report.escaping import printable
from sc_mlscan.report.excerpt import highlight

IMPACT_STYLES = {
    Impact.HIGH: "red",
    Impact.MEDIUM: "yellow",
    Impact.LOW: "green",
    Impact.INFORMATIONAL: "blue",
    Impact.OPTIMIZATION: "blue",
}
_CODE_STYLES = {
    "comment": "dim",
    "string": "green",
    "number": "cyan",
    "builtin": "cyan",
    "keyword": "magenta",
}
_NARROWEST, _WIDEST = 40, 120


def open_console(file: TextIO | None) -> Console:
    file = file or sys.stdout
    if isinstance(file, io.TextIOWrapper):
        file.reconfigure(errors="backslashreplace")
    return Console(file=file)


class Screen:
    """Collects lines, then prints them at once."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._lines: list[Text] = []
        self.width = max(_NARROWEST, min(console.width, _WIDEST))
        self.rule, self.bar = "-|" if console.options.ascii_only else "─│"

    def line(self, *parts: str | Text | tuple[str, str]) -> None:
        """The parts must be printable already."""
        self._lines.append(Text.assemble(*parts))

    def paragraph(
        self, text: str, style: str = "", label: tuple[str, str] = ("", ""), indent: int = 0
    ) -> None:
        """Wrap at spaces only, so that a location can still be clicked or searched for."""
        text = printable(text)
        body = text.lstrip(" ")
        indent += len(text) - len(body)
        hanging = indent + len(label[0]) + 2 * body.startswith("- ")
        room = max(self.width - hanging, _NARROWEST // 2)
        for number, piece in enumerate(wrap(body, room, break_long_words=False, break_on_hyphens=False)):
            start = Text(" " * hanging) if number else Text.assemble(" " * indent, label)
            self.line(start, (piece, style))

    def heading(self, title: str, style: str = "bold") -> None:
        text = Text(printable(title), style)
        room = self.width - text.cell_len - 1
        self.line(text, (" " + self.rule * room if room > 0 else "", "dim"))

    def code(self, line: str) -> Text:
        if not self._console.color_system:
            return Text(line)
        return Text.assemble(*((text, _CODE_STYLES.get(kind, "")) for kind, text in highlight(line)))

    def fold(self, text: Text, width: int) -> list[Text]:
        pieces = [text] if text.cell_len <= width else list(text.wrap(self._console, width, overflow="fold"))
        for piece in pieces:
            piece.rstrip()
        return pieces

    def show(self) -> None:
        """In one call: Rich's overhead for each would be a third of a large project's cached scan."""
        segments = (segment for line in self._lines for segment in line.render(self._console, end="\n"))
        self._console.print(Segments(segments), soft_wrap=True)
