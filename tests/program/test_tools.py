"""The project's own scripts."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from driver import PROGRAM, ROOT


def run_tool(path, *arguments):
    return subprocess.run([sys.executable, "-B", ROOT / path, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("file", "header", "is_allowed"),
    [
        ("search/a.h", '"indexer/store/terms/fields.h"', True),
        ("app/a.cpp", '"indexer/update.h"', True),
        ("search/a.h", '"indexer/update.h"', False),
        ("indexer/store/a.h", '"indexer/update.h"', False),
        ("search/plan/a.h", '"search/native/matcher.h"', False),
        ("search/xapian/a.h", '"search/native/matcher.h"', False),
        ("search/native/a.h", '"search/request.h"', True),
        ("search/native/a.h", '"search/searcher.h"', False),
        ("analysis/text/a.h", "<corpus/record/record.h>", False),
        ("corpus/readers/a.cpp", "<xapian.h>", False),
        ("platform/a.cpp", "<unistd.h>", True),
        ("platform/a.cpp", '"analysis/text/ascii.h"', False),
        ("app/a.cpp", "<unistd.h>", False),
        ("search/facets/a.h", "<sys/mman.h>", False),
        ("corpus/input/a.cpp", '"corpus/../search/reply.h"', False),
    ],
)
def test_check_includes(tmp_path, file, header, is_allowed):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(f"#include <string>\n#include {header}\n")
    done = run_tool("scripts/check-includes", tmp_path)
    assert (done.returncode == 0) == is_allowed
    assert (f"{file}:2:" in done.stdout) != is_allowed


def test_two_types_of_one_name_are_refused(tmp_path):
    (tmp_path / "search").mkdir()
    for name in "a.h", "b.h":
        (tmp_path / "search" / name).write_text("struct Term {};\n")
    done = run_tool("scripts/check-includes", tmp_path)
    assert (done.returncode, done.stdout) == (1, "search/b.h: Term is also defined in search/a.h\n")


def write_dump(path):
    """Every class of query has matches here, and no tokenizer could differ over them."""
    words = ["copper", "marble", "walnut", "velvet", "quartz", "timber", "falcon", "garden", "helmet"]
    articles = (
        f'<article key="journals/toy/{n}"><author>{["Odo M&uuml;hl", "Ilka Plaum"][n % 2]}</author>'
        f"<title>{' '.join((words * 2)[n % 9 :][:5])} <i>n{n}</i>.</title>"
        f"<year>{2000 + n % 12}</year><journal>Toy</journal></article>"
        for n in range(40)
    )
    path.write_text(f'<?xml version="1.0"?><!DOCTYPE dblp SYSTEM "dblp.dtd"><dblp>{"".join(articles)}</dblp>')


@pytest.mark.parametrize("peer", ["fts5", "lucene", "tantivy"])
def test_the_benchmark_asks_a_peer_the_same_and_keeps_its_indexes(tmp_path, peer):
    dump, figures = tmp_path / "dblp.xml", tmp_path / "figures.json"
    options = ["--program", PROGRAM, "--peers", peer, "--queries", "3", "--keep", tmp_path, "--json", figures]
    options += ["--rounds", "2"]
    if peer != "fts5":
        variable = f"CITEDEX_{peer.upper()}"
        options += [f"--{peer}", os.environ.get(variable) or pytest.skip(f"{variable} is not set")]
    write_dump(dump)

    def measure():
        done = run_tool("bench/measure", dump, *options)
        assert done.returncode == 0, done.stderr
        return json.loads(figures.read_text())

    first = measure()
    assert [each["share_close"] for each in first["agreements"]] == [1] * 8
    assert [result["timings"]["author, facets"]["totals"] for result in first["results"]] == [[20] * 2] * 3
    assert [pair.partition(" / ")[2] for pair in first["ratios"]] == ["citedex --exact", "citedex"]

    shutil.rmtree(tmp_path / "citedex")
    pairs = zip(first["results"], measure()["results"], strict=True)
    assert [before["build"] == after["build"] for before, after in pairs] == [False, False, True]


def test_every_feature_that_is_timed_answers_and_the_slowest_comes_first(sample):
    done = run_tool("bench/features", sample.folder / "index", "--program", PROGRAM, "--runs", "1")
    assert done.returncode == 0, done.stdout + done.stderr
    rows = [[cell.strip() for cell in line.split("|")] for line in done.stdout.splitlines()[2:]]
    assert {row[2] for row in rows} == {"command", "HTTP", "MCP"}
    assert {row[2] for row in rows if "reviewers" in row[1]} == {"command", "HTTP", "MCP"}
    times = [float(row[3].replace(",", "")) for row in rows]
    assert times == sorted(times, reverse=True)


def test_the_server_benchmark_leaves_its_index_alone(sample):
    before = sample.json("info")
    options = ["--program", PROGRAM, "--queries", "1", "--clients", "2", "--seconds", "1"]
    done = run_tool("bench/serve", sample.folder / "index", *options)
    assert done.returncode == 0, done.stderr
    assert "Index replaced 1 times" in done.stdout
    assert sample.json("info") == before
