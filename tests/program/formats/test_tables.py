"""Columns, counts, and the recipes of docs/guides/count.md."""

import csv
import importlib.util
import io
import json
import re
import shutil
import subprocess
import sys

import pytest
from driver import PROGRAM, ROOT, Citedex, skip_unless_installed, work


def people(*names):
    return [{"name": name} for name in names]


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("shelf"))
    namesake = {"name": "Wen Tarn", "homonym": "0002"}
    program.index_records(
        [
            work("a", "Deep Sieves", "", 2020, authors=people("Wen Tarn", "Odo Plaum"), keywords=["x", "y"]),
            work("b", 'Sieves, "Wet"\tand\nDry', "Wen Tarn", 2020, "a", keywords=["x"]),
            work("c", "=Sieves at Sea", "", 2021, "a", authors=[namesake], venue="Marsh Letters"),
            work("d", "Counting Sieves", "", 2021, authors=people("Odo Plaum", "Odo Plaum")),
            work("e", "Ferns", "Ilka Brask", 2019, "a"),
        ]
    )
    return program


def sheet(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:])))


def test_csv_ends_with_what_the_index_knows_and_reads_back(shelf, citedex):
    text = shelf.run("search", "--format", "csv").stdout
    row = next(row for row in sheet(text) if row["id"] == "a")
    assert list(row.items())[-3:] == [("cited_by", "3"), ("track", "main"), ("venue_name", "Toy Journal")]
    citedex.run("index", citedex.write("again.csv", text))
    columns = ["search", "--sort", "year", "--columns", "id,title,year,venue,doi,keywords,note"]
    assert sorted(citedex.run(*columns).stdout.split("\n")) == sorted(shelf.run(*columns).stdout.split("\n"))


def test_tsv_is_one_line_a_record(shelf):
    lines = sorted(shelf.run("search", "--format", "tsv").stdout.splitlines())
    assert len(lines) == 5
    assert lines[1] == 'b\t2020\tSieves, "Wet" and Dry\tTarn, Wen\tToy Journal'
    assert shelf.run("search", "sea", "--columns", "title,id").stdout == "'=Sieves at Sea\tc\n"
    chosen = shelf.run("search", "ferns", "--columns", "pages", "--format", "csv").stdout
    assert sheet(chosen) == [{"pages": ""}]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--facet year --format csv", "cannot show facets"),
        ("--facet year --format graphml", "cannot show facets"),
        ("--facet year --count-by venue,year --format csv", "cannot show facets"),
        ("--count --format bibtex", "cannot show counts"),
        ("--columns id --format json", "no columns"),
        ("--columns id --count", "counts have none"),
        ("--columns id,colour", "no column 'colour'"),
        ("--count-by year,title", "cannot be 'title'"),
        ("--count-by year,venue,author,type", "three facets"),
    ],
)
def test_what_cannot_be_shown_is_refused(shelf, options, cause):
    done = shelf.run("search", *options.split(), status=2)
    assert cause in done.stderr
    assert done.stdout == ""


def test_a_count_has_no_hits(shelf):
    assert shelf.run("search", "sieves", "--count").stdout == "4\n"
    reply = shelf.json("search", "sieves", "--count", "--facet", "type")
    assert (reply["total"], reply["hits"], reply["facets"]["type"][0]["count"]) == (4, [], 4)
    rows = shelf.run("search", "sieves", "--count", "--facet", "year", "--format", "tsv").stdout
    assert rows == "total\t\t4\t\nyear\t2020\t2\t\nyear\t2021\t2\t\n"
    assert shelf.run("cited-by", "a", "--count").stdout == "3\n"


def test_a_count_is_of_another_query_only_on_request(shelf):
    done = shelf.run("search", "countinng", "--count")
    assert done.stdout == "0\n"
    assert "--correct" in done.stderr
    assert shelf.run("search", "countinng", "--count", "--correct").stdout == "1\n"
    assert shelf.run("search", "countinng", "--count-by", "year,type").stdout.startswith("0 records")


@pytest.mark.parametrize(
    ("facets", "size"), [("author,year", 4), ("author,keyword,venue", 4), ("year,venue", 3)]
)
def test_each_count_equals_the_search_behind_it(shelf, facets, size):
    rows = sheet(shelf.run("search", "sieves", "--count-by", facets, "--format", "csv").stdout)
    assert len(rows) == size
    for row in rows:
        filters = [f'{name}:"{row.get(name + "_id", row[name])}"' for name in facets.split(",")]
        assert shelf.json("search", " ".join(["sieves", *filters]), "--exact")["total"] == int(row["count"])


def test_a_table_for_a_list_of_people_has_no_co_authors(shelf):
    options = ["--people", "-", "--count-by", "author,year", "--format", "tsv"]
    rows = shelf.run("search", *options, stdin=b"Odo Plaum\n").stdout.splitlines()
    assert [row.split("\t")[:3] for row in rows] == [["Odo Plaum", "2020", "1"], ["Odo Plaum", "2021", "1"]]


def test_a_table_is_whole_unless_it_is_paged(sieves):
    reply = sieves.json("search", "--count-by", "author,year")
    assert (len(reply["counts"]), reply["distinct_counts"], reply["hits"]) == (24, 24, [])
    page = sieves.json("search", "--count-by", "author,year", "--limit", 2, "--offset", 1)
    assert page["counts"] == reply["counts"][1:3]
    text = sieves.run("search", "--count-by", "author,year", "--limit", 1).stdout
    assert text == "600 records\ncount  author      year\n   50  Ilka Plaum  2001\n1 of 24 rows\n"


def test_http_and_mcp_answer_alike(shelf, serve):
    server = serve(shelf)
    for options in (
        "count-by=author,year&format=csv",
        "count-by=venue,year&format=json",
        "columns=id&format=tsv",
    ):
        given = [f"--{option}" for option in options.split("&")]
        assert (
            server.get(f"/api/search?q=sieves&{options}").text == shelf.run("search", "sieves", *given).stdout
        )
    assert server.get("/api/search?facet=year&format=csv").status == 400

    def ask(**arguments):
        call = {"name": "search", "arguments": arguments}
        message = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
        return json.loads(shelf.run("mcp", stdin=message.encode() + b"\n").stdout)["result"]["content"][0][
            "text"
        ]

    assert ask(query="sieves", count=True) == "4 records"
    assert ask(query="ferns", columns="year,id") == "1 of 1 record\n2019\te"
    assert ask(query="ferns", **{"count-by": "year,type"}) == "1 record; 1 of 1 row\n2019\tarticle\t1"


def test_the_recipes_run(sample, tmp_path):
    skip_unless_installed(shutil.which("jq"), "jq")
    skip_unless_installed(importlib.util.find_spec("pandas"), "pandas")
    shells = {"sh": ["bash", "-eo", "pipefail", "-c"], "python": [sys.executable, "-c"]}
    env = sample.env | {"PATH": f"{PROGRAM.parent}:/usr/bin:/bin"}
    recipes = re.findall(r"```(sh|python)\n(.*?)```", (ROOT / "docs/guides/count.md").read_text(), re.DOTALL)
    _, _, frames, lines = (
        subprocess.check_output([*shells[language], code], cwd=tmp_path, env=env, text=True)
        for language, code in recipes
    )
    assert "'Zheng, Da': 1" in frames
    assert "venue,venue_id,2023,2024\nCGO,conf/cgo,0,1\nIPDPS,conf/ipps,1,0\n" in frames
    assert lines.splitlines() == [
        "2024\tGhassan Shobaki",
        "2023\tIsrat Nisa",
        '{"author":"Austin Kerbow","year":"2024","count":1}',
    ]
