"""The one exception that users see as a message."""


class ScanError(Exception):
    """Bad input or a missing tool. The message names the cause and the place; no traceback follows."""
