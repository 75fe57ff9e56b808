"""The application: the records it holds in memory, and the database it writes them to."""

import sqlite3


class Hand:
    def __init__(self, sink_file: str) -> None:
        self._sink = sqlite3.connect(sink_file, isolation_level=None)
        self._events: dict[int, str] = {}
        self._unfinished: set[int] = set()

    def offsets(self) -> list[int]:
        return sorted(self._events)

    def receive(self, offset: int, event: str) -> None:
        self._events[offset] = event
        self._unfinished.add(offset)

    def write(self, offset: int) -> None:
        self._finish(
            "INSERT INTO rows VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record",
            offset,
        )

    def dead_letter(self, offset: int) -> None:
        self._finish("INSERT INTO dead_letters VALUES (?, ?)", offset)

    def fail(self, offset: int) -> None:
        del self._events[offset]

    def forget_unfinished(self) -> None:
        self._unfinished.clear()

    def safe_offset(self, position: int) -> int:
        return min({position, *self._unfinished})

    def saved_offset(self) -> int | None:
        rows = self._sink.execute("SELECT next FROM saved_offset").fetchall()
        return int(rows[0][0]) if rows else None

    def _finish(self, sql: str, offset: int) -> None:
        self._sink.execute(sql, (offset, self._events.pop(offset)))
        self._unfinished.discard(offset)
