"""Reading the literal parts of a JavaScript or TypeScript file without running it."""

import re
from contextlib import suppress

_TOKEN = re.compile(
    r"""//[^\r\n]*+|/\*.*?(?:\*/|\Z)
    |("(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|`(?:[^`\\]++|\\.)*+`?|\d[\w.]*+|[\w$]++|\.\.\.|\?\?|\|\||\S)""",
    re.DOTALL | re.VERBOSE,
)
_CLOSERS = (")", "]", "}")
_ENDS = (",", ";", "const", "let", "var", "export", "module", "import", "function", "", *_CLOSERS)
_MAX_DEPTH = 40


class Script:
    """Values are dicts, lists, strings, numbers and booleans; what only running would tell is None.

    An object that spreads such a value has the key "...".
    """

    def __init__(self, text: str) -> None:
        self._tokens = [token for token in _TOKEN.findall(text) if token]
        self._bindings: dict[str, int] = {}
        self._known: dict[str, object] = {}
        for index, token in enumerate(self._tokens):
            if token in ("const", "let", "var") and "=" in (header := self._tokens[index : index + 20]):
                self._bindings.setdefault(self._at(index + 1), index + header.index("=") + 1)

    def property(self, name: str) -> list[object]:
        """The value of each property with this name, anywhere in the file."""
        values = []
        resume = 0
        for index, token in enumerate(self._tokens):
            if index >= resume and token.strip("\"'") == name and self._at(index - 1) in ("{", ","):
                if self._at(index + 1) == ":":
                    value, resume = self._expression(index + 2, 0)
                    values.append(value)
                elif self._at(index + 1) in (",", "}"):
                    values.append(self._variable(name, 0))
        return values

    def _at(self, index: int) -> str:
        return self._tokens[index] if index < len(self._tokens) else ""

    def _variable(self, name: str, depth: int) -> object:
        if name in self._bindings and name not in self._known:
            self._known[name] = None  # it may refer to itself
            self._known[name] = self._expression(self._bindings[name], depth + 1)[0]
        return self._known.get(name)

    def _expression(self, index: int, depth: int) -> tuple[object, int]:
        """The value that starts here, and where it ends. Of `unknown || default`, the default."""
        if depth > _MAX_DEPTH:
            return None, self._skip(index)
        value, index = self._operand(index, depth)
        if self._at(index) in ("as", "satisfies"):
            return value, self._skip(index)
        if self._at(index) in _ENDS or self._at(index).isidentifier():  # a new statement, with no semicolon
            return value, index
        index = self._skip(index, "||", "??")
        if self._at(index) in ("||", "??"):
            default, index = self._expression(index + 1, depth + 1)
            return default if value is None else value, index
        return None, index

    def _operand(self, index: int, depth: int) -> tuple[object, int]:
        token = self._at(index)
        if token == "{":
            return self._object(index + 1, depth + 1)
        if token == "[":
            return self._array(index + 1, depth + 1)
        if token in _ENDS or token == "(":
            return None, index
        value: object = {"true": True, "false": False}.get(token, self._variable(token, depth))
        if token[0] in "\"'`" and "${" not in token:
            value = token[1:-1]
        elif token[0].isdigit():
            with suppress(ValueError, OverflowError):
                value = int(token, 16) if token.startswith("0x") else int(float(token))
        index += 1
        while self._at(index) == ".":
            value = value.get(self._at(index + 1)) if isinstance(value, dict) else None
            index += 2
        return value, index

    def _object(self, index: int, depth: int) -> tuple[object, int]:
        members: dict[str, object] = {}
        while (key := self._at(index)) not in ("", *_CLOSERS):
            start = index
            if key == "...":
                spread, index = self._expression(index + 1, depth)
                members |= spread if isinstance(spread, dict) else {"...": None}
            elif self._at(index + 1) == ":":
                members[key.strip("\"'")], index = self._expression(index + 2, depth)
            elif self._at(index + 1) in (",", "}"):
                members[key] = self._variable(key, depth)
            index = self._next_item(index, start)
        return members, index + 1

    def _array(self, index: int, depth: int) -> tuple[object, int]:
        items: list[object] = []
        while self._at(index) not in ("", *_CLOSERS):
            start, spread = index, self._at(index) == "..."
            item, index = self._expression(index + spread, depth)
            items += item[:100] if spread and isinstance(item, list) else [item]
            index = self._next_item(index, start)
        return items, index + 1

    def _next_item(self, index: int, start: int) -> int:
        index = self._skip(index)
        return max(index + (self._at(index) == ","), start + 1)

    def _skip(self, index: int, *stops: str) -> int:
        """To the end of the expression, over anything in brackets."""
        depth = 0
        while (token := self._at(index)) and (depth or (token not in _ENDS and token not in stops)):
            depth += (token in ("(", "[", "{")) - (token in _CLOSERS)
            index += 1
        return index
