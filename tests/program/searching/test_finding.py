"""Finding a work as it is remembered: by its name, a citation key, or words that are partly wrong."""

import pytest
from driver import Citedex, work

FOLLOWERS = [work(f"f{n}", f"Faster Lorn n{n}", "Bo Quist", 2006 + n % 5, "lorn") for n in range(150)]
USERS = [work(f"u{n}", f"Pruning a FenNet n{n}", "Bo Quist", 2018, "fens") for n in range(6)]
WORKS = [
    work("lorn", "Lorn: Simplified Drainage of Wet Ground on Very Many Large Farms", "Ilka Tarn", 2004),
    work("byline", "Sluices", "Lorn Plaum", 2020),
    work("fens", "Deep Fen Learning for Ditch Recognition", "Odo Plaum", 2016),
    work("memory", "Long Reed Term Storage", "Edda Moor", 1997),
    work("gaze", "You Ought Look Around: Heron Detection", "Edda Moor", 2015),
    work("chance", "Young Otters Leave Again", "Edda Moor", 2015),
    *(work(f"y{n}", f"YOLA for Heron Detection n{n}", "Bo Quist", 2018) for n in range(6)),
    work("heron", "Herons of Lakes", "Edda Moor", 1999),
    work("watch", "Heron Detection by Night", "Ilka Tarn", 2010),
    work("need", "Drainage Is All You Need", "Ilka Tarn", 2017),
    work("pair", "Sluice Gates", "", 2004, authors=[{"name": "Jon Dike"}, {"name": "Sam Weir"}]),
    work("defined", "Wide Marsh Models (WMMs) at Work", "Odo Plaum", 2021),
    work("again", "A Wide Marsh Model (WMM) of Peat", "Odo Plaum", 2022),
    work("short", "WMMs in Winter", "Odo Plaum", 2023),
    work("long", "Taming Wide Marsh Models", "Odo Plaum", 2023),
    work("uk", "Visualisation of Colour Matrices 3.5", "Da Zeng", 2010),
    work("us", "Visualization of a Color Matrix 5.3", "Da Zeng", 2010),
    work("campus", "A University Pond", "Da Zeng", 2011),
    work("cosmos", "A Universe of Ponds", "Da Zeng", 2011),
    work("flint", "Flint Tools", "Da Zeng", 2015),
    work("lint", "Lint Tools", "Da Zeng", 2003),
]


def without_citations(records):
    return [record | {"references": []} for record in records]


@pytest.fixture(scope="module")
def fens(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("fens"))
    program.index_records(without_citations(WORKS + FOLLOWERS + USERS))
    return program


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("lorn", "lorn"),
        ("tarn2004lorn", "lorn"),
        ("Tarn:2017", "need"),
        ("TarnP04", "lorn"),
        ("moor lrts", "memory"),
        ("yola", "gaze"),
        ("tarn yola", "watch"),
        ("tarn et al. 2017", "need"),
        ("dike and weir", "pair"),
        ("weir toy04", "pair"),
        ("tarn et al. (2017a)", "need"),
        (r"\cite{tarn2004lorn}", "lorn"),
        ("pruning fen net n3", "u3"),
        ("weir toy'04", "pair"),
        ("drainage is all we need", "need"),
        ("drainage is all you ned", "need"),
        ("ditch recog- nition", "fens"),
    ],
)
def test_the_work_that_is_meant_comes_first(fens, query, first):
    assert fens.ids(query)[0] == first


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("wmm", "again defined long short"),
        ("wide marsh models", "again defined long short"),
        ("visualisation", "uk us"),
        ('"color matrices"', "uk"),
        ("matrix", "uk us"),
        ("3.5", "uk"),
        ("yola", "gaze y0 y1 y2 y3 y4 y5"),
        ("university", "campus"),
        ("first-author:dike", "pair"),
        ("weir -first-author:weir", "pair"),
        ("initials:lrts", "memory"),
        ('first-author:"dike and weir"', "pair"),
        ('author:"Dike et al."', "pair"),
        ("zeng tools \u2013lint", "flint"),
        ("zeng 2011..2015", "campus cosmos flint"),
        ('"sluice ga*"', "pair"),
        ("plaum year:>2021", "again long short"),
    ],
)
def test_what_a_query_matches(fens, query, ids):
    reply = fens.json("search", query, "--facet", "year")
    assert "corrected" not in reply
    assert sorted(hit["id"] for hit in reply["hits"]) == ids.split()
    assert reply["total"] == sum(year["count"] for year in reply["facets"]["year"]) == len(ids.split())


def test_an_expansion_is_told_and_can_be_turned_off(fens):
    assert fens.json("search", "wmm")["expanded"] == [{"word": "wmm", "to": "wide marsh model"}]
    assert "wmm as 'wide marsh model'" in fens.run("search", "wmm").stdout
    assert sorted(fens.ids("wmm", "--exact")) == ["again", "defined", "short"]


def test_a_dropped_word_is_told(fens):
    reply = fens.json("search", "weir gates herons")
    assert (reply["corrected"], reply["dropped"], reply["total"]) == ("weir gates", ["herons"], 1)
    assert fens.json("search", "sluice gates q-zzzz")["dropped"] == ["q-zzzz"]
    assert "Left out: herons" in fens.run("search", "weir gates herons").stdout


@pytest.mark.parametrize("arguments", [["flint", "--year", "2000..2005"], ["flint year:2003"], ["2051"]])
def test_neither_a_filtered_word_nor_a_number_is_respelt(fens, arguments):
    reply = fens.json("search", *arguments)
    assert (reply["total"], reply.get("corrected")) == (0, None)


def test_an_export_takes_a_correction_only_on_request(fens, serve):
    done = fens.run("search", "--author", "Da Zang", "--format", "bibtex")
    assert done.stdout == ""
    assert "--correct" in done.stderr
    assert fens.run("search", "--author", "Da Zang", "--format", "bibtex", "--correct").stdout.count("@") == 6
    server = serve(fens)
    assert server.get("/api/search?author=Da+Zang&format=bibtex").text == ""
    assert server.get("/api/search?author=Da+Zang&format=bibtex&correct=true").text.count("@") == 6


def test_a_work_is_found_by_what_its_citers_call_it(citedex, fens):
    citedex.index_records(WORKS + FOLLOWERS + USERS)
    reply = citedex.json("search", "fennet")
    assert (reply["hits"][0]["id"], reply["total"]) == ("fens", 7)
    assert reply["expanded"] == [{"word": "fennet", "to": "Deep Fen Learning for Ditch Recognition"}]
    assert "fens" not in fens.ids("fennet")


@pytest.mark.parametrize(
    "title",
    [
        "Fenland Lorn: Simplified Drainage of Wet Ground on Very Many Large Farms",
        "Lorn9000: Simplified Drainage of Wet Ground on Very Many Large Farms, after Lorn",
        "Simplified Drainage of Wet Ground with Lorn",
        "The Lorn System for Drainage of Wet Ground",
    ],
)
def test_a_long_title_that_gives_the_name_leads_short_ones_that_use_it(citedex, title):
    users = [work(f"u{n}", f"Much Faster Lorn n{n}", "Bo Quist", 2010) for n in range(150)]
    citedex.index_records([*users, work("meant", title, "Ilka Tarn", 2010)])
    assert citedex.ids("lorn")[0] == "meant"


def test_initials_that_few_titles_use_add_an_earlier_title_below_them(citedex):
    citedex.index_records(
        [
            work("user", "Notes on TRDO", "Bo Quist", 2020),
            work("origin", "Measuring Tidal Reed Drain Outflow", "Ilka Tarn", 2015),
            work("later", "Ten Rare Ditch Otters", "Ilka Tarn", 2022),
        ]
    )
    assert citedex.ids("trdo") == ["user", "origin"]


def test_a_definition_goes_with_the_works_that_gave_it(citedex):
    citedex.index_records(WORKS)
    citedex.run("remove", "defined", "again")
    assert citedex.ids("wmm") == ["short"]


def test_a_stub_does_not_lead_the_person_who_is_meant(citedex):
    known = [work(f"k{n}", f"Peat n{n}", "Edda M. Moor", 2000 + n) for n in range(12)]
    citedex.index_records([*known, work("stub", "Reeds", "Edda Moor", 2001)])
    people = citedex.json("author", "Edda Moor")["authors"]
    assert [person["name"] for person in people] == ["Edda M. Moor", "Edda Moor"]
    assert citedex.json("author", "Edda M. Moor", "--year", "2002..2004")["authors"][0]["records"] == 3


def test_namesakes_are_told_apart_by_number_and_affiliation(citedex):
    person = """<www key="homepages/{0}"><author>Wen Tarn 000{0}</author><title>Home Page</title>
        <note type="affiliation">University of {1}</note></www>
        <article key="journals/toy/T{0}"><author>Wen Tarn 000{0}</author><title>Reeds n{0}.</title>
        </article>"""
    dump = f"<dblp>{person.format(1, 'Fenwick')}{person.format(2, 'Marshby')}</dblp>"
    citedex.run("index", citedex.write("people.xml", dump))
    for query in ["Wen Tarn 0002", "Wen Tarn 0002 reeds", "Wen Tarn Marshby", 'author:"Wen Tarn Marshby"']:
        assert citedex.ids(query) == ["journals/toy/T2"], query


@pytest.mark.parametrize("query", ["intitle:sluice", "sluice~2", "slu*ce", "sluice NEAR/3 gates", "year:old"])
def test_borrowed_syntax_gets_a_hint(fens, query):
    (hint,) = fens.json("search", query)["hints"]
    assert hint in fens.run("search", query).stdout


@pytest.mark.parametrize(
    ("query", "hint"),
    [
        ("lorn[ti]", "a field comes first"),
        ("lorn type:jornal", "no record in the index matches type:"),
        ('author:"Dike, Sluicewell"', "no record in the index matches author:"),
    ],
)
def test_a_query_past_mending_is_told_why_it_fails(fens, query, hint):
    reply = fens.json("search", query)
    assert (reply["total"], reply.get("corrected")) == (0, None)
    assert hint in reply["hints"][0]


def test_the_end_of_a_dblp_key_finds_its_record(citedex):
    citedex.index_records(
        work(f"conf/toy/{key}", f"Reeds {n}", "Ilka Tarn", 2004)
        for n, key in enumerate(["TarnP04", "TarnQ04"])
    )
    assert citedex.ids("TarnQ04") == ["conf/toy/TarnQ04"]


def test_an_export_for_a_near_name_says_whose_it_is(fens):
    assert "records of Ilka Tarn" in fens.run("author", "Ilka Tran", "--format", "bibtex").stderr


def test_slips_on_the_command_line(fens):
    assert len(fens.ids("lorn", "-n", "3")) == 3
    assert "did you mean 'search'?" in fens.run("serach", status=2).stderr
    assert "did you mean --facet?" in fens.run("search", "--facte", "year", status=2).stderr
    assert "options have two dashes" in fens.run("search", "lorn", "-limit").stderr


def test_only_a_long_list_is_paged(fens):
    pager = {"PAGER": "/bin/sed s/^/paged:/"}
    assert "paged:" in fens.on_terminal("search", "lorn", "--limit", 100, env=pager)
    assert "paged:" not in fens.on_terminal("search", "lorn", env=pager)
    assert "paged:" not in fens.on_terminal(
        "search", "lorn", "--limit", 100, env=pager | {"CITEDEX_PAGER": ""}
    )
    assert "paged:" not in fens.run("search", "lorn", "--limit", 100, env=pager).stdout
