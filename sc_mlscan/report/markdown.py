"""A finding's wording as Markdown. Slither's own `markdown` field pastes in source code unescaped."""

import re
from urllib.parse import quote

from sc_mlscan.finding import Finding, Location
from sc_mlscan.report.escaping import markdown_text, printable, printable_lines


def file_uri(place: Location) -> str:
    return quote(place.filename_relative, errors="surrogateescape")


def description_lines(finding: Finding) -> list[str]:
    """The first line, then the others as a nested list, with each location linked."""
    links = {printable(str(element.location)): _link(element.location) for element in finding.elements}

    def linked(line: str) -> str:
        # Each location stands in round brackets.
        pieces = re.split(r"(?<=\()((?:[^()]|\([^()]*\))+#\d+(?:-\d+)?)(?=\))", line)
        return "".join(links.get(piece) or markdown_text(piece) for piece in pieces)

    first, *rest = printable_lines(finding.description)
    lines, under_heading = [linked(first.strip())], False
    for line in filter(None, map(str.strip, rest)):
        is_item = line.startswith("-")
        lines.append(f"{'  ' * (is_item and under_heading)}- {linked(line.lstrip('- '))}")
        under_heading |= not is_item
    return lines


def _link(place: Location) -> str:
    anchor = place.link.removeprefix(place.filename_relative)
    return f"[{markdown_text(printable(str(place)))}]({file_uri(place)}{anchor})"
