"""citedex under measurement. It also supplies the records for its peers."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from .process import Command, Cost, run
from .workload import Query, Record, Shape

TEMPLATES = {Shape.WORDS: "{}", Shape.PHRASE: '"{}"', Shape.PREFIX: "{}*", Shape.AUTHOR: 'author:"{}"'}


class Citedex:
    name = "citedex"

    def __init__(self, program: Path, folder: Path) -> None:
        self.folder = folder
        self.program: Command = [program, "--index", folder]

    def build(self, dump: Path) -> Cost:
        return run([*self.program, "index", "--", dump])

    def records(self) -> Iterator[Record]:
        with subprocess.Popen(
            [*self.program, "search", "--format", "jsonl"], stdout=subprocess.PIPE
        ) as export:
            for line in export.stdout or []:
                fields = json.loads(line)
                yield Record(
                    authors=[person["name"] for person in fields.get("authors", fields.get("editors", []))],
                    year=fields.get("year", 0),
                    **{name: fields.get(name, "") for name in ["id", "type", "title", "venue", "abstract"]},
                )
        if export.returncode != 0:
            raise subprocess.CalledProcessError(export.returncode, export.args)

    def size(self) -> int:
        return sum(file.lstat().st_size for file in self.folder.rglob("*") if file.is_file())

    def prepare(self, queries: Sequence[Query]) -> tuple[Command, str]:
        facets = ["--facet", "year,venue,author"] if queries[0].with_facets else []
        lines = (TEMPLATES[query.shape].format(" ".join(query.words)) + "\n" for query in queries)
        return [*self.program, "search", "--exact", "--batch", "-", *facets], "".join(lines)

    def totals(self, replies: Path) -> list[int]:
        with replies.open("rb") as lines:
            return [json.loads(line)["total"] for line in lines]
