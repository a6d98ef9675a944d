"""What can be read from Solidity text before a compiler is chosen: pragmas, imports and contract headers."""

import re
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

_COMMENT_OR_STRING = re.compile(
    rb"""//[^\r\n]*+|/\*.*?(?:\*/|\Z)|"(?:[^"\\\r\n]++|\\\r?.)*+"?|'(?:[^'\\\r\n]++|\\\r?.)*+'?""", re.DOTALL
)
# Each starts with its keyword, which lets the engine skip ahead, and cannot fail after it: time stays linear.
_PRAGMA = re.compile(rb"pragma(?<![\w$.]pragma)\s++solidity\b([^;]*+)")
_IMPORT = re.compile(rb"""import(?<![\w$.]import)(?![\w$])([^;"']*+)(["'] *+["'])?""")
_DECLARATION = re.compile(rb"(abstract\s++contract|contract|library|interface)\s++([\w$]++)([^{;]*+)")
_FUNCTION = re.compile(rb"function\s++[\w$][^{;]*+")
_ALIAS = re.compile(rb"(?<![\w$])([\w$]++)\s++as\s++([\w$]++)")
_ESCAPE = re.compile(rb"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|.)")
_WORD = re.compile(rb"[\w$]+")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"([{}])"))
_NOT_OPERATORS = bytes(set(range(256)) - set(b"+-*/%&|^<>?.[;,{}"))
_ONE_SEPARATOR = bytes.maketrans(b",{}", b";;;")
_DEPTH_CHANGE = bytes.maketrans(b"([{}])", b"\x01\x01\x01\xff\xff\xff")


class Directive(NamedTuple):
    text: str  # a pragma's range or an import's path
    offset: int


class Declaration(NamedTuple):
    name: str
    deployable: bool
    header_words: frozenset[str]  # the names of its bases are among them


@dataclass(frozen=True)
class Directives:
    pragmas: tuple[Directive, ...]
    imports: tuple[Directive, ...]
    aliases: tuple[tuple[str, str], ...]  # from `import {Original as Alias}`
    contracts: tuple[Declaration, ...]
    depth: int  # of brackets
    operators: int  # the most in one expression


def read_directives(content: bytes) -> Directives:
    code = _COMMENT_OR_STRING.sub(_blank, content)
    pragmas = [
        Directive(" ".join(match[1].decode().split()), match.start()) for match in _PRAGMA.finditer(code)
    ]
    imports = [match for match in _IMPORT.finditer(code) if match[2]]
    steps = memoryview(code.translate(_DEPTH_CHANGE, _NOT_BRACKETS)).cast("b")
    return Directives(
        tuple(pragmas),
        tuple(Directive(_unquoted(content[slice(*match.span(2))]), match.start()) for match in imports),
        tuple((old.decode(), new.decode()) for match in imports for old, new in _ALIAS.findall(match[1])),
        _declarations(code),
        max(accumulate(steps), default=0),
        max(map(len, code.translate(_ONE_SEPARATOR, _NOT_OPERATORS).split(b";"))),
    )


def _blank(match: re.Match[bytes]) -> bytes:
    """Spaces of the same length; a whole string keeps its quotes."""
    text = match[0]
    if text[:1] == b"/" or len(text) < 2 or text[0] != text[-1]:
        return b" " * len(text)
    return text[:1] + b" " * (len(text) - 2) + text[:1]


def _unquoted(literal: bytes) -> str:
    def character(match: re.Match[bytes]) -> bytes:
        if len(match[1]) == 1:
            return match[1]
        code = int(match[1][1:], 16)
        return bytes([code]) if match[1].startswith(b"x") else chr(code).encode(errors="replace")

    return _ESCAPE.sub(character, literal[1:-1]).decode(errors="replace")


def _declarations(code: bytes) -> tuple[Declaration, ...]:
    matches = [m for m in _DECLARATION.finditer(code) if not _WORD.match(code[m.start() - 1 : m.start()])]
    declarations = []
    for match, end in zip(matches, [*(match.start() for match in matches[1:]), len(code)], strict=False):
        kind, name, header = match.groups()
        deployable = kind == b"contract"
        if kind == b"library":
            deployable = _has_public_function(code[match.end() : end])
        words = frozenset(word.decode() for word in _WORD.findall(header))
        declarations.append(Declaration(name.decode(), deployable, words))
    return tuple(declarations)


def _has_public_function(body: bytes) -> bool:
    depth = position = 0
    for match in _FUNCTION.finditer(body):
        depth += body.count(b"{", position, match.start()) - body.count(b"}", position, match.start())
        position = match.start()
        # Deeper ones are in assembly blocks, and shallower ones are free functions.
        if depth == 1 and {b"internal", b"private"}.isdisjoint(_WORD.findall(match[0])):
            return True
    return False
