"""The project's own scripts."""

import json
import subprocess
import sys

import pytest
from driver import PROGRAM, ROOT, SAMPLE


def run_tool(path, *arguments):
    return subprocess.run([sys.executable, "-B", ROOT / path, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("file", "header", "is_allowed"),
    [
        ("search/a.h", '"indexer/schema/fields.h"', True),
        ("app/a.cpp", '"indexer/update.h"', True),
        ("search/a.h", '"indexer/update.h"', False),
        ("indexer/schema/a.h", '"indexer/update.h"', False),
        ("analysis/a.h", "<corpus/record.h>", False),
        ("corpus/readers/a.cpp", "<xapian.h>", False),
        ("corpus/a.cpp", '"corpus/../search/reply.h"', False),
    ],
)
def test_check_includes(tmp_path, file, header, is_allowed):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(f"#include <string>\n#include {header}\n")
    done = run_tool("scripts/check-includes", tmp_path)
    assert (done.returncode == 0) == is_allowed
    assert (f"{file}:2:" in done.stdout) != is_allowed


def test_the_benchmark_asks_both_engines_the_same(tmp_path):
    figures = tmp_path / "figures.json"
    done = run_tool("bench/measure", SAMPLE, "--program", PROGRAM, "--queries", "3", "--json", figures)
    assert done.returncode == 0, done.stderr
    ours, peer = json.loads(figures.read_text())["results"]
    assert ours["latencies"]["author"]["matches"] == peer["latencies"]["author"]["matches"] == 3
    assert all(latency["matches"] >= 3 for result in (ours, peer) for latency in result["latencies"].values())


def test_the_server_benchmark_leaves_its_index_alone(sample):
    before = sample.json("info")
    options = ["--program", PROGRAM, "--queries", "1", "--clients", "2", "--seconds", "1"]
    done = run_tool("bench/serve", sample.folder / "index", *options)
    assert done.returncode == 0, done.stderr
    assert "Index replaced 1 times" in done.stdout
    assert sample.json("info") == before
