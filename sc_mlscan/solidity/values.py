"""What is known about a value, and what testing it proves."""

import re
from typing import NamedTuple

from sc_mlscan.solidity.trace import Arithmetic, Call, Guard, Origin, Origins, Variables

# These two keep time linear in a function's length.
_LONGEST_KEY = 120
_MOST_ORDERS = 200
_MINIMUM = re.compile(r"(^|_)min(imum)?(?![a-z])|Min(imum)?(?![a-z])")
_STRENGTH = {guard: rank for rank, guard in enumerate(Guard)}


class Known(NamedTuple):
    guards: frozenset[Guard] = frozenset()
    orders: frozenset[tuple[str, str]] = frozenset()  # (larger, smaller) keys

    def both(self, other: "Known") -> "Known":
        if other is NOTHING:
            return self
        orders = self.orders | other.orders if len(self.orders) < _MOST_ORDERS else self.orders
        return Known(self.guards | other.guards, orders)

    def caps(self, key: str) -> bool:
        """Whether something is known to be larger: a bound, or a sum with it that did not wrap."""
        return any(key == smaller or larger.endswith(f"+{key})") for larger, smaller in self.orders)

    def either(self, other: "Known") -> "Known":
        """One of the two holds, so the caller has passed only the weaker guard."""
        if self is other:
            return self
        guards = self.guards & other.guards
        if self.guards and other.guards:
            best = (min(known.guards, key=_STRENGTH.__getitem__) for known in (self, other))
            guards |= {max(best, key=_STRENGTH.__getitem__)}
        return Known(guards, self.orders & other.orders)


NOTHING = Known()


class Value(NamedTuple):
    key: str = ""  # equal for expressions that are the same once arguments are substituted
    origins: Origins = frozenset()
    variables: Variables = frozenset()
    slot: str | None = None  # set while the value still names a place in storage
    made_by: frozenset[Call | Arithmetic] = frozenset()
    if_true: Known = NOTHING
    if_false: Known = NOTHING
    minimum: Origins | None = None  # of a struct's slippage bound


def source(key: str, *origins: Origin) -> Value:
    return Value(key, frozenset(origins))


def combine(key: str, *parts: Value) -> Value:
    origins: Origins = frozenset()
    variables: Variables = frozenset()
    made_by: frozenset[Call | Arithmetic] = frozenset()
    for part in parts:
        origins |= part.origins
        variables |= part.variables
        made_by |= part.made_by
    return Value(key[:_LONGEST_KEY], origins, variables, None, made_by)


def one_of(first: Value, second: Value) -> Value:
    """The value after two paths join. A literal `false` cannot be the path on which it was true."""
    if first is second:
        return first

    def proves(impossible: str, ours: Known, theirs: Known) -> Known:
        return (
            theirs if first.key == impossible else ours if second.key == impossible else ours.either(theirs)
        )

    return combine(first.key if first.origins else second.key, first, second)._replace(
        slot=first.slot or second.slot,
        if_true=proves("false", first.if_true, second.if_true),
        if_false=proves("true", first.if_false, second.if_false),
    )


def component(value: Value, position: int) -> Value:
    """Of a low-level call's two results, only the first says whether it worked."""
    return value._replace(key=f"{value.key}#{position}", made_by=frozenset()) if position else value


def slippage_bound(names: list[str], values: list[Value]) -> Origins | None:
    """Where the bounds among some arguments or fields come from. Only their names tell them apart."""
    bounds = [value.origins for name, value in zip(names, values, strict=False) if _MINIMUM.search(name)]
    bounds += (value.minimum for value in values if value.minimum is not None)
    return frozenset().union(*bounds) if bounds else None


def looked_up_by(*keys: Value) -> Origins:
    origins = combine("", *keys).origins
    own = {Origin.OWN} if origins & {Origin.SENDER, Origin.OWN} else set()
    chosen = {Origin.CHOSEN} if origins & {Origin.INPUT, Origin.CHOSEN} else set()
    return frozenset(own | chosen | (origins & {Origin.TX_ORIGIN, Origin.SIGNER}))


def guarded(guard: Guard | None) -> Known:
    return Known(frozenset((guard,))) if guard else NOTHING


def listed(value: Value) -> Known:
    """What it proves that a flag which was looked up, here or in another contract, is set."""
    if Origin.SIGNER in value.origins:
        return guarded(Guard.SIGNATURE)
    if Origin.TX_ORIGIN in value.origins:
        return guarded(Guard.TX_ORIGIN)
    if Origin.OWN not in value.origins:
        return NOTHING
    if Origin.RESULT in value.origins:
        return guarded(Guard.NAMED if Origin.INPUT in value.origins else Guard.DELEGATED)
    return guarded(Guard.HOLDER if Origin.CHOSEN in value.origins else Guard.ROLE)


def _identity(subject: Value, other: Value) -> Guard | None:
    """What it proves about the caller that `subject` equals `other`."""
    ours, theirs = subject.origins, other.origins
    if other.key == "0":
        return None
    if Origin.SIGNER in ours:
        return Guard.SIGNATURE
    if Origin.HASH in ours and Origin.INPUT in ours and Origin.INPUT not in theirs:
        return Guard.PROOF if Origin.SENDER in ours else Guard.SECRET
    if subject.key == "tx.origin":
        return Guard.HUMAN if Origin.SENDER in theirs else Guard.TX_ORIGIN
    if Origin.SENDER not in ours or Origin.HASH in ours or theirs & {Origin.TX_ORIGIN, Origin.SENDER}:
        return None
    if Origin.INPUT in theirs and Origin.HASH not in theirs:
        return Guard.NAMED
    return Guard.HOLDER if theirs & {Origin.CHOSEN, Origin.OWN, Origin.INPUT} else Guard.ADMIN


def negate(value: Value) -> Value:
    return value._replace(key=f"!{value.key}", slot=None, if_true=value.if_false, if_false=value.if_true)


def _equal(result: Value, left: Value, right: Value) -> Value:
    for subject, other in ((left, right), (right, left)):
        if other.key in ("true", "false"):
            return subject if other.key == "true" else negate(subject)
        if guard := _identity(subject, other):
            return result._replace(if_true=guarded(guard))
        if Origin.OWN in subject.origins and not other.origins:
            if other.key == "0":
                return result._replace(if_false=guarded(Guard.MEMBER))
            return result._replace(if_true=listed(subject))
    return result._replace(if_true=ordering(left, right).both(ordering(right, left)))


def ordering(larger: Value, smaller: Value) -> Known:
    return Known(orders=frozenset(((larger.key, smaller.key),)))


def _ordered(result: Value, larger: Value, smaller: Value) -> Value:
    def known(above: Value, below: Value) -> Known:
        member = Origin.OWN in above.origins and not below.origins
        return ordering(above, below).both(guarded(Guard.MEMBER if member else None))

    return result._replace(if_true=known(larger, smaller), if_false=known(smaller, larger))


def condition(operator: str, left: Value, right: Value) -> Value:
    """The result of a comparison or a logical operator."""
    result = combine(f"({left.key}{operator}{right.key})", left, right)
    match operator:
        case "&&":
            return result._replace(
                if_true=left.if_true.both(right.if_true), if_false=left.if_false.either(right.if_false)
            )
        case "||":
            return result._replace(
                if_true=left.if_true.either(right.if_true), if_false=left.if_false.both(right.if_false)
            )
        case "==":
            return _equal(result, left, right)
        case "!=":
            return negate(_equal(result, left, right))
        case ">" | ">=":
            return _ordered(result, left, right)
    return _ordered(result, right, left)
