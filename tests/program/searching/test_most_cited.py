"""A much-cited match is reranked and leads, however many titles score more by their words."""

import pytest
from driver import Citedex, work

FOUNDER = "Fast Ways of Draining All Kinds of Marsh and Other Wet Ground in Very Large Lowland Counties"
# Enough for a champion list.
FOLLOWERS = [work(f"f{n}", f"Marsh Draining n{n}", "Bo Quist", 2010) for n in range(2100)]
WORKS = [
    work("founder", FOUNDER, "Ilka Tarn", 1993),
    work("second", FOUNDER.replace("Fast", "Slow"), "Odo Plaum", 1995),
    *(work(f"c{n}", f"Otters n{n}", "Edda Moor", 2000, "founder", *["second"][: n % 2]) for n in range(60)),
    *FOLLOWERS,
]


@pytest.fixture(scope="module", params=[[], ["--shards", 2]], ids=["native", "shards"])
def marsh(request, tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("marsh"))
    program.run("index", *request.param, program.write_records("records.jsonl", WORKS))
    return program


def parts_of(program, key, *arguments):
    hits = program.json("search", *arguments, "--explain", "--limit", 0)["hits"]
    return str(next(hit for hit in hits if hit["id"] == key)["explanation"])


@pytest.mark.parametrize("query", ["marsh", "marsh draining", "marsh drain*", "marsh -otters"])
def test_the_founder_leads_titles_that_merely_begin_with_the_query(marsh, query):
    assert marsh.ids(query)[0] == "founder"


def test_a_filter_is_kept(marsh):
    assert marsh.ids("marsh draining year:1995") == ["second"]
    assert "founder" not in marsh.ids("marsh draining year:1994..2020")


def test_a_question_credits_its_most_cited_match(marsh):
    assert "citations" in parts_of(marsh, "founder", "marsh draining", "--any")


def test_a_pasted_title_still_comes_first(citedex):
    citedex.index_records([*WORKS, work("pasted", "Draining Marsh", "Sam Weir", 1990)])
    assert citedex.ids("draining marsh")[:2] == ["pasted", "founder"]
