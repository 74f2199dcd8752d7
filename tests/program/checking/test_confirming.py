"""check: which fields are right, wrong or unconfirmed, and lists as they are pasted."""

import random
import textwrap

import pytest
from driver import Citedex

DBLP = """<dblp>
<proceedings key="conf/soup/2020"><editor>Ada Quill</editor><booktitle>SOUP</booktitle><year>2020</year>
<title>Ninth Symposium on Ordinary Underwater Plants, SOUP 2020, Lyon, May 3-7, 2020</title></proceedings>
<inproceedings key="conf/soup/TarnP20"><author>Wen Tarnovski</author><author>Odo K. Plaum</author>
<title>How to Share a Sieve (Awarded Best Paper!).</title><year>2020</year><pages>3-15</pages>
<booktitle>SOUP</booktitle><crossref>conf/soup/2020</crossref></inproceedings>
<article key="journals/tc/Brask18"><author>Ilka Brask</author><title>Counting Herons in Bounded Space.</title>
<year>2018</year><journal>IEEE Trans. Computers</journal><volume>7</volume><pages>435-447</pages>
<ee>https://doi.org/10.5555/tc.2017.9</ee></article>
<article key="journals/corr/abs-2201-00001"><author>Nils Sondervik</author>
<title>Folding Ladders without Locks.</title>
<year>2022</year><journal>CoRR</journal><volume>abs/2201.00001</volume></article>
<article key="journals/plants/Voss19"><author>Ina Voss</author><title>Reeds of the Northern Fens.</title>
<year>2019</year><journal>Underwater Plants</journal></article>
</dblp>"""
SIEVE = {
    "author": "Wen Tarnovski and Odo Plaum",
    "title": "How to share a sieve",
    "booktitle": "SOUP",
    "pages": "3--15",
    "year": "2020",
}
HERONS = {
    "author": "I. Brask",
    "title": "Counting herons in bounded space",
    "journal": "IEEE Transactions on Computers",
    "pages": "435--47",
    "year": "2018",
}
LADDERS = {
    "author": "N. Sondervik",
    "title": "Folding ladders without locks",
    "journal": "arXiv preprint arXiv:2201.00001",
    "year": "2022",
}


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    return Citedex.with_index(tmp_path_factory.mktemp("known"), "dblp.xml", DBLP)


def as_bibtex(fields):
    return "@article{k, " + ", ".join(f"{name}={{{value}}}" for name, value in fields.items()) + "}"


def as_printed(fields):
    venue = "In " + fields["booktitle"] if "booktitle" in fields else fields["journal"]
    pages = f", pages {fields['pages']}" if "pages" in fields else ""
    doi = f" doi:{fields['doi']}" if "doi" in fields else ""
    authors = fields["author"].replace(" and others", " et al")
    return f"{authors}. {fields['title']}. {venue}{pages}, {fields['year']}.{doi}"


def entries(known, text, status):
    return known.json("check", "-", stdin=text.encode(), status=status)["entries"]


@pytest.mark.parametrize("write", [as_bibtex, as_printed])
@pytest.mark.parametrize(
    ("fields", "differing", "unconfirmed"),
    [
        (SIEVE, None, None),
        (SIEVE | {"author": "W. Tarnovski and others"}, None, None),
        (SIEVE | {"booktitle": "Proceedings of the 9th Symposium on Ordinary Underwater Plants"}, None, None),
        (SIEVE | {"doi": "10.5555/unknown"}, None, "doi"),
        (SIEVE | {"doi": "10.5555/tc.2017.9"}, "doi", None),
        (SIEVE | {"author": "Wen Tranovski and Odo Plaum"}, "authors", None),
        (SIEVE | {"author": "Z. Tarnovski and T. Plaum"}, "authors", None),
        (SIEVE | {"author": "Odo Plaum and Wen Tarnovski"}, "authors", None),
        (SIEVE | {"author": "Odo Plaum and others"}, "authors", None),
        (SIEVE | {"booktitle": "Nature"}, "venue", None),
        (SIEVE | {"booktitle": "Underwater Plants"}, "venue", None),
        (SIEVE | {"booktitle": "SOUP Workshops"}, "venue", None),
        (SIEVE | {"booktitle": "Symp. Ordinary Underwater Plants Workshops (SOUPW)"}, "venue", None),
        (SIEVE | {"booktitle": "SOUP (Workshop Track)"}, "venue", None),
        (SIEVE | {"booktitle": "Findings of SOUP"}, "venue", None),
        (SIEVE | {"booktitle": "Transactions on Ordinary Underwater Plants"}, "venue", None),
        (SIEVE | {"booktitle": "Proc. BROTH (Lyon, May 2020)"}, "venue", None),
        (SIEVE | {"pages": "7"}, "pages", None),
        (SIEVE | {"author": "Wenzel Tarnovski and Odo Plaum"}, None, "authors"),
        (HERONS | {"author": "I. Brask and others"}, "authors", None),
        (HERONS | {"journal": "IEEE Trans. Comput.-Aided Des."}, "venue", None),
        (SIEVE | {"pages": "3--5"}, "pages", None),
        (SIEVE | {"year": "20200"}, "year", None),
        (HERONS, None, None),
        (HERONS | {"journal": "Computers, IEEE Transactions on"}, None, None),
        (HERONS | {"year": "2017"}, None, "year"),
        (LADDERS, None, None),
        (LADDERS | {"journal": "arXiv preprint arXiv:2201.04242"}, "arxiv", None),
    ],
)
def test_each_field_is_right_wrong_or_unconfirmed(known, write, fields, differing, unconfirmed):
    (entry,) = entries(known, write(fields), 3 if differing else 0)
    assert entry["status"] == ("differs" if differing else "ok")
    assert [one["field"] for one in entry["differences"]] == ([differing] if differing else [])
    assert entry.get("unconfirmed") == ([unconfirmed] if unconfirmed else None)
    if unconfirmed:
        assert f"unconfirmed  {unconfirmed}" in known.run("check", "-", stdin=write(fields).encode()).stdout


@pytest.mark.parametrize("more", [", and how to take it back", "? A field guide"])
def test_words_after_a_real_title_are_no_part_of_the_venue(known, more):
    (entry,) = entries(known, as_printed(HERONS | {"title": HERONS["title"] + more}), 3)
    assert [one["field"] for one in entry["differences"]] == ["title"]


@pytest.mark.parametrize(
    ("given", "field"),
    [
        (as_printed(SIEVE | {"booktitle": "SOUP '18"}), "year"),
        (as_bibtex(SIEVE | {"booktitle": "SOUP 2018"}), "venue"),
        (as_printed(HERONS | {"journal": "IEEE Trans. Computers 9"}), "volume"),
        (as_printed(HERONS | {"journal": "IEEE Trans. Computers, vol. C-9"}), "volume"),
    ],
)
def test_no_number_passes_unseen(known, given, field):
    assert [one["field"] for one in entries(known, given, 3)[0]["differences"]] == [field]


def test_fix_corrects_a_doi_in_a_link(known):
    given = as_bibtex(HERONS | {"url": "https://doi.org/10.5555/TC.2017.1"})
    known.run("check", "-", "--fix", "linked.bib", stdin=given.encode(), status=3)
    assert known.json("check", "linked.bib")["entries"][0]["status"] == "ok"


def test_a_preprint_is_no_ground_for_correcting_a_publication(known):
    given = as_bibtex(LADDERS | {"journal": "Ladder Letters"})
    assert (
        known.json("check", "-", "--fix", "out.bib", stdin=given.encode(), status=3)["entries"][0]["status"]
        == "unsure"
    )
    assert (known.folder / "out.bib").read_text() == given


def test_fix_corrects_an_arxiv_id_where_it_stands(known):
    given = as_bibtex(LADDERS).replace("00001", "04242")
    known.run("check", "-", "--fix", "arxiv.bib", stdin=given.encode(), status=3)
    assert (known.folder / "arxiv.bib").read_text() == as_bibtex(LADDERS)


def test_a_typo_in_the_index_is_not_written_into_a_right_entry(citedex):
    records = [{"id": f"r{n}", "title": f"Simulated reeds n{n}"} for n in range(30)]
    citedex.index_records(
        [
            *records,
            {
                "id": "typo",
                "title": "Cooling Soup by Simmulated Annealing",
                "authors": [{"name": "Odo Plaum"}],
            },
        ]
    )
    (entry,) = entries(citedex, "@misc{k, title={Cooling soup by simulated annealing}, author={O. Plaum}}", 0)
    assert entry["unconfirmed"] == ["title"]


INVENTED = "Una Vex, Bo Quist, and Edda Moor. Quiet moons of glass. Journal of Lunar Glazing, 4(2):1-9, 1999."
LIST = [as_printed(SIEVE), INVENTED, as_printed(HERONS | {"doi": "10.5555/tc.2017.9"}), as_printed(LADDERS)]


@pytest.mark.parametrize("width", [38, 50, 64, 300])
@pytest.mark.parametrize(
    "labels", [[""] * 4, ["13. ", "15. ", "16. ", "17. "], ["[7] ", "[8] ", "[10] ", "[11] "]]
)
@pytest.mark.parametrize("is_numbered", [False, True])
def test_a_pasted_list_is_cut_into_its_references(known, width, labels, is_numbered):
    lines = ["7 REFERENCES"]
    for label, reference in zip(labels, LIST, strict=True):
        lines += textwrap.wrap(label + reference, width, break_long_words=False)
    if is_numbered:
        lines = [f"{351 + n} {line}" for n, line in enumerate(lines)]
    lines.insert(3, "Page 9 of 12")
    found = entries(known, "\n".join(lines), 3)
    assert [entry["text"] for entry in found] == [
        label + text for label, text in zip(labels, LIST, strict=True)
    ]
    assert [entry["status"] for entry in found] == ["ok", "not_found", "ok", "ok"]


def test_a_reference_that_is_glued_to_another_does_not_pass_with_it(known):
    (entry,) = entries(known, f"{as_printed(SIEVE)} {INVENTED}", 3)
    assert entry["status"] == "unsure"
    assert entry["differences"][0]["given"].startswith("Una Vex")


def test_prose_gets_a_message_but_bare_titles_get_verdicts(known):
    prose = "We thank the reviewers for their patience.\nThe herons did not care.\nNor did the reeds.\n"
    assert "does not look like a list" in known.run("check", "-", stdin=prose.encode(), status=1).stderr
    assert len(known.json("check", "-", "--from", "text", stdin=prose.encode(), status=3)["entries"]) == 3
    assert len(entries(known, "Counting herons in bounded space\nQuiet moons of glass\n", 3)) == 2


@pytest.mark.parametrize("seed", range(3))
def test_the_bibtex_of_any_record_checks_clean_and_comes_through_fix_unchanged(citedex, seed):
    chance = random.Random(seed)
    words = [
        "Reeds",
        "<i>Moss</i>",
        "n<sup>2</sup>",
        "$K_{r,s}$",
        "GPU",
        "R&amp;D",
        "100%",
        "Über",
        "C++",
        "(Poster)",
        "Why?",
    ]
    names = [
        "Odo van der Plaum",
        "Jörg Kühnast",
        "Wen Tarn 0002",
        "H.-R. Seok",
        "Ilka Brask Jr.",
        "Moor",
        "Tomáš O'Dvořil",
    ]
    places = [
        (
            "article",
            "<journal>J. Toy Syst.</journal><volume>3</volume><number>1-2</number><pages>12:1-12:30</pages>",
        ),
        ("article", "<journal>CoRR</journal><volume>abs/2001.000{n:02}</volume>"),
        (
            "inproceedings",
            "<booktitle>SOUP</booktitle><crossref>conf/soup/2020</crossref><pages>3-15</pages>",
        ),
        ("inproceedings", "<booktitle>FEN@SOUP</booktitle><ee>https://doi.org/10.5555/a_b({n})</ee>"),
        ("inproceedings", "<booktitle>SOUP Workshops (2)</booktitle><pages>xii</pages>"),
    ]
    records = ""
    for n in range(60):
        kind, place = chance.choice(places)
        authors = "".join(f"<author>{name}</author>" for name in chance.sample(names, chance.randint(1, 4)))
        title = " ".join(chance.sample(words, 4)) + f" n{n}."
        fields = f"{authors}<title>{title}</title><year>2020</year>{place.format(n=n)}"
        records += f'<{kind} key="conf/soup/K{n}">{fields}</{kind}>'
    citedex.run("index", citedex.write("dblp.xml", DBLP.replace("</dblp>", records + "</dblp>")))
    exported = citedex.run("search", "--format", "bibtex").stdout
    reply = citedex.json("check", citedex.write("all.bib", exported), "--fix", "out.bib")
    assert [entry["status"] for entry in reply["entries"]] == ["ok"] * 65
    assert (citedex.folder / "out.bib").read_text() == exported


@pytest.mark.parametrize(("journal", "status"), [("SIGCOMM Comput. Commun. Rev.", 0), ("SIGMOD Record", 3)])
def test_a_newsletter_may_have_its_group_before_its_name(citedex, journal, status):
    title = "Routing Herons over Wet Ground"
    record = {"id": "a", "type": "article", "title": title, "venue": "Computer Communication Review"}
    citedex.index_records([record | {"authors": [{"name": "Ida Brask"}], "year": 2018}])
    given = f"@article{{k, title={{{title}}}, author={{Ida Brask}}, journal={{{journal}}}, year=2018}}"
    (entry,) = entries(citedex, given, status)
    assert [one["field"] for one in entry["differences"]] == (["venue"] if status else [])


def test_an_editors_particles_are_no_second_reference(known):
    text = (
        "Ina Voss. Reeds of the northern fens. Underwater Plants (2019),"
        " U. Vex auf der Marsch and A. Quill, Eds.\n"
    )
    (entry,) = known.json("check", known.write("editors.txt", text))["entries"]
    assert (entry["status"], entry["match"]["id"]) == ("ok", "journals/plants/Voss19")


@pytest.mark.parametrize(
    ("venue", "status", "match"),
    [("Underwater Plants", "differs", "journals/plants/Voss19"), ("Heath Gazette", "own", "mine")],
)
def test_a_catalogues_near_title_beats_ones_own_record_unless_more_differs(citedex, venue, status, match):
    title = "Reeds of Northern Fens"
    mine = f"@article{{mine, author={{Ina Voss}}, title={{{title}}}, year=2019}}"
    citedex.run("index", citedex.write("dblp.xml", DBLP), citedex.write("mine.bib", mine))
    cited = citedex.write("cited.txt", f"Ina Voss. {title}. {venue}, 2019.\n")
    (entry,) = citedex.json("check", cited, status=3)["entries"]
    assert (entry["status"], entry["match"]["id"]) == (status, match)


def test_a_titles_first_word_is_read_though_the_record_misspells_it(citedex):
    title = "A Gauge for Tides in Narrow Creeks"
    work = {"id": "w", "title": f"Morse: {title}", "authors": [{"name": "Ina Voss"}], "year": 2019}
    citedex.run("index", citedex.write_records("works.jsonl", [work]))
    cited = citedex.write("cited.txt", f"I. Voss. Marsh: {title}. 2019.\n")
    (entry,) = citedex.json("check", cited, status=3)["entries"]
    assert [(one["field"], one["given"]) for one in entry["differences"]] == [("title", f"Marsh: {title}")]
