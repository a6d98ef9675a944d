"""The one exception that users see as a message."""


class ScanError(Exception):
    """Bad input or a missing tool. The message names the cause and the place; no traceback follows."""


def describe(error: BaseException) -> str:
    """A ScanError's message as it is; anything else with its type, which may be all that it says."""
    if isinstance(error, ScanError):
        return str(error)
    return f"{type(error).__name__}: {error}".removesuffix(": ").strip()
