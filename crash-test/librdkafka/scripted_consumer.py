"""A real librdkafka consumer whose partition is paused except during a scripted poll."""

import json
import time
from typing import Any

from confluent_kafka import OFFSET_END, Consumer, KafkaError, KafkaException, TopicPartition

from commit_timer import CommitTimer
from hand import Hand

Reply = dict[str, object]

SHORT_POLL_SECONDS = 0.03
PATIENCE_SECONDS = 60


class ScriptedConsumer:
    def __init__(self, settings: dict[str, str]) -> None:
        self.hand = Hand(settings["sink"])
        self.evicted = False
        self._topic = settings["topic"]
        self._joined = False
        self._assigned = False
        self._position_when_evicted: int | None = None
        self._errors: list[str] = []
        self._at_the_end = False
        self._stopped = False
        self._stopped_at: int | None = None
        self._statistics = "{}"
        self._created = time.monotonic()
        self._timer = CommitTimer(int(settings["auto.commit.interval.ms"]) / 1000)
        self._consumer = Consumer(self._config(settings))
        self._pause_in_advance()
        self._consumer.subscribe([self._topic], on_assign=self._on_assign, on_revoke=self._on_revoke)

    def _config(self, settings: dict[str, str]) -> dict[str, Any]:
        config: dict[str, Any] = {key: value for key, value in settings.items() if "." in key}
        del config["max.poll.records"]
        if config["auto.offset.reset"] == "none":
            config["auto.offset.reset"] = "error"
        return config | {
            "partition.assignment.strategy": "range",
            "fetch.wait.max.ms": 20,
            "fetch.error.backoff.ms": 20,
            "enable.metrics.push": False,
            "enable.partition.eof": True,
            "debug": "cgrp",
            "statistics.interval.ms": 50,
            "stats_cb": self._on_statistics,
        }

    def poll_paused(self, seconds: float = SHORT_POLL_SECONDS) -> None:
        """Lets a rebalance make progress, and holds off max.poll.interval.ms."""
        if self._receive(seconds) is not None:
            raise RuntimeError("a paused partition delivered a record")

    def status(self) -> Reply:
        owns = self._assigned and not self.evicted
        position = self._position() if owns else None
        return {
            "ready": self._joined and (not owns or position is not None or self._stopped),
            "assigned": self._assigned,
            "position": position,
            "safe": None if position is None else self.hand.safe_offset(position),
            "hand": self.hand.offsets(),
            "stray-tick": self._timer.committed_unscripted,
        }

    def poll(self, log: dict[str, str]) -> Reply:
        """Reads until the batch is full or librdkafka reports the end of the partition."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        delivered: list[int] = []
        # Past an open transaction's start there is nothing to read, and no end is reported either.
        unreadable = range(int(log["readable-end"]) + 1, int(log["log-end"]) + 1)
        self._at_the_end = not self._assigned or (bool(unreadable) and self._position() in unreadable)
        self._consumer.resume(self._consumer.assignment())
        while len(delivered) < int(log["limit"]):
            if (offset := self._receive(SHORT_POLL_SECONDS)) is not None:
                delivered.append(offset)
            elif self._at_the_end or self._errors or self._stopped:
                break
            elif time.monotonic() > deadline:
                raise TimeoutError("gave up waiting until the poll ends")
        reset_to = None if delivered or not self._assigned else self._next_fetch()
        self._consumer.pause(self._consumer.assignment())
        # Pausing rewinds to the last record consumed, which would undo a reset made since.
        if reset_to is not None and self._consumed_position() not in (None, reset_to):
            self.seek(reset_to)
        errors, self._errors = self._errors, []
        return {"delivered": delivered} | ({"error": errors[0]} if errors else {})

    def commit(self, offset: str | None) -> None:
        try:
            if offset is None:
                self._consumer.commit(asynchronous=False)
            elif (target := self._resolve(offset)) is not None:
                self._consumer.commit(offsets=[self._at(target)], asynchronous=False)
        except KafkaException as failure:
            # This one says that there was nothing to commit, which is no refusal.
            if failure.args[0].code() != KafkaError._NO_OFFSET:
                raise

    def store(self, offset: str) -> None:
        if (target := self._resolve(offset)) is not None:
            self._consumer.store_offsets(offsets=[self._at(target)])

    def seek(self, offset: int) -> None:
        self._consumer.seek(self._at(offset))

    def tick(self) -> None:
        # A poll would make an evicted consumer rejoin.
        self._timer.await_firing(lambda: time.sleep(0.1) if self.evicted else self.poll_paused(0.1))

    def evict(self) -> None:
        """Notes the position while statistics still arrive, and stops polling."""
        self._position_when_evicted = self._position() if self._assigned else None
        self._joined = False
        self.evicted = True

    def close(self) -> None:
        self._consumer.close()

    def _pause_in_advance(self) -> None:
        """Pausing on assignment would race with the first fetch. A pause outlasts the assignment."""
        partition = [self._at(OFFSET_END)]
        self._consumer.assign(partition)
        self._consumer.list_topics(self._topic, PATIENCE_SECONDS)
        self._consumer.pause(partition)
        self._consumer.unassign()

    def _on_assign(self, consumer: Consumer, partitions: list[TopicPartition]) -> None:
        saved = self.hand.saved_offset()
        consumer.assign([self._at(saved)] if partitions and saved is not None else partitions)
        self.hand.forget_unfinished()
        self._errors.clear()
        self._stopped = False
        self._joined = True
        self._assigned = bool(partitions)

    def _on_revoke(self, _consumer: Consumer, _partitions: list[TopicPartition]) -> None:
        self._joined = False
        self._assigned = False

    def _on_statistics(self, statistics: str) -> None:
        self._statistics = statistics

    def _receive(self, seconds: float) -> int | None:
        message = self._consumer.poll(seconds)
        if message is None:
            return None
        if (error := message.error()) is not None:
            self._note(error, message.offset())
            return None
        offset, event = message.offset(), message.value()
        if offset is None or event is None:
            raise RuntimeError("a record came without an offset or a value")
        self.hand.receive(offset, event.decode())
        return offset

    def _note(self, error: KafkaError, offset: int | None) -> None:
        if error.code() == KafkaError._PARTITION_EOF:
            self._at_the_end = True
            return
        self._errors.append(error.name())
        if error.code() == KafkaError._AUTO_OFFSET_RESET:
            self._stopped, self._stopped_at = True, offset

    def _resolve(self, offset: str) -> int | None:
        if offset != "safe":
            return int(offset)
        if not self._assigned:
            return None
        position = self._position_when_evicted if self.evicted else self._position()
        return None if position is None else self.hand.safe_offset(position)

    def _position(self) -> int | None:
        """`position()` is unset until something has been read; the fetcher knows where that will be."""
        if self._stopped:
            return self._stopped_at
        consumed = self._consumed_position()
        return self._next_fetch() if consumed is None else consumed

    def _consumed_position(self) -> int | None:
        offset = self._consumer.position([TopicPartition(self._topic, 0)])[0].offset
        return offset if offset >= 0 else None

    def _next_fetch(self) -> int | None:
        if self._fresh_fetcher()["fetch_state"] != "active":
            return None
        # The broker's thread publishes the offset, so a request through that thread brings it up to date.
        self._consumer.get_watermark_offsets(TopicPartition(self._topic, 0), PATIENCE_SECONDS)
        offset = int(self._fresh_fetcher()["next_offset"])
        return offset if offset >= 0 else None

    def _fresh_fetcher(self) -> dict[str, Any]:
        asked = time.monotonic()
        while not (fetcher := self._fetcher_since(asked)):
            if time.monotonic() > asked + PATIENCE_SECONDS:
                raise TimeoutError("gave up waiting for statistics")
            self.poll_paused()
        return fetcher

    def _fetcher_since(self, moment: float) -> dict[str, Any]:
        """Statistics wait in a queue, so the latest to arrive may be older than a seek."""
        statistics = json.loads(self._statistics)
        if self._created + statistics.get("age", 0) / 1e6 < moment:
            return {}
        return dict(statistics["topics"].get(self._topic, {}).get("partitions", {}).get("0", {}))

    def _at(self, offset: int) -> TopicPartition:
        return TopicPartition(self._topic, 0, offset)
