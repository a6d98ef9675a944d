"""What the model reads: one entry point, with what it reaches inlined, as a sequence of words."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from sc_mlscan.bug_class import BugClass

FEATURE_VERSION = 1

_NAME = re.compile(r"[A-Za-z_$][\w$]*")
_LANGUAGE = re.compile(
    r"u?int\d*|bytes\d*|address|bool|string|payable|mapping|function|returns?|if|else|for|while|do|try|catch"
    r"|break|continue|new|delete|true|false|this|super|type|unchecked|assembly|require|assert|revert|throw"
    r"|selfdestruct|keccak256|ecrecover|blockhash|gasleft|fallback|receive|length|push|pop|balance|call"
    r"|delegatecall|staticcall|callcode|send|value|gas|seconds|minutes|hours|days|weeks|years|ether"
)


class Site(NamedTuple):
    """A word where a class is possible at all. The model decides whether it is there."""

    word: int
    bug_class: BugClass


@dataclass(frozen=True)
class Gadget:
    """Marks are words in angle brackets, such as `<write>`; `msg.sender` and the like are one word."""

    words: tuple[str, ...]
    statements: tuple[int, ...]  # each statement's first word, ascending; the words before are the header
    sites: tuple[Site, ...]


def is_identifier(word: str) -> bool:
    """Whether the programmer chose this word, so that renaming it changes nothing."""
    return bool(_NAME.fullmatch(word)) and not _LANGUAGE.fullmatch(word)
