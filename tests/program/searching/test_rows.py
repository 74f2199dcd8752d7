"""A preprint and its publication are one row, and totals, facets, pages and exports agree with the rows."""

from collections import Counter

import pytest
from driver import Citedex, work

PAIRS = 1200  # Enough for stored lists and champions.


def records():
    for n in range(PAIRS):
        title, author = f"Draining Peat q{n} Fens" + " Again" * (n % 4), f"Ilka Tarn{chr(97 + n % 7)}"
        yield work(f"pub{n}", title, author, 2021, type="article", venue="Toy J.")
        yield work(f"pre{n}", title, author, 2020, type="article", venue="CoRR", keywords=["draft"])
    yield work("alone", "Peat Unpublished", "Odo Plaum", 2020, type="article", venue="CoRR")


@pytest.fixture(scope="module", params=[[], ["--shards", 2]], ids=["local", "shards"])
def peat(request, tmp_path_factory):
    citedex = Citedex(tmp_path_factory.mktemp("rows"))
    citedex.run("index", *request.param, citedex.write_records("records.jsonl", records()))
    return citedex


@pytest.mark.parametrize(
    "query",
    [
        ["peat"],
        ["pe*"],
        ["peat OR reeds"],
        ["--any", "peat draft"],
        ["peat", "--sort", "year"],
        ["--year", "1900.."],
    ],
)
def test_the_publication_stands_for_both(peat, query):
    every = peat.json("search", *query, "--limit", 0)["hits"]
    ids = [hit["id"] for hit in every]
    assert sorted(ids) == sorted(["alone", *(f"pub{n}" for n in range(PAIRS))])
    assert every[ids.index("pub7")]["versions"] == ["pre7"]
    for facets in [], ["--facet", "year"]:
        for offset in 0, 45, 95, PAIRS - 3:
            page = peat.json("search", *query, *facets, "--offset", offset)
            assert page["total"] == PAIRS + 1
            assert [hit["id"] for hit in page["hits"]] == ids[offset : offset + 10]
    years = {count["value"]: count["count"] for count in page["facets"]["year"]}
    assert years == Counter(str(hit["year"]) for hit in every)
    assert peat.run("search", *query, "--limit", 0, "--format", "bibtex").stdout.count("@") == PAIRS + 1


def test_a_preprint_that_alone_matches_is_the_row(peat):
    assert peat.ids("q7", "draft") == peat.ids("q7", "--year", 2020) == ["pre7"]
    assert peat.json("search", "draft")["total"] == PAIRS


def test_an_exact_search_lists_both(peat):
    assert peat.ids("q7", "--exact") == ["pub7", "pre7"]


def test_a_profile_counts_a_work_once(peat):
    person = peat.json("author", "Ilka Tarna", "--limit", 0)["authors"][0]
    assert person["records"] == len(person["hits"]) == len(range(0, PAIRS, 7))


@pytest.mark.parametrize("query", [[], ["--source", "records.jsonl"]])
def test_an_export_of_the_index_or_a_file_loses_no_record(peat, query):
    lines = peat.run("search", *query, "--format", "jsonl").stdout.splitlines()
    assert len(lines) == peat.json("search", *query)["total"] == peat.json("info")["records"]
