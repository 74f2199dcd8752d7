"""SQLite's FTS5, driven through the sqlite3 shell over a pipe."""

import csv
import tempfile
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from .engine import Build, Timer, Timings, round_trips
from .process import Command, run
from .workload import Query, Record, Shape, Workload

MAX_QUERIES = 20  # Of each class: one with facets can take a second.
TOTAL = b"total|"
BUILD = """
PRAGMA journal_mode = OFF;
PRAGMA cache_size = -262144;
CREATE TABLE record(doc INTEGER PRIMARY KEY, id, type, title, authors, venue, year INTEGER, abstract);
CREATE TABLE byline(doc INTEGER, name, PRIMARY KEY (doc, name)) WITHOUT ROWID;
.import --csv "{folder}/records.csv" record
.import --csv "{folder}/bylines.csv" byline
CREATE VIRTUAL TABLE words USING fts5(title, authors, venue, year, abstract, content = record,
                                      content_rowid = doc, tokenize = 'porter unicode61 remove_diacritics 2');
INSERT INTO words(words) VALUES ('rebuild');
"""

HITS = """
SELECT 'hit', record.* FROM (SELECT words.rowid AS found FROM {matches} ORDER BY rank LIMIT 10)
  JOIN record ON doc = found;
"""
FACET = """
SELECT 'facet', {column}, count(*) FROM (SELECT words.rowid AS found FROM {matches})
  CROSS JOIN {table} ON doc = found GROUP BY 2 ORDER BY 3 DESC LIMIT 10;
"""
FACETS = [("record", "year"), ("record", "venue"), ("byline", "name")]


def matches_of(query: Query) -> str:
    quoted = [f'"{word}"' for word in query.words]
    each, phrase = " ".join(quoted), " + ".join(quoted)
    match = {
        Shape.WORDS: each,
        Shape.PHRASE: phrase,
        Shape.PREFIX: each + "*",
        Shape.AUTHOR: "authors:" + phrase,
        Shape.YEARS: each,
        Shape.ANY: " OR ".join(quoted),
    }[query.shape]
    first, last = query.years
    in_years = f" CROSS JOIN record ON doc = words.rowid AND record.year BETWEEN {first} AND {last}"
    return f"words('{match}')" + (in_years if query.shape is Shape.YEARS else "")


def statements(query: Query) -> str:
    """The total comes last, and ends the reply."""
    matches = matches_of(query)
    facets = FACETS if query.with_facets else []
    counts = "".join(FACET.format(table=table, column=column, matches=matches) for table, column in facets)
    return HITS.format(matches=matches) + counts + f"SELECT 'total', count(*) FROM {matches};\n"


def write_tables(records: Iterable[Record], folder: Path) -> None:
    with (
        (folder / "records.csv").open("w", encoding="utf-8", newline="") as record_file,
        (folder / "bylines.csv").open("w", encoding="utf-8", newline="") as byline_file,
    ):
        rows, bylines = csv.writer(record_file), csv.writer(byline_file)
        for doc, work in enumerate(records):
            authors = ", ".join(work.authors)
            rows.writerow(
                [doc, work.id, work.type, work.title, authors, work.venue, work.year, work.abstract]
            )
            bylines.writerows([doc, name] for name in sorted(set(work.authors)))


class Fts5:
    name = "FTS5"

    def __init__(self, records: Callable[[], Iterable[Record]], folder: Path) -> None:
        self.records = records
        self.folder = folder
        self.shell: Command = ["sqlite3", "-init", "/dev/null", "-batch", "-bail", folder / "index.sqlite"]
        self.search: Command = [*self.shell, "-readonly", "-mmap", str(1 << 34)]

    def build(self, dump: Path) -> Build:
        """SQLite reads no XML, so it takes the dump's records from `records`."""
        with tempfile.TemporaryDirectory(dir=self.folder.parent) as tables:
            write_tables(self.records(), Path(tables))
            script = Path(tables) / "build.sql"
            script.write_text(BUILD.format(folder=tables), encoding="utf-8")
            return Build(run(self.shell, stdin=script))

    def time_stream(self, queries: list[Query]) -> Timings:
        return round_trips(
            self.search,
            [statements(query) for query in queries[:MAX_QUERIES]],
            lambda reply: int(reply.removeprefix(TOTAL)),
            last_line=TOTAL,
        )

    def warmed(self, queries: Workload) -> AbstractContextManager[Timer]:
        return nullcontext(self.time_stream)

    def prepare(self, query: Query) -> tuple[Command, str]:
        return self.search, statements(query)
