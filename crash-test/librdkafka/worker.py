"""A consumer process that obeys the same requests as the Java worker, on librdkafka."""

import os
import select
import sys
import traceback

from confluent_kafka import KafkaException, libversion

from scripted_consumer import Reply, ScriptedConsumer

IDLE_POLL_SECONDS = 0.2


class Worker:
    def __init__(self) -> None:
        self._consumer: ScriptedConsumer | None = None

    def serve(self) -> None:
        # The driver awaits each reply, so no request can hide from select in the input buffer.
        while True:
            if not select.select([sys.stdin], [], [], IDLE_POLL_SECONDS)[0]:
                if self._consumer and not self._consumer.evicted:
                    self._consumer.poll_paused(0)
            elif line := sys.stdin.readline():
                print(self._answer(line), flush=True)
            else:
                # The driver is gone, however it died.
                os._exit(0)

    def _answer(self, line: str) -> str:
        verb, *words = line.split()
        try:
            reply = self._handle(verb, dict(word.split("=", 1) for word in words))
        except KafkaException as refusal:
            reply = {"error": refusal.args[0].name()}
        except Exception as fault:  # noqa: BLE001 - the driver reports it
            traceback.print_exc()
            return f"fault {fault!r}"
        return " ".join(f"{key}={format_value(value)}" for key, value in reply.items())

    def _handle(self, verb: str, arguments: dict[str, str]) -> Reply:
        if verb == "version":
            return {"version": libversion()[0]}
        if verb == "open":
            self._consumer = ScriptedConsumer(arguments)
            return {}
        if self._consumer is None:
            raise RuntimeError(f"{verb} before open")
        if verb == "status":
            return self._consumer.status()
        if verb == "poll":
            return self._consumer.poll(arguments)
        self._act(self._consumer, verb, arguments)
        return {}

    def _act(self, consumer: ScriptedConsumer, verb: str, arguments: dict[str, str]) -> None:
        match verb:
            case "join":
                consumer.evicted = False
            case "poll-paused":
                consumer.poll_paused()
            case "write":
                consumer.hand.write(int(arguments["offset"]))
            case "fail":
                consumer.hand.fail(int(arguments["offset"]))
            case "dead-letter":
                consumer.hand.dead_letter(int(arguments["offset"]))
            case "commit":
                consumer.commit(arguments.get("offset"))
            case "store":
                consumer.store(arguments["offset"])
            case "seek":
                consumer.seek(int(arguments["offset"]))
            case "tick":
                consumer.tick()
            case "evict":
                consumer.evict()
            case "close":
                self._consumer = None
                consumer.close()
            case _:
                raise ValueError(f"unknown request {verb}")


def format_value(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value)) or "none"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


if __name__ == "__main__":
    Worker().serve()
