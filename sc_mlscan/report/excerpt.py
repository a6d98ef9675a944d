"""The few lines of source that show an entry."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from textwrap import dedent
from typing import NamedTuple

from sc_mlscan.report.entries import Entry
from sc_mlscan.report.escaping import printable

_WHOLE_FUNCTION = 10  # lines; a longer one is cut down to its header and the evidence
_MOST_LINES = 18
_LINES_PER_STATEMENT = 4
_LONGEST_LINE = 300


class Line(NamedTuple):
    number: int | None  # None stands for lines left out
    text: str = ""
    marked: bool = False


def excerpt(entry: Entry, sources: Mapping[str, bytes]) -> list[Line]:
    subject = entry.subject
    if not (subject and subject.location.lines and subject.location.filename_absolute in sources):
        return []
    place = subject.location
    marked = {
        line
        for finding in entry.findings
        for element in finding.elements
        if element.location.filename_absolute == place.filename_absolute
        and (element.type == "node" or (element is finding.elements[0] and element.type == "variable"))
        for line in element.location.lines[:_LINES_PER_STATEMENT]
    } or {place.lines[0]}
    if len(place.lines) <= _WHOLE_FUNCTION:
        context = set(place.lines)
    else:
        context = {line + step for line in marked for step in (-1, 1)} & set(place.lines)
    wanted = dict.fromkeys([place.lines[0], *sorted(marked), *sorted(context)])
    source = _lines(sources[place.filename_absolute])
    numbers = sorted(number for number in list(wanted)[:_MOST_LINES] if 0 < number <= len(source))
    texts = dedent("\n".join(_shown(source[number - 1]) for number in numbers)).split("\n")
    lines: list[Line] = []
    for index, number in enumerate(numbers):
        if index and number > numbers[index - 1] + 1:
            lines.append(Line(None))
        lines.append(Line(number, texts[index], number in marked))
    return lines


def highlight(line: str) -> Iterator[tuple[str, str]]:
    """Pieces of the line, each with its kind: comment, string, number, keyword, builtin or ''."""
    from pygments import token
    from pygments.lexers.solidity import SolidityLexer

    kinds = {
        token.Comment: "comment",
        token.String: "string",
        token.Number: "number",
        token.Keyword.Type: "keyword",
        token.Keyword: "builtin",
    }
    # The lexer ends a `//` comment only at a newline.
    for _, found, text in SolidityLexer().get_tokens_unprocessed(line + "\n"):
        kind = next((kind for parent, kind in kinds.items() if token.is_token_subtype(found, parent)), "")
        yield kind, text.removesuffix("\n")


@lru_cache(maxsize=8)
def _lines(content: bytes) -> list[bytes]:
    return content.splitlines()


def _shown(line: bytes) -> str:
    text = line.decode("utf-8-sig", errors="replace").expandtabs(4).rstrip()
    return printable(text[:_LONGEST_LINE]) + "..." * (len(text) > _LONGEST_LINE)
