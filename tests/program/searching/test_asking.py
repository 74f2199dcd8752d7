"""A query keeps its subject, whatever else is typed with it."""

import pytest
from driver import Citedex, work
from test_pdf import FILLER, make_pdf

WORKS = [
    work("title", "The Case for Marsh Sensors", "Ilka Tarn", 2001),
    *(work(f"case{n}", f"Marsh Sensors Case n{n}", "Bo Quist", 2020) for n in range(150)),
    work("small", "To Be or Not to Be", "Odo Plaum", 1999),
    *(work(f"flaky{n}", f"Flaky Sluices n{n}", "Odo Plaum", 2019) for n in range(3)),
    *(work(f"gate{n}", f"Wooden Sluices Repaired n{n}", "Odo Plaum", 2019) for n in range(30)),
    work("slip", "Marsh Senzors", "Odo Plaum", 2018),
    work("cut", "Ditches", "Jon Stonebridge", 2018),
    work("near", "Stoneb Walls", "Edda Moor", 2018),
]


@pytest.fixture(scope="module")
def marsh(tmp_path_factory):
    citedex = Citedex(tmp_path_factory.mktemp("asking"))
    citedex.index_records(WORKS)
    return citedex


def test_small_words_are_optional_and_still_count(marsh):
    reply = marsh.json("search", "the case for marsh sensors")
    assert (reply["total"], reply["hits"][0]["id"], reply.get("corrected")) == (151, "title", None)
    assert marsh.ids("the case for marsh sensors", "--exact") == ["title"]
    assert marsh.ids("to be or not to be") == ["small"]


def test_the_rarest_word_is_the_last_to_be_dropped(marsh):
    assert marsh.json("search", "flaky repaired")["dropped"] == ["repaired"]


def test_a_cut_off_word_is_completed_before_it_is_respelt(marsh):
    assert marsh.json("search", "stonebr")["corrected"] == "stonebr*"


def test_a_typo_that_a_record_shares_gets_a_suggestion(marsh):
    reply = marsh.json("search", "marsh senzors")
    assert (reply["total"], reply["suggestion"]) == (1, "marsh sensors")
    assert "suggestion" not in marsh.json("search", "marsh senzors", "--exact")
    assert "suggestion" not in marsh.json("search", "flaky")


def test_a_chance_match_in_a_body_hides_no_titles(citedex):
    citedex.index_records(WORKS)
    body = rf"\title{{Herons of Lakes}}\author{{Edda Moor}}\maketitle\section{{Introduction}}{FILLER}"
    citedex.run(
        "index", make_pdf(citedex.folder / "p.pdf", body + " We met flaky paint, sluices and a wooden hut.")
    )
    (paper,) = citedex.ids("flaky paint hut")
    reply = citedex.json("search", "wooden flaky sluices")
    assert {hit["id"] for hit in reply["hits"]} == {paper, "flaky0", "flaky1", "flaky2"}
    assert reply["hints"] == ["only full texts hold every word, so these are optional: wooden"]
    assert citedex.ids("wooden flaky sluices", "--exact") == [paper]


@pytest.mark.parametrize(
    ("query", "tree", "hint"),
    [
        ("TITLE ( a AND b OR c )", "(and title:a (or title:b title:c))", None),
        (
            "TITLE-ABS ( {a b} ) AND PUBYEAR > 2019",
            '(and year:2020..9999 (or title:"a b" abstract:"a b"))',
            None,
        ),
        ("KEY(a) and not KEY(b) AND PUBYEAR BEF 2000", "(and year:1..1999 keyword:a (not keyword:b))", None),
        ("KEY(a AND NOT b AND c)", "(and keyword:a (not (and keyword:b keyword:c)))", "AND NOT excludes"),
        ("ABS(a W/3 b*)", "(and abstract:a abstract:b*)", "'W/3' is searched as AND"),
        ('ABS("peat* fen*")', '(and abstract:"peat*" abstract:"fen*")', "need not be side by side"),
        ('ALL(a) AND ( LIMIT-TO ( DOCTYPE , "ar" ) )', '(and type:"article" a)', None),
        ('ALL(a) AND ( LIMIT-TO ( LANGUAGE , "English" ) )', "a", "is left out"),
        (
            "ALL(a) AND ( EXCLUDE ( PUBYEAR , 2001 ) OR EXCLUDE ( PUBYEAR , 2002 ) )",
            "(and a (not year:2001..2001) (not year:2002..2002))",
            None,
        ),
        ('"Document Title":a b OR "Abstract":c AND d', "(or (and title:a title:b) (and abstract:c d))", None),
        (
            '[[Title: a] OR [Abstract: "b c"]] AND [Publication Date: (01/01/2018 TO *)]',
            '(and (or title:a abstract:"b c") year:2018..9999)',
            None,
        ),
        ("AllField:(a) AND Title:(b OR c)", "(and a (or title:b title:c))", None),
        ("TI=(wom?n) AND PY=(2016-2020)", "(and title:wom* year:2016..2020)", "is searched as 'wom*'"),
        ('("a b" or c) and not d', '(and (or "a b" c) (not d))', None),
    ],
)
def test_a_search_string_means_what_it_does_in_its_database(marsh, query, tree, hint):
    reply = marsh.json("search", query, "--explain", "--exact")
    assert reply["tree"] == tree
    on_syntax = [said for said in reply.get("hints", []) if "have no abstract" not in said]
    assert [hint in said for said in on_syntax] == ([True] if hint else [])


def test_a_misspelt_name_beside_another_is_not_ignored(marsh):
    reply = marsh.json("search", "--author", "Ilka Tran", "--author", "Jon Stonebridge")
    assert {hit["id"] for hit in reply["hits"]} == {"title", "cut"}
    assert reply["expanded"] == [{"word": "Ilka Tran", "to": "Ilka Tarn"}]
