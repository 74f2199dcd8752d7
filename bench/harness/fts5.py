"""SQLite's FTS5, driven through the sqlite3 shell so that no Python is timed."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from .process import Command, Cost, run
from .workload import Query, Record, Shape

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

SEARCH = """
SELECT 'total', count(*) FROM words('{0}');
SELECT 'hit', record.* FROM (SELECT rowid FROM words('{0}') ORDER BY rank LIMIT 10) AS best
  JOIN record ON doc = best.rowid;
"""

FACET = """
SELECT 'facet', {table}.{column}, count(*) FROM words('{match}') CROSS JOIN {table} ON doc = words.rowid
  GROUP BY 2 ORDER BY 3 DESC LIMIT 10;
"""
FACETS = [("record", "year"), ("record", "venue"), ("byline", "name")]


def statements(query: Query) -> str:
    each = " ".join(f'"{word}"' for word in query.words)
    phrase = '"' + " ".join(query.words) + '"'
    match = {
        Shape.WORDS: each,
        Shape.PHRASE: phrase,
        Shape.PREFIX: each + "*",
        Shape.AUTHOR: "authors:" + phrase,
    }[query.shape]
    facets = FACETS if query.with_facets else []
    counts = (FACET.format(table=table, column=column, match=match) for table, column in facets)
    return SEARCH.format(match) + "".join(counts)


class Fts5:
    name = "FTS5"

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = folder / "index.sqlite"
        self.shell: Command = ["sqlite3", "-init", "/dev/null", "-batch", "-bail"]

    def build(self, records: Iterable[Record]) -> Cost:
        self.folder.mkdir()
        self.write_tables(records)
        script = self.folder / "build.sql"
        script.write_text(BUILD.format(folder=self.folder), encoding="utf-8")
        return run([*self.shell, self.database], stdin=script)

    def write_tables(self, records: Iterable[Record]) -> None:
        with (
            (self.folder / "records.csv").open("w", encoding="utf-8", newline="") as record_file,
            (self.folder / "bylines.csv").open("w", encoding="utf-8", newline="") as byline_file,
        ):
            rows, bylines = csv.writer(record_file), csv.writer(byline_file)
            for doc, work in enumerate(records):
                authors = ", ".join(work.authors)
                rows.writerow(
                    [doc, work.id, work.type, work.title, authors, work.venue, work.year, work.abstract]
                )
                bylines.writerows([doc, name] for name in sorted(set(work.authors)))

    def size(self) -> int:
        return self.database.stat().st_size

    def prepare(self, queries: Sequence[Query]) -> tuple[Command, str]:
        script = "PRAGMA mmap_size = 17179869184;\n" + "".join(map(statements, queries))
        return [*self.shell, "-readonly", self.database], script

    def totals(self, replies: Path) -> list[int]:
        with replies.open("rb") as lines:
            return [int(line.removeprefix(b"total|")) for line in lines if line.startswith(b"total|")]
