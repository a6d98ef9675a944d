"""Counting millions of ids in flat memory."""

import sqlite3


class Tally:
    def __init__(self) -> None:
        self._database = sqlite3.connect("")  # a temporary file, gone even after a kill
        self._database.execute("CREATE TABLE tally (key TEXT PRIMARY KEY, count INTEGER) WITHOUT ROWID")

    def __getitem__(self, key: str) -> int:
        row = self._database.execute("SELECT count FROM tally WHERE key = ?", (key,)).fetchone()
        return int(row[0]) if row else 0

    def add(self, key: str) -> None:
        self._database.execute("REPLACE INTO tally VALUES (?, ?)", (key, self[key] + 1))

    def close(self) -> None:
        self._database.close()
