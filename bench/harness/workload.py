"""Records and queries in a form that belongs to no engine."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

SAMPLE_SIZE = 5000
COMMON_WORDS = 50
SHORTEST_WORD = 5  # Leaves out the words that nobody searches for, with no list of them.


@dataclass(frozen=True)
class Record:
    id: str
    type: str
    title: str
    authors: list[str]
    venue: str
    year: int
    abstract: str


class Shape(Enum):
    WORDS = auto()
    PHRASE = auto()
    PREFIX = auto()  # Of the last word.
    AUTHOR = auto()


@dataclass(frozen=True)
class Query:
    """Asks for the ten best records and the exact total."""

    shape: Shape
    words: list[str]
    with_facets: bool = False  # The ten commonest years, venues and authors of all matches.


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def sample_of(records: Iterable[Record], chance: random.Random) -> tuple[int, list[Record]]:
    """How many records there are, and a uniform sample of them, in one pass."""
    sample: list[Record] = []
    count = 0
    for count, record in enumerate(records, start=1):
        if count <= SAMPLE_SIZE:
            sample.append(record)
        elif (place := chance.randrange(count)) < SAMPLE_SIZE:
            sample[place] = record
    return count, sample


def queries_about(record: Record) -> Iterator[tuple[str, Query]]:
    words = words_of(record.title)
    if words:
        yield "whole title", Query(Shape.WORDS, words)
    if record.authors and (name := words_of(record.authors[0])):
        yield "author", Query(Shape.AUTHOR, name)
    for first, second in zip(words, words[1:], strict=False):
        if min(len(first), len(second)) >= SHORTEST_WORD:
            yield "two words", Query(Shape.WORDS, [first, second])
            yield "two words, 3 facets", Query(Shape.WORDS, [first, second], with_facets=True)
            yield "phrase", Query(Shape.PHRASE, [first, second])
            yield "word and prefix", Query(Shape.PREFIX, [first, second[:4]])


def draw_queries(records: Iterable[Record], each: int, seed: int) -> tuple[int, dict[str, list[Query]]]:
    """How many records there are, and `each` queries of every kind that they give rise to."""
    chance = random.Random(seed)
    count, sample = sample_of(records, chance)
    pools: dict[str, list[Query]] = {}
    uses = Counter(word for record in sample for word in words_of(record.title) if len(word) >= SHORTEST_WORD)
    for word, _ in uses.most_common(COMMON_WORDS):
        pools.setdefault("common word", []).append(Query(Shape.WORDS, [word]))
        pools.setdefault("common word, 3 facets", []).append(Query(Shape.WORDS, [word], with_facets=True))
    for record in sample:
        for kind, query in queries_about(record):
            pools.setdefault(kind, []).append(query)
    return count, {kind: chance.choices(pool, k=each) for kind, pool in sorted(pools.items())}
