"""The seven classes of bug that findings from different detectors are grouped by."""

from enum import StrEnum


class BugClass(StrEnum):
    ACCESS_CONTROL = "access-control"
    ARITHMETIC = "arithmetic"
    DENIAL_OF_SERVICE = "denial-of-service"
    FRONT_RUNNING = "front-running"
    REENTRANCY = "reentrancy"
    TIME_MANIPULATION = "time-manipulation"
    UNCHECKED_CALL = "unchecked-call"
