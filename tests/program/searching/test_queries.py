"""search, author, venue and show, as scripts see them."""

import json
import random
import select

import pytest
from driver import TIMEOUT


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(
    ("arguments", "total"),
    [
        ([], 600),
        (["sieves", "-deep"], 400),
        (["-deep", "sieves", "--year", "2001"], 50),
        (["--", "sieves", "-deep"], 400),
        (["--year", "2001", "--year", "2002"], 100),
        (["author", "--exact"], 0),
        (["[deep,sieves]"], 200),
        (["author:Odo Plaum"], 300),
        (["author:odo plaum", "sieves"], 300),
        (["-author:Odo Plaum", "sieves"], 300),
        (["author:plaum deep"], 200),
        (["author:Plaum 2001"], 50),
        (["year:2000 Deep"], 50),
        (["deep", "shallow", "--any"], 600),
    ],
)
def test_arguments_reach_the_query(sieves, arguments, total):
    assert sieves.json("search", *arguments)["total"] == total


def test_facets_count_every_match(sieves):
    reply = sieves.json("search", "deep", "--facet", "year", "--facet", "author,type", "--facet-limit", "2")
    assert len(reply["hits"]) == 10
    assert reply["facets"]["year"] == [{"value": "2000", "count": 50}, {"value": "2003", "count": 50}]
    assert reply["facets"]["type"] == [{"value": "article", "count": 200}]
    assert reply["distinct"] == {"year": 4, "author": 3, "type": 1}
    top = reply["facets"]["author"][0]
    assert (top["value"], top["count"]) == ("Odo Quist", 200)
    assert sieves.json("search", "--author", top["id"])["total"] == 600


def test_pages_follow_one_another(sieves):
    assert sieves.ids("deep", "--offset", "10", "--limit", "5") == sieves.ids("deep", "--limit", "0")[10:15]


def test_an_explanation_adds_up(sample):
    reply = sample.json("search", "gpu", "--explain")
    assert "gpu" in reply["tree"]
    assert len(reply["hits"]) == 2
    for hit in reply["hits"]:
        assert sum(part["score"] for part in hit["explanation"]) == pytest.approx(hit["score"], abs=0.01)


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        (["search", "deep"], 200),
        (["search", "deep", "--limit", "3"], 3),
        (["author", "Odo", "Plaum"], 300),
        (["venue", "Toy Journal"], 600),
        (["show", "s7"], 1),
    ],
)
def test_an_export_has_every_record_unless_limited(sieves, arguments, count):
    records = json_lines(sieves.run(*arguments, "--format", "jsonl"))
    assert len({record["id"] for record in records}) == len(records) == count


def test_an_export_does_not_guess_between_people(sieves):
    done = sieves.run("author", "plaum", "--format", "jsonl", status=1)
    assert "2 candidates" in done.stderr
    assert done.stdout == ""


def test_profiles(sieves):
    person = sieves.json("author", "Odo Plaum")["authors"][0]
    assert person.keys() >= {"id", "aliases", "citations", "h_index", "years", "venues"}
    assert (person["name"], person["records"]) == ("Odo Plaum", 300)
    assert [(count["value"], count["count"]) for count in person["coauthors"]] == [("Odo Quist", 300)]
    venue = sieves.json("venue", "toy journal")["venues"][0]
    assert (venue["records"], venue["authors"][0]["value"]) == (600, "Odo Quist")


def test_an_unknown_id_fails(sample):
    assert "conf/none/X00" in sample.run("show", "conf/none/X00", status=1).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_batch_answers_every_line(sieves, encoding):
    sieves.write("queries.txt", "deep\r\n\r\nshallow\nsieves -deep".encode(encoding))
    replies = json_lines(sieves.run("search", "--batch", "queries.txt", "--year", "2000..2001"))
    assert [reply["total"] for reply in replies] == [50, 100, 50, 50]


def test_a_bad_line_does_not_end_a_batch(sieves):
    bad, good = json_lines(sieves.run("search", "--batch", "-", stdin=b"si\xe8ves\ndeep\n"))
    assert "line 1" in bad["error"]
    assert good == sieves.json("search", "deep")


def test_a_batch_answers_before_its_input_ends(sieves):
    with sieves.start("search", "--batch", "-", "--limit", "1") as process:
        for query, total in [(b"deep\n", 200), (b"shallow\r\n", 400)]:
            process.stdin.write(query)
            process.stdin.flush()
            assert select.select([process.stdout], [], [], TIMEOUT)[0]
            assert json.loads(process.stdout.readline())["total"] == total
        process.stdin.close()
    assert process.returncode == 0


def test_a_missing_batch_file_is_named(sieves):
    assert "absent.txt" in sieves.run("search", "--batch", "absent.txt", status=1).stderr


def test_a_correction_never_loosens_a_filter(sieves):
    assert sieves.json("search", "shalow OR", "--author", "Nobody Here")["total"] == 0


def test_the_shortcut_for_a_common_word_gives_what_a_full_pass_gives(citedex):
    chance = random.Random(1)
    forms = ["sieve"] * 10 + ["sieves"] * 8 + ["sieving", "sieved", "arena", "ice"]
    records = [
        {
            "id": f"r{n}",
            "title": " ".join(
                chance.choices(forms, k=chance.randint(1, 3)) + ["filler"] * chance.randint(0, 20)
            ),
            "year": chance.randint(2000, 2003),
        }
        for n in range(5000)
    ]
    citedex.index_records(records)
    for step in [
        ["index", citedex.write("more.bib", "@misc{m, title={Sieves}}")],
        ["remove", "r1", "r2"],
        ["info"],
    ]:
        for word in ["sieve", "sieves", "sieving", "filler"]:
            quick = citedex.json("search", word, "--limit", 100)
            full = citedex.json("search", word, "--limit", 101)
            assert (quick["total"], quick["hits"]) == (full["total"], full["hits"][:100])
        citedex.run(*step)


def test_a_stream_is_not_an_abbreviation_of_other_venues(citedex):
    citedex.index_records([{"id": "conf/sp/A", "venue": "S&P"}, {"id": "b", "venue": "Conference on Speech"}])
    assert citedex.ids("venue:conf/sp") == ["conf/sp/A"]


def test_a_venue_known_by_its_acronym_is_found_by_its_name(citedex):
    citedex.index_records([{"id": "conf/vlts/A", "venue": "VLTS"}, {"id": "conf/vlt/B", "venue": "VLT"}])
    assert [venue["name"] for venue in citedex.json("venue", "Very Large Toy Sieves")["venues"]] == ["VLTS"]


@pytest.mark.parametrize(
    ("typed", "other"), [("C", "C++"), ("Mueller", "Müller"), ("Multicore", "Multi-Core")]
)
def test_the_spelling_typed_ranks_above_a_variant(citedex, typed, other):
    titles = {"typed": (typed, 2000), "other": (other, 2020)}
    citedex.index_records(
        {"id": id, "title": f"Arenas in {word}", "year": year} for id, (word, year) in titles.items()
    )
    assert citedex.ids("arenas", typed) == ["typed", "other"]
