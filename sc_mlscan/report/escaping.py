"""Source code and file names are untrusted: wherever they are shown, they stay text."""

import re

# Control codes, line and bidirectional controls, and the surrogates that stand for undecodable bytes.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~$]|^#")


def printable(text: str) -> str:
    """One line, with anything that could steer a terminal or reorder text spelled out."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def printable_lines(text: str) -> list[str]:
    return [printable(line.rstrip().expandtabs(2)) for line in text.rstrip().split("\n")]


def markdown_text(text: str) -> str:
    """For use inside a line."""
    return _MARKDOWN.sub(r"\\\g<0>", text)
