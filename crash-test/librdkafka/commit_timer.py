"""Watches librdkafka's own auto-commit timer, which nothing outside the library can hold or hurry."""

import os
import sys
import threading
import time
from collections.abc import Callable

LATENESS_SECONDS = 1.0


class CommitTimer:
    """Follows the `cgrp` debug log, which says when it was the timer that committed."""

    def __init__(self, interval_seconds: float) -> None:
        self.committed_unscripted = False
        self._interval = interval_seconds
        self._started = time.monotonic()
        self._awaited = threading.Event()
        self._log = os.fdopen(os.dup(sys.stderr.fileno()), "w", buffering=1)
        read_end, write_end = os.pipe()
        os.dup2(write_end, sys.stderr.fileno())
        threading.Thread(target=self._follow, args=(read_end,), daemon=True).start()

    def await_firing(self, meanwhile: Callable[[], None]) -> None:
        """A firing with nothing to commit leaves no trace, so for that one the clock has to do.

        If it was only late, its commit counts as unscripted and the scenario is played again.
        """
        now = time.monotonic()
        due = now + self._interval - (now - self._started) % self._interval
        self._awaited.set()
        while self._awaited.is_set() and time.monotonic() < due + LATENESS_SECONDS:
            meanwhile()
        self._awaited.clear()

    def _follow(self, descriptor: int) -> None:
        for line in os.fdopen(descriptor, errors="replace"):
            if "|HEARTBEAT|" not in line:
                self._log.write(line)
            if "auto commit timer: returned: Success" in line:
                self.committed_unscripted |= not self._awaited.is_set()
                self._awaited.clear()
