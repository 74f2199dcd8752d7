"""Records and queries in a form that belongs to no engine."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

SAMPLE_SIZE = 50_000
SHORTEST_WORD = 5  # Leaves out most of the words that nobody searches for.
STOP_WORDS = {
    "about",
    "among",
    "between",
    "their",
    "through",
    "towards",
    "under",
    "using",
    "which",
    "without",
}
ANY_WORDS = 5
YEAR_SPAN = 5
WITH_FACETS = ", facets"  # Ends the name of a class.
TWO_WORDS = "two words"
HEADLINE = ["common word", TWO_WORDS, "phrase", "word and prefix", "any of five words"]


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
    YEARS = auto()  # Words, within a range of years.
    ANY = auto()


@dataclass(frozen=True)
class Query:
    """Asks for the ten best records."""

    shape: Shape
    words: list[str]
    years: tuple[int, int] = (0, 0)  # The first and the last.
    with_facets: bool = False  # The exact total, and the ten commonest years, venues and authors.


Workload = dict[str, list[Query]]  # By class.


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


def is_telling(word: str) -> bool:
    return len(word) >= SHORTEST_WORD and word not in STOP_WORDS


def queries_about(record: Record, chance: random.Random) -> Iterator[tuple[str, Query]]:
    words = words_of(record.title)
    telling = list(dict.fromkeys(filter(is_telling, words)))
    if words:
        yield "pasted title", Query(Shape.WORDS, words)
    if record.authors and (name := words_of(record.authors[0])):
        yield "author", Query(Shape.AUTHOR, name)
    if telling and record.year:
        years = (record.year - YEAR_SPAN + 1, record.year)
        yield "word and years", Query(Shape.YEARS, [chance.choice(telling)], years)
    if len(telling) >= 2:
        yield TWO_WORDS, Query(Shape.WORDS, chance.sample(telling, 2))
    if len(telling) >= ANY_WORDS:
        yield "any of five words", Query(Shape.ANY, chance.sample(telling, ANY_WORDS))
    for first, second in zip(words, words[1:], strict=False):
        if is_telling(first) and is_telling(second):
            yield "phrase", Query(Shape.PHRASE, [first, second])
            yield "word and prefix", Query(Shape.PREFIX, [first, second[:4]])


def distinct(pool: list[Query], most: int, chance: random.Random) -> list[Query]:
    """A query that many records give rise to is the likelier to be drawn, but comes only once."""
    shuffled = chance.sample(pool, len(pool))
    return list({(*query.words, query.years): query for query in shuffled}.values())[:most]


def draw_queries(records: Iterable[Record], each: int, seed: int) -> tuple[int, Workload]:
    """How many records there are, and up to `each` distinct queries of every class that they give rise to."""
    chance = random.Random(seed)
    count, sample = sample_of(records, chance)
    pools: Workload = {}
    uses = Counter(word for record in sample for word in words_of(record.title) if is_telling(word))
    for word, _ in uses.most_common(each):
        pools.setdefault("common word", []).append(Query(Shape.WORDS, [word]))
    for record in sample:
        for kind, query in queries_about(record, chance):
            pools.setdefault(kind, []).append(query)
    kinds = [kind for kind in HEADLINE if kind in pools] + sorted(pools.keys() - set(HEADLINE))
    return count, {kind: distinct(pools[kind], each, chance) for kind in kinds}


def with_facets(workload: Workload) -> Workload:
    return {
        kind + WITH_FACETS: [replace(query, with_facets=True) for query in queries]
        for kind, queries in workload.items()
    }
