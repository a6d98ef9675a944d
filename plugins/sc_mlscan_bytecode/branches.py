"""The classes that the shipped model has a branch for."""

from sc_mlscan.bug_class import BugClass

REDUNDANT_FALLBACK = "redundant-fallback"
BRANCHES: tuple[str, ...] = (
    BugClass.ACCESS_CONTROL.value,
    BugClass.ARITHMETIC.value,
    BugClass.REENTRANCY.value,
    BugClass.TIME_MANIPULATION.value,
    BugClass.UNCHECKED_CALL.value,
    REDUNDANT_FALLBACK,
)
