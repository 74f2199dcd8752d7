"""Which bylines are one person. All names are invented."""

import pytest

ORCID_A = "0000-0002-1825-0097"
ORCID_B = "0000-0001-5109-3700"


def paper(key, *authors, year=2020):
    bylines = "".join(a if a.startswith("<") else f"<author>{a}</author>" for a in authors)
    return f'<article key="journals/toy/{key}">{bylines}<title>{key}.</title><year>{year}</year></article>'


def signed(name, **attributes):
    return (
        "<author " + " ".join(f'{key}="{value}"' for key, value in attributes.items()) + f">{name}</author>"
    )


def page(pid, *names, more="", publtype=""):
    bylines = "".join(f"<author>{name}</author>" for name in names)
    return f'<www key="homepages/{pid}" publtype="{publtype}">{bylines}<title>Home Page</title>{more}</www>'


def index(citedex, *records, name="dblp.xml"):
    return citedex.json("index", citedex.write(name, "<dblp>" + "\n".join(records) + "</dblp>"))


def people(citedex):
    counts = citedex.json("search", "--facet", "author", "--facet-limit", 0)["facets"]["author"]
    return {count["id"]: count["count"] for count in counts}


@pytest.mark.parametrize(
    ("bylines", "expected"),
    [
        (
            ["Wen Tarn 0001", "Wen Tarn 0002", "Wen Tarn"],
            {"name:Wen_Tarn_0001": 1, "name:Wen_Tarn_0002": 1, "name:Wen_Tarn": 1},
        ),
        (["W. Tarn", "Wen Tarn"], {"name:W._Tarn": 1, "name:Wen_Tarn": 1}),
        ([signed("W. Tarn", pid="1/1"), signed("Wen Tarn", pid="1/1"), "Wen Tarn"], {"dblp:1/1": 3}),
        (
            [signed("Wen Tarn", pid="1/1"), signed("Wen Tarn", pid="1/2"), "Wen Tarn"],
            {"dblp:1/1": 1, "dblp:1/2": 1, "name:Wen_Tarn": 1},
        ),
        (
            [signed("Wen Tarn", orcid=ORCID_A), signed("Wen Brask", orcid=ORCID_A), "Wen Tarn"],
            {f"orcid:{ORCID_A}": 3},
        ),
        (
            [signed("Wen Tarn", orcid=ORCID_A), signed("Wen Tarn", orcid=ORCID_B), "Wen Tarn"],
            {f"orcid:{ORCID_A}": 1, f"orcid:{ORCID_B}": 1, "name:Wen_Tarn": 1},
        ),
        ([signed("W. Tarn", orcid=ORCID_A), "W. Tarn"], {f"orcid:{ORCID_A}": 1, "name:W._Tarn": 1}),
        (
            [signed("Wen Tarn 0001", orcid=ORCID_A), signed("Wen Tarn", orcid=ORCID_A), "Wen Tarn"],
            {"name:Wen_Tarn_0001": 2, "name:Wen_Tarn": 1},
        ),
        (
            [signed("Wen Tarn 0001", orcid=ORCID_A), signed("Wen Tarn 0002", orcid=ORCID_A)],
            {"name:Wen_Tarn_0001": 1, "name:Wen_Tarn_0002": 1},
        ),
    ],
)
def test_bylines_join_only_on_evidence(citedex, bylines, expected):
    index(citedex, *(paper(f"P{n}", byline) for n, byline in enumerate(bylines)))
    assert people(citedex) == expected


def test_a_page_read_later_joins_aliases_everywhere(citedex):
    index(
        citedex, paper("A", "Ilka Brask", "Odo Plaum", year=2021), paper("B", "Ilka Sondervik", "Odo Plaum")
    )
    index(citedex, page("00/7", "Ilka Brask", "Ilka Sondervik"), name="people.xml")
    assert people(citedex) == {"dblp:00/7": 2, "name:Odo_Plaum": 2}
    assert len(citedex.ids("--author", "Sondervik")) == 2
    [coauthor] = citedex.json("author", "Odo Plaum")["authors"][0]["coauthors"]
    assert (coauthor["value"], coauthor["count"], coauthor["last_year"]) == ("Ilka Brask", 2, 2021)


def test_a_newer_page_replaces_the_older(citedex):
    papers = [paper("A", "Ilka Brask"), paper("B", "Ilka Sondervik")]
    index(citedex, *papers, page("00/7", "Ilka Brask", "Ilka Sondervik"))
    index(citedex, *papers, page("00/7", "Ilka Brask"))
    assert people(citedex) == {"dblp:00/7": 1, "name:Ilka_Sondervik": 1}


def test_a_pages_orcid_claims_other_spellings(citedex):
    index(
        citedex,
        page("00/7", "Wen Tarn", more=f"<url>https://orcid.org/{ORCID_A}</url>"),
        paper("A", signed("W. Tarn", orcid=ORCID_A)),
        paper("B", "Wen Tarn"),
        paper("C", signed("Wen Tarn", orcid=ORCID_B)),
    )
    assert people(citedex) == {"dblp:00/7": 3}


def test_a_person_named_twice_on_a_paper_counts_once(citedex):
    index(citedex, paper("A", "Wen Tarn", "Wen Tarn"))
    assert people(citedex) == {"name:Wen_Tarn": 1}


def test_a_disambiguation_page_is_shown_as_one(citedex):
    index(citedex, page("00/7", "Wen Tarn", publtype="disambiguation"), paper("A", "Wen Tarn"))
    assert "disambiguation page" in citedex.run("author", "Wen Tarn").stdout


def test_per_person_xml_gives_the_person_and_their_papers(citedex):
    about = '<author pid="0/1">Wen Tarn</author><note type="affiliation">Toy U</note>'
    head = f'<person key="homepages/0/1">{about}</person>'
    work = paper("A", signed("W. Tarn", pid="0/1"))
    xml = f'<dblpperson name="Wen Tarn" pid="0/1">{head}<r>{work}</r></dblpperson>'
    citedex.run("index", citedex.write("tarn.xml", xml))
    [person] = citedex.json("author", "Wen Tarn")["authors"]
    assert (person["records"], person["aliases"], person["affiliations"]) == (1, ["W. Tarn"], ["Toy U"])


def test_dblps_homepage_overrules_the_orcid_in_its_bylines(citedex):
    index(
        citedex,
        page("1/1", "Wen Tarn", more=f"<url>https://orcid.org/{ORCID_A}</url>"),
        page("2/2", "Odo Plaum", more=f"<url>https://orcid.org/{ORCID_B}</url>"),
        paper("second", signed("Wen Tarn", orcid="0000-0003-0000-0003")),
        paper("mistaken", signed("Wen Tarn", orcid=ORCID_B)),
        paper("edited", "<editor>Wen Tarn</editor>"),
    )
    namesake = {
        "id": "other",
        "title": "Fins",
        "authors": [{"name": "Wen Tarn", "orcid": "0000-0004-0000-0004"}],
    }
    assert citedex.index_records([namesake])["people"] == 3
    person = citedex.json("author", "dblp:1/1")["authors"][0]
    assert (person["records"], person["orcids"]) == (3, [ORCID_A])
    assert citedex.ids("--author", ORCID_B) == []


def test_a_redirect_retires_its_pid_and_still_finds_the_person(citedex, serve):
    before = [page("1/1", "Wen Tarn"), page("4/4", "W. J. Tarn")]
    assert (
        index(citedex, *before, paper("a", "Wen Tarn"), paper("b", signed("W. J. Tarn", pid="4/4")))["people"]
        == 2
    )
    after = [
        page(old, more=f"<crossref>homepages/{new}</crossref>")
        for old, new in [("4/4", "5/5"), ("5/5", "1/1")]
    ]
    assert index(citedex, *after, name="later.xml")["people"] == 1
    person = citedex.json("author", "dblp:4/4")["authors"][0]
    assert (person["id"], person["records"]) == ("dblp:1/1", 2)

    served = serve(citedex).get("/pid/4/4.xml").text
    assert '<dblpperson name="Wen Tarn" pid="1/1" n="2">' in served
    assert citedex.json("index", "--replace", citedex.write("page.xml", served))["records"] == 2
