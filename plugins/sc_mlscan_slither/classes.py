"""Which of Slither's checks speak about which class of bug."""

from sc_mlscan.bug_class import BugClass

CLASS_OF_CHECK = {
    "arbitrary-send-erc20": BugClass.ACCESS_CONTROL,
    "arbitrary-send-erc20-permit": BugClass.ACCESS_CONTROL,
    "arbitrary-send-eth": BugClass.ACCESS_CONTROL,
    "controlled-array-length": BugClass.ACCESS_CONTROL,
    "controlled-delegatecall": BugClass.ACCESS_CONTROL,
    "protected-vars": BugClass.ACCESS_CONTROL,
    "suicidal": BugClass.ACCESS_CONTROL,
    "tx-origin": BugClass.ACCESS_CONTROL,
    "unprotected-upgrade": BugClass.ACCESS_CONTROL,
    "divide-before-multiply": BugClass.ARITHMETIC,
    "calls-loop": BugClass.DENIAL_OF_SERVICE,
    "costly-loop": BugClass.DENIAL_OF_SERVICE,
    "return-bomb": BugClass.DENIAL_OF_SERVICE,
    "reentrancy-balance": BugClass.REENTRANCY,
    "reentrancy-eth": BugClass.REENTRANCY,
    "reentrancy-no-eth": BugClass.REENTRANCY,
    "timestamp": BugClass.TIME_MANIPULATION,
    "unchecked-lowlevel": BugClass.UNCHECKED_CALL,
    "unchecked-send": BugClass.UNCHECKED_CALL,
}
