"""The words of a slice. Each is one byte, its index here, so any change needs a new FEATURE_VERSION."""

from collections.abc import Iterable

from sc_mlscan_bytecode.slicing.roles import ROLES
from sc_mlscan_bytecode.slicing.selectors import PURPOSES

FEATURE_VERSION = 1

_GROUPS = (
    "unchecked-era checked-era fallback always-reverts",
    "zero one small medium date large account huge max",
    "argument address caller origin callvalue timestamp number chance balance storage returned plumbing",
    "hashed drawn draw",
    "this gas environment immutable memory success codesize hash digest loop choice derived other itself",
    "scalar mapping array flag length",
    "add sub mul exp div mod shift lt eq iszero not and or xor both either",
    "require require-not if write call delegatecall staticcall create selfdestruct log return jump",
    "stop revert invalid calldatasize mstore jumpi",
    "arithmetic narrowing capped compared self-checked operands-compared tested stored sent shown dropped",
    "stipend no-ether no-data reply-used in-loop after-call read-before tested-before shared rewritten",
)
WORDS = (*" ".join(_GROUPS).split(), *ROLES, *(f".{purpose}" for purpose in PURPOSES))
_TOKENS = {word: token for token, word in enumerate(WORDS)}


def encode(words: Iterable[str]) -> bytes:
    return bytes([_TOKENS[word] for word in words])


def decode(tokens: bytes) -> str:
    return " ".join(WORDS[token] for token in tokens)
