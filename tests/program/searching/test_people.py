"""Names of people as they are typed, one by one and in lists."""

import csv
import io
import json
from urllib.parse import urlencode

import pytest
from driver import work

WORKS = {
    "Robert E. Plaum": 12,
    "Andrew S. Quist": 12,
    "Andy Quist": 1,
    "Hector Brask-Molin": 12,
    "Brask Molin": 1,
    "Yara LeFen": 12,
    "Le Fen Wu": 1,
    "Jian Mou": 1,
    "Jianzhong Mou": 12,
    "Wen Tarn 0001": 3,
    "Wen Tarn 0002": 2,
    "Odo van der Vögt": 2,
}
ORCID = "0000-0002-1825-0097"


@pytest.fixture
def people(citedex):
    articles = "".join(
        f'<article key="journals/toy/P{who}n{n}"><author>{name}</author><title>Moss {who} {n}.</title>'
        f"<year>{2000 + n}</year><journal>Toy</journal></article>"
        for who, (name, count) in enumerate(WORKS.items())
        for n in range(count)
    )
    entries = (
        '<www key="homepages/1/1"><author>Wen Tarn 0001</author><title>Home Page</title>'
        f"<url>https://orcid.org/{ORCID}</url></www>"
        '<www key="homepages/1/2"><author>Wen Tarn 0002</author><title>Home Page</title>'
        '<note type="affiliation">Fenland University, Ely, UK</note></www>'
    )
    citedex.run("index", citedex.write("toy.xml", f"<dblp>{articles}{entries}</dblp>"))
    return citedex


def names(readings):
    return [one["name"] for one in readings]


def verdicts(people, text):
    lines = people.json("author", "--batch", people.write("list.csv", text))["people"]
    return [(line["line"], line["status"], *names(line["taken_for"])) for line in lines]


@pytest.mark.parametrize(
    ("typed", "meant", "total"),
    [
        ("Bob Plaum", "Robert E. Plaum", 12),
        ("Andy Quist", "Andrew S. Quist", 13),
        ("Brask Molin", "Hector Brask-Molin", 13),
        ("Le Fen", "Yara LeFen", 13),
        ("Jian Mou", "Jian Mou", 1),
    ],
)
def test_every_way_of_asking_takes_a_name_alike(people, serve, typed, meant, total):
    assert people.json("author", typed)["authors"][0]["name"] == meant
    for arguments in (["--author", typed], [f'author:"{typed}"']):
        reply = people.json("search", *arguments)
        assert (reply["total"], names(reply["names"][0]["taken_for"])[0]) == (total, meant)
        assert "corrected" not in reply
    server = serve(people)
    query = urlencode({"q": typed})
    assert meant in [one["value"] for one in server.get(f"/api/suggest?{query}").json()["people"]]
    hits = server.get(f"/search/author/api?format=json&{query}").json()["result"]["hits"]["hit"]
    assert hits[0]["info"]["author"] == meant


def test_no_name_among_several_is_ignored(people):
    arguments = ["search", "--author", "Bob Plaum", "--author", "Yara LeFen", "--author", "Andrew Qiust"]
    reply = people.json(*arguments)
    assert reply["total"] == 36
    assert reply["expanded"] == [{"word": "Andrew Qiust", "to": "Andrew S. Quist"}]
    arguments.append("--exact")
    reply = people.json(*arguments)
    assert reply["total"] == 24
    assert (reply["names"][2]["taken_for"], names(reply["names"][2]["others"])[0]) == ([], "Andrew S. Quist")
    shown = people.run(*arguments).stdout
    assert "author 'Bob Plaum' is taken for Robert E. Plaum (12 records)" in shown
    assert "author 'Andrew Qiust' is not known; it may mean Andrew S. Quist" in shown


def test_each_line_of_a_list_gets_a_verdict(people):
    text = (
        f"Yara LeFen\n\nPlaum, Bob\nWen Tarn\nWen Tarn (Fenland University) <wen@example.org>\n{ORCID}\n"
        "Nobody Atall\nvan der Vögt, Odo\n# a remark\nname:Yara_LeFne\nWen Tarn, Fenland University\n"
    )
    assert verdicts(people, text) == [
        (1, "found", "Yara LeFen"),
        (3, "likely", "Robert E. Plaum"),
        (4, "ambiguous"),
        (5, "found", "Wen Tarn 0002"),
        (6, "found", "Wen Tarn 0001"),
        (7, "unknown"),
        (8, "found", "Odo van der Vögt"),
        (10, "unknown"),
        (11, "found", "Wen Tarn 0002"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "first,last,email,affiliation\nWen,Tarn,w@example.org,Fenland University\n",
        'given_name,family_name,affiliation,orcid\nWen,Tarn,"Peat Lab, Fenland University",\n',
        "Committee;;\r\nID;Name;Institution\r\n7;Tarn, Wen;Fenland\r\n;;\r\n",
        "Name\tFirst name\tAffiliation\nTarn\tWen\tFenland\n".encode("utf-16"),
        "Wen\tTarn\tFenland\n",
        "Name,dblp\nW. T.,https://dblp.org/pid/1/2.html\n",
    ],
)
def test_tables_of_people(people, text):
    assert [verdict[1:] for verdict in verdicts(people, text)] == [("found", "Wen Tarn 0002")]


def test_the_sheet_can_be_corrected_and_searched(people):
    people.write("list.txt", "Bob Plaum\nWen Tarn\n=Nobody\n")
    done = people.run("search", "--people", "list.txt", "--format", "jsonl")
    assert len(done.stdout.splitlines()) == 12
    assert "line 2 finds no records: 'Wen Tarn' is ambiguous; it may mean Wen Tarn 0001" in done.stderr
    sheet = people.run("author", "--batch", "list.txt", "--format", "csv").stdout
    rows = list(csv.reader(io.StringIO(sheet)))
    assert rows[3][1] == "'=Nobody"
    rows[2][rows[0].index("id")] = "dblp:1/1 dblp:1/2"
    corrected = io.StringIO()
    csv.writer(corrected).writerows(rows)
    reply = people.json(
        "search", "--people", people.write("list.csv", corrected.getvalue()), "--year", "2000"
    )
    assert (reply["total"], [line["status"] for line in reply["people"]]) == (
        3,
        ["found", "found", "unknown"],
    )


def test_a_list_of_nobody_is_no_licence_for_everything(people):
    assert (
        "lists nobody"
        in people.run("search", "--people", people.write("list.txt", "Name\n"), status=1).stderr
    )
    assert people.json("search", "--people", people.write("list.txt", "Nobody Atall\n"))["total"] == 0


def test_a_list_is_sent_as_text_and_never_as_a_path(people, serve):
    path = people.folder / people.write("list.txt", "Yara LeFen\nWen Tarn\n")
    server = serve(people)
    query = urlencode({"people": path.read_text()})
    assert server.get(f"/api/author-batch?{query}").json() == people.json("author", "--batch", path)
    assert server.get(f"/api/search?{query}").json()["total"] == 12
    assert "line 2" in server.get(f"/api/search?{query}&format=csv").json()["hint"]
    assert server.get("/api/search?" + urlencode({"people": path})).json()["total"] == 0

    def call(tool, **arguments):
        message = {
            "jsonrpc": "2.0",
            "id": 1,
            "method": "tools/call",
            "params": {"name": tool, "arguments": arguments},
        }
        return json.loads(people.run("mcp", stdin=json.dumps(message).encode()).stdout)["result"]["content"][
            0
        ]["text"]

    assert "line 2: 'Wen Tarn' is ambiguous" in call("author", people=path.read_text())
    assert "of 12 records" in call("search", query="moss", people=path.read_text())
    assert "0 of 0 records" in call("search", query="moss", people=str(path))


def test_a_search_for_a_name_points_to_the_profile(people):
    assert names(people.json("search", "yara lefen")["profiles"]) == ["Yara LeFen"]
    assert "citedex author name:Yara_LeFen" in people.run("search", "yara lefen").stdout
    assert "profiles" not in people.json("search", "moss lefen")


def test_a_profile_by_citations(citedex):
    citedex.index_records(
        [
            work("old", "Peat", "Odo Plaum", 2001),
            work("new", "Reeds", "Odo Plaum", 2002),
            work("c", "Fens", "Wen Tarn", 2003, "old"),
        ]
    )
    hits = citedex.json("author", "Odo Plaum", "--sort", "citations")["authors"][0]["hits"]
    assert [hit["id"] for hit in hits] == ["old", "new"]
    assert "Most cited records" in citedex.run("author", "Odo Plaum", "--sort", "citations").stdout


def byline(key, *authors):
    return work(key, f"Peat {key}", "", 2019, authors=[{"name": name} for name in authors])


def toy_dump(**bylines):
    return "<dblp>{}</dblp>".format(
        "".join(
            f'<article key="journals/toy/{key}"><author>{name}</author><author>Odo Prell</author>'
            f"<title>Reeds {key}.</title><year>2019</year><journal>Toy</journal></article>"
            for key, name in bylines.items()
        )
    )


def sizes(citedex, name):
    return [one["records"] for one in citedex.json("author", name)["authors"] if one["is_exact"]]


def test_a_lost_accent_splits_nobody_who_keeps_their_company(citedex):
    padding = [byline(f"p{n}", f"Ilka Fill{n}") for n in range(200)]
    citedex.index_records(
        [byline("a", "Mila Dravorić", "Odo Prell"), byline("b", "Wei Lü", "Odo Prell"), *padding]
    )
    later = [byline("c", "Mila Dravoric", "Odo Prell"), byline("d", "Wei Lu", "Ilse Varn")]
    citedex.run("index", citedex.write_records("later.jsonl", later))
    assert (sizes(citedex, "Mila Dravorić"), sizes(citedex, "Wei Lu")) == ([2], [1, 1])
    citedex.run("remove", "c")
    assert sizes(citedex, "Mila Dravorić") == [1]


def test_spellings_that_dblp_tells_apart_stay_apart(citedex):
    citedex.run("index", citedex.write("toy.xml", toy_dump(A="Mila Dravorić", B="Mila Dravoric")))
    assert sizes(citedex, "Mila Dravorić") == [1, 1]


def test_ukrainian_ghe_with_and_without_its_upturn(citedex):
    citedex.index_records([work("a", "Торф", "Ілько Ґалаґан", 2018)])
    assert citedex.ids("--exact", "--author", "Галаган") == ["a"]


def test_new_is_what_the_last_update_brought(citedex, serve):
    citedex.index_records([byline("own", "Ilse Varn")])
    assert "no update" in citedex.run("search", "--new", status=1).stderr
    citedex.run("update", citedex.write("dblp-2026-10-01.xml", toy_dump(A="Wen Tarn")))
    assert citedex.ids("--new") == ["journals/toy/A"]
    assert "the first" in citedex.json("search", "--new")["hints"][0]
    citedex.run(
        "update", citedex.write("dblp-2026-11-01.xml", toy_dump(A="Wen Tarn", B="Wen Tarn", C="Ilka Mou"))
    )
    for change in (
        ["info"],
        ["index", citedex.write_records("more.jsonl", [byline("more", "Wen Tarn")])],
        ["rebuild"],
    ):
        citedex.run(*change)
        assert sorted(citedex.ids("--new")) == ["journals/toy/B", "journals/toy/C"]
    assert citedex.ids("--new", "--author", "Wen Tarn") == ["journals/toy/B"]
    assert serve(citedex).get("/api/search?new=true").json()["total"] == 2
    message = {"name": "search", "arguments": {"query": "reeds", "new": True}}
    call = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": message})
    assert "2 of 2 records" in citedex.run("mcp", stdin=call.encode()).stdout


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("* Wen Tarn (Fenland University, UK)", "Wen Tarn 0002"),
        ("12. Wen Tarn, Fenland University, UK", "Wen Tarn 0002"),
        ("Wen Tarn - Fenland University, UK", "Wen Tarn 0002"),
        ("Prof. Dr. Wen Tarn: Fenland University", "Wen Tarn 0002"),
        ("Odo van der V&ouml;gt, Heath College", "Odo van der Vögt"),
        ("- LeFen, Yara", "Yara LeFen"),
    ],
)
def test_a_line_pasted_from_a_web_page(people, line, meant):
    assert verdicts(people, line + "\n") == [(1, "found", meant)]


def test_namesakes_are_told_by_campus_and_their_pool_is_nobody(citedex):
    bylines = ["Li Mo"] * 30 + ["Li Mo 0001", "Li Mo 0002", "Li Mo 0003"]
    articles = "".join(
        f'<article key="journals/toy/P{n}"><author>{name}</author><title>Moss {n}.</title></article>'
        for n, name in enumerate(bylines)
    )
    entries = "".join(
        f'<www key="homepages/1/{n}"><author>Li Mo 000{n}</author><title>Home Page</title>'
        f'<note type="affiliation">University of California, {campus}, USA</note></www>'
        for n, campus in [(1, "Davis"), (2, "Irvine")]
    )
    citedex.run("index", citedex.write("toy.xml", f"<dblp>{articles}{entries}</dblp>"))
    lines = "Li Mo , University of California - Irvine\nLi Mo\n"
    assert verdicts(citedex, lines) == [(1, "found", "Li Mo 0002"), (2, "ambiguous")]


def test_a_long_list_is_the_body_of_a_post(people, serve):
    server = serve(people)
    body = ("name,remark\nYara LeFen," + "x" * 70_000 + "\nAndrew S. Quist,\n").encode()
    assert server.request("POST", "/api/search?count=true", body).json()["total"] == 24
    lines = server.request("POST", "/api/author-batch", body).json()["people"]
    assert [names(line["taken_for"]) for line in lines] == [["Yara LeFen"], ["Andrew S. Quist"]]
    assert server.request("POST", "/api/search?people=Jian+Mou", body).status == 400
    assert server.request("POST", "/api/search", b"").status == 400
    assert server.request("PUT", "/api/search").headers["Allow"] == "GET, HEAD, POST"


def test_mcp_searches_a_list_without_a_query(people):
    call = {"name": "search", "arguments": {"people": "Yara LeFen", "count": True}}
    message = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
    reply = json.loads(people.run("mcp", stdin=message.encode() + b"\n").stdout)
    assert reply["result"]["content"][0]["text"] == "12 records"
