"""A venue is one thing under all its names, and every count is the total of the filter behind it."""

import json
import random
import xml.etree.ElementTree as ET

import pytest


def paper(key, booktitle, year, more="", title=None, author="Wen Tarn"):
    return (
        f'<inproceedings key="{key}"><author>{author}</author><title>{title or "On " + key}.</title>'
        f"<year>{year}</year><booktitle>{booktitle}</booktitle>{more}</inproceedings>"
    )


def volume(key, booktitle, year, title):
    return (
        f'<proceedings key="{key}"><title>{title}</title><booktitle>{booktitle}</booktitle>'
        f"<year>{year}</year></proceedings>"
    )


def article(key, journal, year, attributes=""):
    return (
        f'<article key="{key}" {attributes}><author>Odo Plaum</author><title>On {key}.</title>'
        f"<year>{year}</year><journal>{journal}</journal></article>"
    )


MOSS = [
    *(paper(f"conf/mips/old{n}", "MIPS", 2015 + n % 3) for n in range(6)),
    *(paper(f"conf/mips/new{n}", f"MossIPS ({n % 2 + 1})", 2018 + n % 3) for n in range(9)),
    volume("conf/mips/2017", "MIPS", 2017, "Advances in Moss Information Processing Systems 30"),
    paper("conf/mips/at", "FEN@MossIPS", 2019),
    paper("conf/mips/beside", "BigMoss", 2019),
    paper("conf/mips/titled", "Reeds", 2019, "<crossref>conf/mips/2019reeds</crossref>"),
    volume("conf/mips/2019reeds", "Reeds", 2019, "Proceedings of the 2nd Workshop on Reeds, Reeds 2019"),
    paper("conf/mips/demo", "MossIPS (Demos)", 2019),
    paper("conf/mips/found", "MossIPS (Findings)", 2019),
    paper("conf/mips/preface", "MossIPS (1)", 2019, title="Preface"),
    paper(
        "conf/bog/joint",
        "BOG/MossIPS",
        2020,
        "<stream>streams/conf/bog</stream><stream>streams/conf/mips</stream>",
    ),
    paper("conf/bog/a", "BOG", 2020),
    paper("conf/boG/a", "BOG", 2020),
    article("journals/jm/a", "J. Moss Res.", 2020),
    article("journals/jm/gone", "J. Moss Res.", 2020, 'publtype="withdrawn"'),
    article("journals/corr/abs-2001-00001", "CoRR", 2020),
]
MINE = """
@article{full, title={Heron Counts}, journal={Journal of Moss Research}, year=2021}
@article{scholar, title={Tide Logs}, journal={Advances in moss information processing systems}, year=2021}
@inproceedings{former, title={Kelp Heaps}, booktitle={Proc. MIPS'16}, year=2016}
@article{posted, title={Fen Ladders}, journal={arXiv preprint arXiv:2101.00001}, year=2021}
@inproceedings{one, title={Peat 1}, booktitle={3rd "Wet" Conference on Peat, PEAT 2019, Fenby}, year=2019}
@inproceedings{two, title={Peat 2}, booktitle={PEAT}, year=2020}
"""
STREAMS = """@prefix dblp: <https://dblp.org/rdf/schema#> .
<https://dblp.org/streams/journals/jm> dblp:primaryStreamTitle "Journal of Moss Research (JMR)" ;
  dblp:formerStreamTitle "Moss Letters" ; dblp:issn "1234-5679" ; a dblp:Stream, dblp:Journal .
"""


@pytest.fixture
def moss(citedex):
    files = {"d.xml": f"<dblp>{''.join(MOSS)}</dblp>", "mine.bib": MINE, "streams.ttl": STREAMS}
    citedex.run("index", *(citedex.write(*file) for file in files.items()))
    return citedex


def total(citedex, *arguments):
    return citedex.json("search", "--exact", *arguments)["total"]


def test_every_name_of_a_venue_finds_all_of_it(moss):
    names = ["MossIPS", "mips", "conf/mips", "=MossIPS", "Advances in Moss Information Processing Systems"]
    for name in names:
        assert total(moss, "--venue", name) == 26, name
        venue = moss.json("venue", name)["venues"][0]
        assert (venue["name"], venue["records"], venue["is_exact"]) == ("MossIPS", 26, True)
    assert venue["former_names"] == ["MIPS"]
    assert moss.ids("venue:FEN@MossIPS") == moss.ids('booktitle:"fen@mossips"') == ["conf/mips/at"]
    assert total(moss, "booktitle:MossIPS") == 10


def test_a_record_keeps_its_own_venue_and_gains_the_indexs(moss):
    record = moss.json("show", "scholar")
    assert (record["venue_id"], record["venue_name"]) == ("conf/mips", "MossIPS")
    assert record["venue"] == "Advances in moss information processing systems"
    ids = {key: moss.json("show", key)["venue_id"] for key in ["full", "former", "posted", "one", "two"]}
    assert list(ids.values()) == ["journals/jm", "conf/mips", "journals/corr", "=PEAT", "=PEAT"]


def test_tracks(moss):
    def track(name):
        return sorted(moss.ids(f'track:"{name}"', "--limit", 0))

    assert track("workshop") == ["conf/mips/at", "conf/mips/beside", "conf/mips/titled"]
    assert track("companion") == ["conf/mips/demo"]
    assert track("findings") == ["conf/mips/found"]
    assert track("front matter") == ["conf/mips/2017", "conf/mips/2019reeds", "conf/mips/preface"]
    assert track("preprint") == ["journals/corr/abs-2001-00001", "posted"]
    assert track("withdrawn") == ["journals/jm/gone"]
    assert sorted(moss.ids("--main", "--limit", 0)) == track("main")
    assert total(moss, "--main") == total(moss) - 11


def test_a_sister_conference_and_an_early_title_do_not_rename_or_demote_a_venue(citedex):
    records = [paper(f"conf/fen/a{n}", "FEN", 2010 + n % 8) for n in range(16)]
    records += [paper(f"conf/fen/b{n}", "AsiaFEN", 2012 + n % 7) for n in range(14)]
    records += [
        paper("conf/fen/early", "FEN", 2001, "<crossref>conf/fen/2001</crossref>"),
        volume("conf/fen/2001", "FEN", 2001, "First International Workshop on Fens, FEN 2001"),
    ]
    citedex.run("index", citedex.write("d.xml", f"<dblp>{''.join(records)}</dblp>"))
    early = citedex.json("show", "conf/fen/early")
    assert (early["venue_name"], early["track"]) == ("FEN", "main")
    assert total(citedex, "venue:asiafen") == 14


def test_streams_that_differ_by_case_or_share_a_name_stay_apart(moss):
    assert moss.ids("venue:conf/boG") == moss.ids('venue:"=BOG (conf/boG)"') == ["conf/boG/a"]
    assert sorted(moss.ids('venue:"=BOG"')) == ["conf/bog/a", "conf/bog/joint"]
    assert total(moss, "venue:bog") == 3


def test_a_streams_entry_gives_names_that_no_record_has(moss, serve):
    assert total(moss, "venue:jmr") == total(moss, 'venue:"Moss Letters"') == 3
    stream = ET.fromstring(serve(moss).get("/streams/journals/jm.xml").text).find("journal")
    assert [stream.findtext(name) for name in ["title", "issn"]] == [
        "Journal of Moss Research (JMR)",
        "1234-5679",
    ]


def test_merging_and_check_know_a_venues_other_names(moss):
    entry = "@inproceedings{k, author={Wen Tarn}, title={On conf/mips/old0}, booktitle={%s}, year=2015}"
    right = moss.write("right.bib", entry % "MossIPS")
    assert moss.json("check", right)["entries"][0]["status"] == "ok"
    assert moss.json("index", moss.write("wrong.bib", entry % "BOG"))["merged"] == 0
    moss.run("remove", "k")
    assert moss.json("index", right)["merged"] == 1


def test_check_tells_a_wrong_acronym_from_a_long_title(citedex):
    entry = (
        "@inproceedings{%s, author={Wen Tarn}, title={Counting Herons in Fens}, booktitle={%s}, year=2020}"
    )
    title = "Advances in Moss Systems 33: Annual Conference on Moss Systems, MossIPS 2020"
    citedex.run("index", citedex.write("a.bib", entry % ("DBLP:conf/mips/T20", title)))
    mine = citedex.write("mine.bib", entry % ("right", "MossIPS") + entry % ("wrong", "ICBOG"))
    assert [one["status"] for one in citedex.json("check", mine, status=3)["entries"]] == ["ok", "differs"]


def test_initials_find_no_venue_whose_words_merely_start_so(citedex):
    names = ["Security Protocols", "IEEE T. Geoscience", "TVCG", "S&P"]
    citedex.index_records(
        {"id": f"r{n}", "title": f"Reeds {n}", "venue": name} for n, name in enumerate(names)
    )
    assert citedex.ids("--venue", "S&P") == ["r3"]
    assert citedex.ids("--venue", "IEEE TVCG") == ["r2"]


def test_the_most_cited_list_has_a_work_once(citedex):
    def work(key, title, venue, *cited):
        references = [{"identifiers": [f"doi:10.5555/{other}"]} for other in cited]
        known = {"id": key, "doi": f"10.5555/{key}", "title": title, "venue": venue, "references": references}
        return known | {"authors": [{"name": "Wen Tarn"}], "year": 2020}

    works = [work("pub", "Reeds", "Toy"), work("pre", "Reeds", "CoRR"), work("less", "Rushes", "CoRR")]
    works += [work("a", "A", "Toy", "pub", "less"), work("b", "B", "Toy", "pre")]
    for shards in [0, 2]:
        citedex.run("index", "--shards", shards, citedex.write_records("works.jsonl", works))
        assert citedex.ids("--sort", "citations", "--limit", 2) == ["pub", "less"]
        assert citedex.ids("--sort", "citations", "venue:corr") == ["pre", "less"]


def index_xml(citedex, records):
    citedex.run("index", citedex.write("d.xml", f"<dblp>{''.join(records)}</dblp>"))


def reading(citedex, name):
    """What the filter was taken for and what else it may mean, once each count is shown to be its id's."""
    reply = citedex.json("search", "--exact", "--venue", name)
    (read,) = reply["names"]
    assert citedex.json("search", "--exact", f'venue:"{name}"')["names"] == [read]
    assert sum(one["count"] for one in read["taken_for"]) == reply["total"]
    for one in read["taken_for"] + read["others"]:
        assert total(citedex, "--venue", one["id"]) == one["count"], one
    return [{one["id"]: one["count"] for one in read[key]} for key in ["taken_for", "others"]]


def test_a_sister_event_is_a_venue_of_its_own_within_the_stream(citedex):
    title = "ACM Conference on Soup and Other Useful Potions"
    records = [paper(f"conf/soup/a{n}", title, 2018 + n % 2) for n in range(6)]
    records += [paper(f"conf/soup/b{n}", "AsiaSOUP", 2018 + n) for n in range(5)]
    index_xml(citedex, [*records, paper("conf/soup/w", "STEW@AsiaSOUP", 2019)])
    assert [citedex.json("show", f"conf/soup/{key}")["venue_name"] for key in ["a0", "b0", "w"]] == [
        "SOUP",
        "AsiaSOUP",
        "AsiaSOUP",
    ]
    assert reading(citedex, "soup") == [{"=SOUP": 6}, {"=AsiaSOUP": 6}]
    assert reading(citedex, "Asia SOUP")[0] == {"=AsiaSOUP": 6}
    assert reading(citedex, "conf/soup")[0] == {"=SOUP": 6, "=AsiaSOUP": 6}
    assert reading(citedex, "STEW")[0] == {"=AsiaSOUP part stew asiasoup": 1}


def test_a_multiconference_is_not_named_after_one_of_its_events(citedex):
    index_xml(
        citedex,
        [
            paper(f"conf/wet/{name}{n}", name, 2018 + n % 2)
            for name in ["FEN", "BOG", "MIRE"]
            for n in range(4)
        ],
    )
    assert reading(citedex, "WET")[0] == {"=FEN": 4, "=BOG": 4, "=MIRE": 4}
    assert reading(citedex, "BOG")[0] == {"=BOG": 4}


def test_a_journals_series_and_the_conferences_that_it_prints_stay_apart(citedex):
    records = [article(f"journals/jw/a{n}", "J. Wetl., Ser. A", 2018 + n) for n in range(3)]
    records += [article(f"journals/jw/b{n}", "J. Wetl., Ser. B", 2018 + n) for n in range(2)]
    records += [article("journals/jm/a", "J. Moss", 2018), paper("conf/fen/a", "FEN", 2020)]
    records += [
        paper("journals/jm/fen", "FEN", 2018, "<crossref>journals/jm/p1</crossref>"),
        volume("journals/jm/p1", "FEN", 2018, "Proceedings of the 2nd Conference on Fens, FEN 2018"),
    ]
    index_xml(citedex, records)
    assert reading(citedex, "J. Wetl., Ser. B")[0] == {"=J. Wetl., Ser. B": 2}
    journal = citedex.json("venue", "J. Moss")["venues"][0]
    assert (journal["records"], journal["aliases"]) == (1, [])
    assert citedex.json("show", "journals/jm/fen")["venue_id"] == "conf/fen"
    assert total(citedex, "venue:journals/jm") == 3


def test_a_book_series_is_not_named_after_a_volume(citedex):
    book = {"type": "book", "stream": "series/sw", "series": "Studies in Wetlands"}
    chapter = {"type": "incollection", "stream": "series/sw", "venue": "Peat Today"}
    citedex.index_records(
        [book | {"id": "b", "title": "Peat Today"}, chapter | {"id": "c", "title": "Cores"}]
    )
    assert citedex.json("show", "c")["venue_name"] == "Studies in Wetlands"


def test_issns_join_and_part_journals(citedex):
    journals = [
        ("Drainage for Farming", "1111-1119"),
        ("Drainage for Farming", "3333-3335"),
        ("Farm Drains", "11111119"),
        ("Drainage and Farming", "2222-2227"),
    ]
    for n, (name, issn) in enumerate(journals):
        citedex.index_records(
            [{"id": f"r{n}", "type": "article", "title": f"Peat {n}", "venue": name, "issn": issn}]
        )
    assert sorted(citedex.ids("--venue", "1111-1119")) == ["r0", "r1", "r2"]
    assert citedex.ids("--venue", "Drainage and Farming") == ["r3"]


@pytest.fixture(params=[0, 2])
def known(citedex, request):
    works = [
        ("conf/vldb", "VLDB", 2005, ""),
        ("journals/pvldb", "Proc. VLDB Endow.", 2016, "3"),
        ("conf/popl", "POPL", 2015, ""),
        ("journals/pacmpl", "Proc. ACM Program. Lang.", 2019, "POPL"),
        ("journals/pacmpl", "Proc. ACM Program. Lang.", 2022, "OOPSLA2"),
        ("journals/tog", "ACM Trans. Graph.", 2005, "3"),
        ("journals/tog", "ACM Trans. Graph.", 2015, "3"),
        ("conf/sp", "SP", 2020, ""),
        ("conf/fse", "FSE", 2010, ""),
        ("conf/sigsoft", "SIGSOFT FSE", 2010, ""),
    ]
    records = [
        {
            "id": f"r{n}",
            "title": f"Peat {n}",
            "stream": stream,
            "venue": venue,
            "year": year,
            "number": number,
        }
        for n, (stream, venue, year, number) in enumerate(works)
    ]
    citedex.run("index", "--shards", request.param, citedex.write_records("known.jsonl", records))
    return citedex


def test_the_table_gives_nicknames_and_the_journals_of_conferences(known):
    assert known.ids("--venue", "VLDB", "--year", "2015..2023", "--main") == ["r1"]
    assert reading(known, "POPL")[0] == {"conf/popl": 1, "journals/pacmpl no. POPL": 1}
    assert known.ids("--venue", "OOPSLA") == ["r4"]
    assert known.ids("--venue", "SIGGRAPH") == ["r5"]
    assert known.ids("--venue", "conf/vldb") == ["r0"]
    assert reading(known, "FSE") == [{"conf/fse": 1}, {"conf/sigsoft": 1}]


def test_every_way_to_name_a_venue_agrees(known, serve):
    server = serve(known)
    assert reading(known, "Oakland")[0] == {"conf/sp": 1}
    assert [(one["id"], one["is_exact"]) for one in known.json("venue", "Oakland")["venues"]] == [
        ("conf/sp", True)
    ]
    assert [one["id"] for one in server.get("/api/suggest?q=oakl").json()["venues"]] == ["conf/sp"]
    assert server.get("/api/search?venue=Oakland").json()["names"][0]["taken_for"][0]["id"] == "conf/sp"
    assert "/db/conf/sp/" in server.get("/search/venue/api?q=Oakland").text


def test_a_users_table_counts_at_once_and_a_bad_line_is_named(known):
    (known.folder / ".config/citedex").mkdir(parents=True)
    known.write(".config/citedex/venues.txt", "# Mine\nours; VLDB = conf/sp; Proc. VLDB Endow. in 2016\n")
    assert sorted(known.ids("--venue", "ours")) == sorted(known.ids("--venue", "vldb")) == ["r1", "r7"]
    known.write(".config/citedex/venues.txt", "\nours conf/sp\n")
    assert "line 2 of venues.txt" in known.run("search", "--venue", "ours", status=2).stderr


def test_a_short_title_is_searched_and_a_full_date_is_its_year(citedex):
    entry = "@article{%s, title={Weighing Peat %s}, shorttitle={%s}, year=%d}"
    citedex.run(
        "index",
        citedex.write("a.bib", entry % ("a", "A", "Bogscale", 2004) + entry % ("b", "B", "Peat", 2015)),
    )
    assert citedex.ids("--exact", "title:bogscale") == citedex.ids("year:2003-06-10..2011-04-05") == ["a"]
    assert citedex.ids("year:2015-02-01") == ["b"]
    assert citedex.json("show", "a")["title"] == "Weighing Peat A"


def random_records(chance):
    names = [
        "BOG",
        "BOG (1)",
        "bog",
        "FEN@BOG",
        "BOG/FEN",
        "FEN",
        "FEN Workshops",
        'The "Wet" Days',
        "J. Bog",
    ]
    names += [
        "Journal of Bogs",
        "2nd Conference on Bogs, BOG 2019",
        "Conference on Bogs",
        "=",
        "(1)",
        "CoRR",
        "",
    ]
    streams = ["", "", "conf/bog", "conf/boG", "conf/fen", "journals/bog"]
    for number in range(150):
        yield {
            "id": f"r{number}",
            "type": chance.choice(["article", "inproceedings", "inproceedings", "proceedings"]),
            "title": f"{chance.choice(['Reeds', 'Rushes', 'Preface:'])} {number}",
            "authors": [{"name": name} for name in chance.sample(["Wen Tarn", "Odo Plaum", "Ada Quill"], 2)],
            "venue": chance.choice(names),
            "stream": chance.choice(streams),
            "other_streams": [chance.choice(streams)] if chance.random() < 0.1 else [],
            "year": chance.randint(2017, 2020),
            "keywords": chance.sample(["peat", "Peat", "peat bogs", 'so-called "fens"', "C", "C++"], 2),
        }


@pytest.mark.parametrize(("seed", "shards"), [(1, 0), (2, 0), (3, 2)])
def test_every_count_is_the_total_of_its_filter(citedex, serve, seed, shards):
    records = list(random_records(random.Random(seed)))
    citedex.run("index", citedex.write_records("a.jsonl", records[:100]))
    citedex.run("index", "--shards", shards, citedex.write_records("b.jsonl", records[100:]))
    claims = []

    def claim(query, field, counts):
        for count in counts:
            values = {"venue": ["=" + count["value"], count.get("id")], "author": [count.get("id")]}
            values["keyword"] = ["=" + count["value"]]
            claims.extend(
                (f'{query} {field}:"{value}"', count["count"])
                for value in values.get(field, [count["value"]])
            )

    for query in ["", "reeds", "track:main", "venue:bog"]:
        reply = citedex.json(
            "search", query, "--facet", "venue,track,year,author,type,keyword", "--facet-limit", 0
        )
        for field, counts in reply["facets"].items():
            claim(query, field, counts)
    for venue in citedex.json("venue", "bog", "--limit", 0, "--facet-limit", 0)["venues"]:
        own = f'venue:"{venue["id"]}"'
        claims.append((own, venue["records"]))
        for field in ["year", "venue", "author", "track"]:
            claim(own, field, venue[field + "s"])
    person = citedex.json("author", "Wen Tarn", "--facet-limit", 0)["authors"][0]
    claim('author:"Wen Tarn"', "venue", person["venues"])
    claim("", "venue", serve(citedex).get("/api/suggest?q=b").json()["venues"])

    queries = "".join(query + "\n" for query, _ in claims).encode()
    replies = citedex.run(
        "search", "--exact", "--limit", 1, "--batch", "-", stdin=queries
    ).stdout.splitlines()
    assert len(claims) > 200
    assert [
        (query, json.loads(reply)["total"]) for (query, _), reply in zip(claims, replies, strict=True)
    ] == claims


def test_a_conference_and_its_journal_are_counted_together(known):
    assert "search --venue finds 2 records" in known.run("venue", "VLDB").stdout
    assert "search --venue finds 2 records" in known.run("venue", "POPL").stdout
    assert "search --venue finds 1 record." in known.run("venue", "VLDB", "--year", "2015..").stdout
    assert "search --venue finds" not in known.run("venue", "FSE").stdout


@pytest.mark.parametrize(
    ("typed", "found", "reading"),
    [
        ("VLDB 2005", ["r0"], "VLDB in 2005"),
        ("VLDB'05", ["r0"], "VLDB in 2005"),
        ("2005 vldb", ["r0"], "VLDB in 2005"),
        ("VLDB \u201916", ["r1"], "Proc. VLDB Endow. in 2016"),
        ("Oakland2020", ["r7"], "SP in 2020"),
        ("POPL 2019", ["r3"], "Proc. ACM Program. Lang. no. POPL in 2019"),
    ],
)
def test_a_name_with_a_year_is_that_year_of_the_venue(known, typed, found, reading):
    assert known.ids("--venue", typed) == found
    (taken,) = known.json("search", "--venue", typed)["names"][0]["taken_for"]
    assert (taken["name"], taken["count"]) == (reading, 1)
    assert known.ids("--venue", taken["id"]) == found
    done = known.run("search", "--venue", typed)
    assert f"is taken for {reading} (1 record)" in done.stdout + done.stderr


def test_a_year_that_a_venue_lacks_finds_nothing_and_offers_the_venue(known):
    reply = known.json("search", "--venue", "POPL 2022")
    assert (reply["total"], reply["names"][0]["taken_for"]) == (0, [])
    assert "conf/popl" in [one["id"] for one in reply["names"][0]["others"]]


def test_a_profile_says_that_a_year_is_less_than_it_shows(known):
    assert known.run("venue", "Oakland 2020").stdout.startswith(
        "venue 'Oakland 2020' is taken for SP in 2020"
    )


def test_a_year_narrows_a_part_of_a_venue(moss):
    (taken,) = moss.json("search", "--venue", "FEN@MossIPS 2019")["names"][0]["taken_for"]
    assert moss.ids("--venue", "FEN@MossIPS 2019") == moss.ids("--venue", taken["id"]) == ["conf/mips/at"]
    assert total(moss, "--venue", "FEN@MossIPS 2018") == 0


def test_mcp_gives_a_venues_profile(known):
    call = {"name": "venue", "arguments": {"name": "Oakland"}}
    message = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
    reply = json.loads(known.run("mcp", stdin=message.encode() + b"\n").stdout)
    reading, count, venue, work = reply["result"]["content"][0]["text"].splitlines()
    assert (reading, count) == ("venue 'Oakland' is taken for SP (1 record)", "1 of 1 venue")
    assert venue == "conf/sp · SP · 1 record · 2020"
    assert work.startswith("  r7 · ")
