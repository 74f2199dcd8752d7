"""Search by topic, the standard works of a keyword, `topic`, and `related` for a file."""

import json

import pytest
from driver import Citedex, work

QUESTION = "how do I drain peat bogs?"
BIB = """@article{a, title={Draining Peat Bogs with Wicks}, author={Wen Tarn}, year=2020}
@article{b, title={Tame Herons of the North}, author={Nobody Known}, year=2001}"""


@pytest.fixture(scope="module")
def bogs(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("bogs"))
    program.index_records(
        [
            work("founder", "Ditch Hydraulics", "Odo Plaum", 1979),
            work("wicks", "Draining Peat Bogs with Wicks", "Wen Tarn", 2020, "founder"),
            work("pumps", "Wind Pumps Drain Peat Bogs", "Wen Tarn", 2021, "founder", "wicks"),
            work("survey", "A Survey of Wind Pumps for Peat Bogs", "Ida Mere", 2010, "founder"),
            work("asks", "Why Do Newts Leave Their Ponds in May?", "Ida Mere", 2021),
            work("newts", "Newts in Ponds", "Ida Mere", 2021),
            work("herons", "Counting Herons", "Vera Quill", 2021),
            *(work(f"f{n}", f"Fern {n}", "Vera Quill", 1990) for n in range(20)),
        ]
    )
    return program


def ids(hits):
    return [hit["id"] for hit in hits]


def test_a_question_is_answered_by_topic_and_says_so(bogs):
    reply = bogs.json("search", QUESTION, "--explain")
    assert reply["topic"] is True
    assert set(ids(reply["hits"])) == {"founder", "wicks", "pumps", "survey"}
    for hit in reply["hits"]:
        assert sum(part["score"] for part in hit["explanation"]) == pytest.approx(hit["score"], abs=0.01)
    assert "Answered by topic" in bogs.run("search", QUESTION).stdout
    assert "Answered by topic" in bogs.run("search", QUESTION, "--format", "csv").stderr
    assert bogs.json("search", QUESTION, "--exact")["total"] == 0


@pytest.mark.parametrize(
    "text",
    [
        "Why Do Newts Leave Their Ponds in May?",
        "why do newts leave",
        "I. Mere. Why do newts leave their ponds in May? In Proc. of the Pond Meeting, 2021.",
    ],
)
def test_a_title_or_a_reference_is_no_question(bogs, text):
    reply = bogs.json("search", text)
    assert ("topic" in reply, ids(reply["hits"])[0]) == (False, "asks")


def test_fields_and_exclusions_bind_in_a_question(bogs):
    assert bogs.ids("how to drain peat bogs year:2020..", "-pumps") == ["wicks"]


def test_counts_are_of_the_closest_thousand(citedex):
    citedex.index_records(work(f"w{n}", f"Moss {n}", "Wen Tarn", 2000 + n % 3) for n in range(1200))
    reply = citedex.json("search", "--topic", "moss", "--facet", "year")
    assert reply["total"] == sum(year["count"] for year in reply["facets"]["year"]) == 1000
    for year in reply["facets"]["year"]:
        assert citedex.json("search", "--topic", "moss", "--year", year["value"])["total"] == year["count"]
    assert len(citedex.run("search", "--topic", "moss", "--format", "jsonl").stdout.splitlines()) == 1000


def test_a_keyword_also_matches_what_its_matches_cite(bogs):
    reply = bogs.json("search", "peat bogs")
    assert (reply["total"], reply["hints"]) == (4, ["1 record lacks a word, but the best matches cite it"])
    assert "expanded" not in reply
    assert bogs.json("search", "peat bogs", "--year", "1979")["hints"] == reply["hints"]
    assert "hints" not in bogs.json("search", "peat bogs", "--year", "2021")
    assert reply["hints"][0] in bogs.run("topic", "peat bogs").stdout
    parts = [hit["explanation"][0] for hit in bogs.json("search", "peat bogs", "--explain")["hits"]]
    assert "either" not in str(parts)
    assert bogs.ids("peat bogs", "--year", "1979") == ["founder"]
    assert "founder" not in bogs.ids("peat bogs", "--exact") + bogs.ids("tarn")


def test_words_that_no_work_has_together_are_answered_by_topic(bogs):
    typed = "wicks draining newts ponds bogs"
    reply = bogs.json("search", typed)
    assert (reply["topic"], reply["corrected"], "dropped" in reply) == (True, f"papers on {typed}", False)
    assert {"wicks", "newts"} <= set(ids(reply["hits"]))
    assert bogs.json("search", reply["corrected"])["hits"] == reply["hits"]
    assert bogs.run("search", typed).stdout.startswith("Answered by topic")
    assert bogs.run("search", typed, "--format", "jsonl").stdout == ""
    assert "corrected" not in bogs.json("search", typed, "--year", "1800")


@pytest.mark.parametrize("typed", ["tarn peat wicks herons", "draining peat bogs with wicks herons"])
def test_an_author_or_most_of_a_title_recalls_one_work(bogs, typed):
    reply = bogs.json("search", typed)
    assert (reply["dropped"], ids(reply["hits"])) == (["herons"], ["wicks"])


def test_a_short_subject_is_no_pasted_title(citedex):
    citedex.index_records(
        [
            work("founder", "Ditch Hydraulics", "Odo Plaum", 1979),
            work("entry", "Peat Bogs", "Ida Mere", 2009),
            work("paper", "Cold Peat Bogs", "Ida Mere", 2009),
            *(work(f"p{n}", f"Site {n} of Cold Peat Bogs", "Wen Tarn", 2000, "founder") for n in range(110)),
            *(work(f"f{n}", f"Fern {n}", "Vera Quill", 1990) for n in range(400)),
        ]
    )
    assert citedex.ids("peat bogs")[:2] == ["founder", "entry"]
    assert citedex.ids("Cold Peat Bogs")[0] == "paper"
    citedex.index_records(work(f"c{n}", f"Moss {n}", "Wen Tarn", 2010, "entry") for n in range(5))
    assert citedex.ids("peat bogs")[0] == "entry"


def test_a_topic_answer_folds_a_preprint_into_its_publication(citedex):
    entry = (
        "@article{%s, title={Draining Peat Bogs with Long Wicks}, author={Wen Tarn}, year=%d, journal={%s}}\n"
    )
    both = entry % ("early", 2019, "arXiv preprint arXiv:1901.00001") + entry % ("late", 2020, "Toy J.")
    citedex.run("index", citedex.write("a.bib", both))
    reply = citedex.json("search", QUESTION, "--facet", "year")
    assert (reply["total"], ids(reply["hits"]), reply["hits"][0]["versions"]) == (1, ["late"], ["early"])
    assert [year["count"] for year in reply["facets"]["year"]] == [1]


def test_a_subject_is_mapped(bogs, serve):
    reply = bogs.json("topic", "peat bogs")
    assert ids(reply["start"])[0] == "founder"
    assert (ids(reply["surveys"]), ids(reply["recent"])) == (["survey"], ["pumps", "wicks"])
    assert (reply["authors"][0]["value"], reply["authors"][0]["count"]) == ("Wen Tarn", 2)
    assert "wind pumps" in reply["terms"]
    assert reply["years"][-1] == {"year": 2021, "count": 1, "records": 4, "share": 0.25}
    assert serve(bogs).get("/api/topic?q=peat+bogs").json() == reply
    assert ids(bogs.json("topic", "peat bogs", "--year", "2021")["start"]) == ["pumps"]


def test_related_leaves_out_what_a_file_cites_and_falls_back_on_words(bogs, serve):
    reply = bogs.json("related", bogs.write("paper.bib", BIB))
    assert set(ids(reply["hits"])) == {"founder", "pumps", "survey", "herons"}
    assert serve(bogs).request("POST", "/api/related-to-file", BIB.encode()).json() == reply
    draft = r"\documentclass{article}\title{Where \emph{Newts} Live}\begin{document}\end{document}"
    assert ids(bogs.json("related", bogs.write("draft.tex", draft))["hits"]) == ["newts", "asks"]
    assert "absent.bib" in bogs.run("related", "absent.bib", status=1).stderr


@pytest.mark.parametrize(
    ("tool", "arguments"), [("topic", {"query": "peat bogs"}), ("related", {"references": BIB})]
)
def test_assistants_have_both(bogs, tool, arguments):
    call = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": tool, "arguments": arguments},
    }
    assert "Ditch Hydraulics" in bogs.run("mcp", stdin=json.dumps(call).encode()).stdout


def test_assistants_can_search_by_topic(bogs):
    def answer(**arguments):
        params = {"name": "search", "arguments": {"query": "newts herons", **arguments}}
        call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        return bogs.run("mcp", stdin=json.dumps(call).encode()).stdout

    assert all(text in answer(topic=True) for text in ("Answered by topic", "Newts in", "Counting Herons"))
    assert "Answered by topic" not in answer(topic=False)


def test_a_filler_verb_weighs_less_than_the_subject(citedex):
    citedex.index_records(
        [
            work("filler", "Making Cheese", "Ida Mere", 2020),
            work("noun", "Decision Cheese", "Ida Mere", 2020),
            *(work(f"p{n}", f"Decision Pumps {n}", "Wen Tarn", 2020) for n in range(3)),
            *(work(f"f{n}", f"Fern {n}", "Vera Quill", 1990) for n in range(40)),
        ]
    )
    assert citedex.ids("--topic", "making pumps")[0].startswith("p")
    assert citedex.ids("--topic", "decision making")[0] == "filler"


@pytest.mark.parametrize(
    ("typed", "is_hinted"),
    [
        ("abstract:peat", True),
        ("bogs abstract:peat", True),
        ('"Abstract":peat AND "Abstract":bogs', True),
        ("how do I drain bogs abstract:peat", True),
        ("TITLE-ABS-KEY(zebra)", False),
        ("zebra -abstract:peat", False),
    ],
)
def test_a_vain_search_of_abstracts_says_that_most_records_have_none(bogs, typed, is_hinted):
    assert ("have no abstract" in str(bogs.json("search", typed).get("hints"))) == is_hinted


def test_an_index_of_abstracts_gets_no_such_hint(citedex):
    citedex.index_records([work("a", "Newts", "Ida Mere", 2020) | {"abstract": "They live in ponds."}])
    reply = citedex.json("search", "abstract:peat")
    assert (reply["total"], "hints" in reply) == (0, False)


def test_the_citers_of_matches_make_up_for_a_missing_vote(citedex):
    citedex.index_records(
        [
            work("founder", "Ditch Hydraulics", "Odo Plaum", 1979),
            work("aside", "Counting Herons", "Odo Plaum", 1979),
            work("wicks", "Wicks in Peat Bogs", "Wen Tarn", 2010, "founder", "aside"),
            work("pumps", "Pumps in Peat Bogs", "Wen Tarn", 2011, "wicks"),
            *(work(f"c{n}", f"Moss {n}", "Ida Mere", 2020, "pumps", "founder") for n in range(2)),
        ]
    )
    assert set(citedex.ids("peat bogs")) == {"founder", "wicks", "pumps"}


@pytest.mark.parametrize(("author", "first"), [("Wen Tarn", "tarn"), ("Ida Mere", "mere")])
def test_related_favours_the_authors_of_the_seeds(citedex, author, first):
    citedex.index_records(
        [
            work("a", "Wicks", author, 2010),
            work("b", "Pumps", author, 2010),
            work("tarn", "Newts", "Wen Tarn", 2010),
            work("mere", "Herons", "Ida Mere", 2010),
            work("citer", "Moss", "Vera Quill", 2020, "a", "b", "tarn", "mere"),
        ]
    )
    found = ids(citedex.json("related", "a", "b")["hits"])
    assert next(id for id in found if id != "citer") == first


def test_a_question_follows_citations_for_two_steps(citedex):
    citedex.index_records(
        [
            work("root", "Water Tables", "Vera Quill", 1960),
            work("founder", "Ditch Hydraulics", "Odo Plaum", 1979, "root"),
            work("wicks", "Draining Peat Bogs with Wicks", "Wen Tarn", 2020, "founder"),
            work("herons", "Counting Herons", "Vera Quill", 2021),
        ]
    )
    found = citedex.ids(QUESTION)
    assert (set(found), found[-1]) == ({"wicks", "founder", "root"}, "root")
