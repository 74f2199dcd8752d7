"""What the benchmark needs of an engine, and how it times one."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from .process import Command, Cost, run
from .workload import Query

FRESH_RUNS = 20
BATCH_RUNS = 3


class Engine(Protocol):
    name: str

    def size(self) -> int:
        """Of the index on disk, in bytes."""

    def prepare(self, queries: Sequence[Query]) -> tuple[Command, str]:
        """The command and the standard input that answer these queries, which are all of one kind."""

    def totals(self, replies: Path) -> list[int]:
        """Each query's number of matches, from that command's output."""


@dataclass(frozen=True)
class Latency:
    fresh_seconds: float  # The median of a new process for each query.
    batch_seconds: float  # The mean in one process, its start included; the best of BATCH_RUNS.
    matches: int  # Of all the queries together: shows whether the engines did like work.


@dataclass(frozen=True)
class Result:
    engine: str
    build: Cost
    size_bytes: int
    latencies: dict[str, Latency]


def measure_queries(engine: Engine, queries: Sequence[Query], scratch: Path) -> Latency:
    questions, replies = scratch / "questions", scratch / "replies"

    def answer(some: Sequence[Query]) -> float:
        command, text = engine.prepare(some)
        questions.write_text(text, encoding="utf-8")
        return run(command, stdin=questions, stdout=replies).seconds

    # The batch goes first, so that fresh processes find the index in the page cache.
    batch_seconds = min(answer(queries) for _ in range(BATCH_RUNS)) / len(queries)
    totals = engine.totals(replies)
    if len(totals) != len(queries):
        raise RuntimeError(f"{engine.name} answered {len(totals)} of {len(queries)} queries")
    fresh_seconds = statistics.median(answer([query]) for query in queries[:FRESH_RUNS])
    return Latency(fresh_seconds, batch_seconds, sum(totals))
