"""A gadget as a reader needs it: the numbered source of what runs, and its place in the contract."""

import re
from collections.abc import Iterable

from sc_mlscan.compilation import Compilation
from sc_mlscan.solidity.ast import Node, Span, span
from sc_mlscan.solidity.candidates import candidates, fault_frame
from sc_mlscan.solidity.contracts import trace_compilation
from sc_mlscan.solidity.elements import Elements
from sc_mlscan.solidity.program import Program
from sc_mlscan.solidity.trace import Call, Loop, Trace, Write

_CODE_BUDGET = 3200  # characters of callees, after the entry point and its modifiers
_MOST_OTHERS = 24
_NOISE = re.compile(
    r'"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'|//[^\n]*|/\*.*?\*/|\bemit\s[^;]*;', re.DOTALL
)
# Any reader of Solidity knows these by heart.
_STANDARD = re.compile(
    r"(Context|Ownable|ReentrancyGuard|Pausable|Initializable|AccessControl(Enumerable)?|SafeMath|DSMath"
    r"|(ERC|BEP)(20|165|721A?|1155)(Enumerable)?)(Upgradeable)?"
)


def _tidy(match: re.Match[str]) -> str:
    text = match[0]
    if text[0] in "\"'":
        return text if len(text) <= 28 else text[:24] + ".." + text[0]
    return "\n" * text.count("\n")


class Sheets:
    """Shows the entry points of one compilation."""

    def __init__(self, compilation: Compilation) -> None:
        self._compilation = compilation
        self._elements = Elements(compilation)
        self._program = Program(compilation)
        self._declared = {span(node): node for node in self._program.declarations.values()}
        self._traces = list(trace_compilation(compilation))

    def show(self, trace: Trace) -> str:
        others = [t for t in self._traces if t.contract == trace.contract and t.function != trace.function]
        asked = dict.fromkeys(sorted(candidate.bug_class for candidate in candidates(trace)))
        names = [other.name + "*" * other.privileged for other in others]
        era = self._compilation.solc_version[:3]
        lines = [
            f"{trace.contract}.{trace.name}, solc {era}; judge: {', '.join(asked)}",
            *self._state(trace, others),
            f"other entry points (* privileged): {' '.join(names[:_MOST_OTHERS])}",
            *self._code(trace),
        ]
        return "\n".join(lines)

    def _state(self, trace: Trace, others: list[Trace]) -> Iterable[str]:
        """The variables that matter here, each with who else writes it."""
        used = {variable.partition(".")[0] for variable in trace.authorities}
        for event in trace.events:
            if isinstance(event, Write | Call | Loop):
                touched = (
                    {event.variable}
                    if isinstance(event, Write)
                    else event.target_variables
                    if isinstance(event, Call)
                    else event.variables
                )
                used |= {variable.partition(".")[0] for variable in touched}
        declarations = {n["name"]: n for n in self._program.declarations.values() if n.get("stateVariable")}
        for name in sorted(used & declarations.keys())[:10]:
            if self._is_standard(declarations[name]):
                continue
            writers = [
                other.name + "*" * other.privileged
                for other in others
                if any(isinstance(e, Write) and e.variable.partition(".")[0] == name for e in other.events)
            ]
            declaration = " ".join(self._text(span(declarations[name])).split())[:90]
            yield f"state: {declaration}" + (f"  <- {' '.join(writers[:5])}" if writers else "")

    def _code(self, trace: Trace) -> Iterable[str]:
        holders = {frame.function for each in candidates(trace) if (frame := fault_frame(each))}
        on_the_way = {frame.function for each in candidates(trace) for frame in each.event.frames}
        own, *callees = trace.reached
        wanted = [
            place
            for place in callees
            if place in holders
            or not (self._is_standard(node := self._declared[place]) or self._program.in_library(node))
        ]

        def urgency(place: Span) -> tuple[bool, bool, bool]:
            is_modifier = self._declared[place]["nodeType"] == "ModifierDefinition"
            return not is_modifier, place not in holders, place not in on_the_way

        yield self._numbered(own)
        budget, left_out = _CODE_BUDGET, []
        for place in sorted(wanted, key=urgency):
            text = self._numbered(place)
            if len(text) <= budget:
                budget -= len(text)
                yield text
            else:
                left_out.append(self._declared[place]["name"])
        if left_out:
            yield f"not shown: {' '.join(left_out[:12])}"

    def _is_standard(self, member: Node) -> bool:
        owner = self._program.owners.get(member["id"])
        return bool(owner and _STANDARD.fullmatch(owner["name"]))

    def _text(self, place: Span) -> str:
        code = self._compilation.sources[place.file].content[place.start : place.end]
        return _NOISE.sub(_tidy, code.decode(errors="replace"))

    def _numbered(self, place: Span) -> str:
        """Each statement behind its line's number; lines that only continue one are joined to it."""
        rows: list[str] = []
        for number, raw in enumerate(self._text(place).split("\n"), self._elements.location(place).lines[0]):
            line = "".join(character for character in " ".join(raw.split()) if character.isprintable())
            if rows and (line in ("", "}", "{") or not rows[-1].endswith((";", "{", "}"))):
                rows[-1] += line if line in ("", "}", "{") else f" {line}"
            else:
                rows.append(f"{number} {line}")
        return "\n".join(rows)
