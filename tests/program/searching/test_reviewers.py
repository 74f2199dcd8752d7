"""Ranking reviewers for submissions."""

import csv
import io
import json
import re
import subprocess
import sys
from urllib.parse import urlencode

import pytest
from driver import PROGRAM, ROOT, Citedex
from jsonschema import Draft202012Validator
from test_pdf import make_pdf

WORKS = [
    ("Sieves25", "Graph Sieves for Sparse Networks", 2025, ["Wen Tarn", "Ada Fenn"]),
    ("Sieves23", "Streaming Graph Sieves", 2023, ["Wen Tarn"]),
    ("Cuts24", "Sparse Cuts in Road Networks", 2024, ["Odo Plaum"]),
    ("Moss10", "Moss Growth after Frost", 2010, ["Ilka Brask", "Ada Fenn"]),
    ("Peat24", "Peat and Moss in Cold Bogs", 2024, ["Ilka Brask"]),
    ("Tides24", "Tide Tables", 2024, ["Li Mo 0001"]),
    ("Reeds24", "Reed Locks", 2024, ["Li Mo 0002", "Odo Plaum"]),
    ("Bogs22", "Draining Bogs", 2022, ["Nils Sondervik"]),
]
DBLP = "".join(
    f'<article key="journals/toy/{key}">{"".join(f"<author>{name}</author>" for name in names)}'
    f"<title>{title}.</title><year>{year}</year><journal>Toy J.</journal></article>\n"
    for key, title, year, names in WORKS
)
HOME = (
    '<www key="homepages/1/1"><author>Nils Sondervik</author><title>Home Page</title>'
    '<note type="affiliation">Marsh Institute, Norway</note></www>'
)
PAPERS = """ID,Title,Authors,Abstract
12,Faster Sieves for Graphs,"Ada Fenn (Marsh Institute, Oslo)",We sieve sparse graphs in one pass.
15,How Moss Survives,Li Mo (Fenland University); Una Vex (None),Moss grows in peat despite frost.
"""
COMMITTEE = """first,last,email,affiliation
Wen,Tarn,wen@example.org,Heath College
Odo,Plaum,odo@example.org,None
Ilka,Brask,ilka@example.org,"Dept. of Botany, Fenland University"
Nils,Sondervik,nils@example.org,
"""
ASK = ["reviewers", "papers.csv", "--committee", "pc.csv"]


@pytest.fixture(scope="module")
def chair(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("chair"))
    program.run("index", program.write("dblp.xml", f"<dblp>\n{DBLP}{HOME}</dblp>"))
    program.write("papers.csv", PAPERS)
    program.write("pc.csv", COMMITTEE)
    return program


def conflicts(submission):
    everyone = submission["reviewers"] + submission.get("more_conflicts", [])
    return {(one["name"], why["reason"], why["author"]) for one in everyone for why in one["conflicts"]}


def test_the_expert_comes_first_with_the_papers_that_show_it(chair):
    sieves, moss = chair.json(*ASK)["submissions"]
    assert (sieves["id"], moss["id"]) == ("12", "15")
    assert [one["name"] for one in sieves["reviewers"]][:2] == ["Wen Tarn", "Odo Plaum"]
    assert set(sieves["reviewers"][0]["papers"]) == {"journals/toy/Sieves25", "journals/toy/Sieves23"}
    assert [one["name"] for one in moss["reviewers"]][:2] == ["Ilka Brask", "Nils Sondervik"]
    # No word of the submission is in his titles, but the works nearest to it speak of bogs.
    assert moss["reviewers"][1]["papers"] == ["journals/toy/Bogs22"]
    assert (moss["reviewers"][-1]["score"], moss["reviewers"][-1]["papers"]) == (0, [])


@pytest.mark.parametrize("limit", [0, 1])
def test_conflicts_are_found_past_the_limit_too(chair, limit):
    sieves, moss = chair.json(*ASK, "--limit", limit)["submissions"]
    assert len(sieves["reviewers"]) == (limit or 4)
    assert conflicts(sieves) == {
        ("Wen Tarn", "joint paper", "Ada Fenn"),
        ("Nils Sondervik", "affiliation", "Ada Fenn"),
    }
    assert conflicts(moss) == {("Odo Plaum", "joint paper", "Li Mo"), ("Ilka Brask", "affiliation", "Li Mo")}


def test_an_old_joint_paper_counts_on_request(chair):
    sieves, _ = chair.json(*ASK, "--conflict-years", 0)["submissions"]
    assert ("Ilka Brask", "joint paper", "Ada Fenn") in conflicts(sieves)


def test_a_doubtful_line_is_kept_and_reported(chair):
    arguments = [
        "reviewers",
        "papers.csv",
        "--committee",
        chair.write("odd.txt", "Li Mo\nUna Vex\nLi Mo 0001\n"),
    ]
    reply = chair.json(*arguments)
    assert [line["status"] for line in reply["people"]] == ["ambiguous", "unknown", "found"]
    members = sorted(reply["submissions"][1]["reviewers"], key=lambda one: one["line"])
    assert [one["id"] == "" for one in members] == [True, True, False]
    assert [[why["reason"] for why in one["conflicts"]] for one in members] == [["author"]] * 3
    for form in ("text", "csv"):
        assert re.findall(r"line (\d)", chair.run(*arguments, "--format", form).stderr) == ["1", "2"]


def test_without_a_committee_people_are_proposed(chair):
    sieves, moss = chair.json("reviewers", "papers.csv", "--limit", 2)["submissions"]
    assert [one["name"] for one in sieves["reviewers"]] == ["Wen Tarn", "Ada Fenn"]
    assert ("Ada Fenn", "author", "Ada Fenn") in conflicts(sieves)
    assert moss["reviewers"][0]["name"] == "Ilka Brask"


def test_a_blind_submission_is_told_and_its_preprint_shows_its_authors(chair):
    rows = "title,abstract\nSparse Cuts in Road Networks,Cuts.\nZither Tuning,Zithers.\n"
    reply = chair.json("reviewers", chair.write("blind.csv", rows), "--committee", "pc.csv")
    assert conflicts(reply["submissions"][0]) == {("Odo Plaum", "author", "Odo Plaum")}
    assert reply["hints"] == [
        "no authors are given, so conflicts may be missed: submission-1, submission-2",
        "nobody has written on the subject: submission-2",
    ]


def test_hotcrp_s_json_and_pdfs_keep_their_numbers(chair):
    author = {"first": "Wen", "last": "Tarn", "affiliation": "Marsh Institute"}
    paper = {"pid": 7, "title": "Moss", "abstract": "Peat.", "authors": [author]}
    body = (
        r"\title{Sieves for Graphs}\author{Ada Fenn}\maketitle " + "We sieve sparse graphs in one pass. " * 40
    )
    make_pdf(chair.folder / "toy25-paper31.pdf", body)
    inputs = [chair.write("data.json", json.dumps([paper])), "toy25-paper31.pdf"]
    moss, sieves = chair.json("reviewers", *inputs, "--committee", "pc.csv")["submissions"]
    assert moss["id"] == "7"
    assert conflicts(moss) == {
        ("Wen Tarn", "author", "Wen Tarn"),
        ("Nils Sondervik", "affiliation", "Wen Tarn"),
    }
    assert (sieves["id"], sieves["reviewers"][0]["name"]) == ("31", "Wen Tarn")


def test_the_sheet_is_a_bulk_assignment(chair):
    text = chair.run(*ASK, "--format", "csv").stdout
    assert text.startswith("paper,action,email,name,preference,")
    rows = {(row["paper"], row["email"]): row for row in csv.DictReader(io.StringIO(text))}
    assert len(rows) == 8
    assert (rows["12", "wen@example.org"]["action"], rows["12", "wen@example.org"]["preference"]) == (
        "conflict",
        "",
    )
    assert rows["12", "odo@example.org"]["action"] == "preference"
    assert int(rows["12", "odo@example.org"]["preference"]) > int(rows["15", "wen@example.org"]["preference"])


def test_nothing_is_written(chair):
    def files():
        return {path: path.read_bytes() for path in chair.folder.rglob("*") if path.is_file()}

    before = files()
    chair.run(*ASK, env={"TMPDIR": str(chair.folder)})
    assert files() == before


def test_http_takes_content_and_never_a_path(chair, serve):
    server = serve(chair)

    def post(body, **parameters):
        return server.request("POST", "/api/reviewers?" + urlencode(parameters), body.encode())

    reply = post(PAPERS, committee=COMMITTEE, limit=1).json()
    assert reply == chair.json(*ASK, "--limit", 1)
    components = server.get("/api/openapi.json").json()["components"]
    Draft202012Validator({"$ref": "#/components/schemas/Review", "components": components}).validate(reply)
    assert post(PAPERS, committee=COMMITTEE, format="csv").text == chair.run(*ASK, "--format", "csv").stdout
    assert post(str(chair.folder / "papers.csv")).status == 400
    assert [line["status"] for line in post(PAPERS, committee="pc.csv").json()["people"]] == ["unknown"]
    assert post("title,abstract\n" + "Moss Again,Peat.\n" * 501).status == 413
    assert server.get("/api/reviewers").headers["Allow"] == "POST"


def post_form(server, parts, ending=b"--edge--\r\n"):
    body = b"".join(
        f'--edge\r\nContent-Disposition: form-data; name="{name}"; filename="{file}"\r\n\r\n'.encode()
        + content
        + b"\r\n"
        for name, file, content in parts
    )
    kind = {"Content-Type": "multipart/form-data; boundary=edge"}
    return server.request("POST", "/api/reviewers", body + ending, kind)


def test_http_takes_a_form_with_several_files_and_a_long_committee(chair, serve):
    make_pdf(chair.folder / "a;b-paper7.pdf", r"\title{Tides in Reed Beds}\maketitle Tides move reeds.")
    pdf = (chair.folder / "a;b-paper7.pdf").read_bytes()
    long = COMMITTEE + "".join(f"Una,Vex{n},{'u' * 150}@example.org,\n" for n in range(496))
    assert len(long) > 64 << 10
    chair.write("long.csv", long)
    parts = [("submissions", "papers.csv", PAPERS.encode()), ("submissions", "a;b-paper7.pdf", pdf)]
    reply = post_form(serve(chair), [*parts, ("committee", "", long.encode())]).json()
    assert reply == chair.json("reviewers", "papers.csv", "a;b-paper7.pdf", "--committee", "long.csv")
    assert [one["id"] for one in reply["submissions"]] == ["12", "15", "7"]
    assert len(reply["people"]) == 500
    assert {"id": "journals/toy/Sieves23", "title": "Streaming Graph Sieves", "year": 2023} in reply["works"]


def test_http_names_the_fault_of_a_form(chair, serve):
    server = serve(chair)
    papers = ("submissions", "papers.csv", PAPERS.encode())
    for parts, cause in [
        ([], "no part 'submissions'"),
        ([papers, ("comittee", "", b"Wen Tarn")], "'comittee'"),
        ([papers, ("submissions", "notes.txt", b"Hello")], "notes.txt"),
    ]:
        reply = post_form(server, parts)
        assert reply.status == 400
        assert cause in reply.json()["error"]
    assert "last boundary" in post_form(server, [papers], ending=b"").json()["error"]
    assert post_form(server, [("submissions", "", b"x" * (3 << 20))]).status == 413


def test_mcp_answers_in_lines(chair):
    call = {"name": "reviewers", "arguments": {"submissions": PAPERS, "committee": COMMITTEE, "limit": 1}}
    message = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
    reply = json.loads(chair.run("mcp", stdin=message.encode() + b"\n").stdout)
    lines = reply["result"]["content"][0]["text"].splitlines()
    assert lines[0] == "12 · Faster Sieves for Graphs"
    assert re.search("Wen Tarn.*CONFLICT: joint paper with Ada Fenn", lines[1])


def test_the_benchmark_runs(chair):
    command = [sys.executable, ROOT / "bench/reviewers", chair.folder / "index", "--program", PROGRAM]
    text = subprocess.check_output([*command, "--submissions", "4", "--members", "3"], text=True)
    assert text.startswith("4 submissions, 12 pairs: ")


@pytest.mark.parametrize(
    "table",
    [
        "#,track #,title,authors,abstract\n9,1,Moss Again,Odo Plaum and Una Vex,Peat.\n",
        "Paper ID\tPaper Title\tAbstract\tAuthors\n9\tMoss Again\tPeat.\tOdo Plaum (Fen)*; Una Vex\n",
    ],
    ids=["EasyChair", "CMT"],
)
def test_other_systems_keep_their_numbers_and_authors(chair, table):
    (paper,) = chair.json("reviewers", chair.write("other.csv", table), "--committee", "pc.csv")[
        "submissions"
    ]
    assert (paper["id"], conflicts(paper)) == ("9", {("Odo Plaum", "author", "Odo Plaum")})


@pytest.mark.parametrize(
    ("theirs", "ours", "is_shared"),
    [
        ("University of California, Davis", "University of California, Irvine, USA", False),
        ("University of California, Davis", "University of California at Davis", True),
        ("University of California, Davis", "UC Davis", True),
        ("University of California, San Diego", "University of California, La Jolla", True),
        ("University of California, San Diego", "UCSD", True),
        ("University of Texas, Austin", "The University of Texas at Dallas", False),
        ("Marsh Institute of Botany", "MIB", True),
        ("Botany Department, Heath College", "Botany Department, Fenland University", False),
        ("Botany Department, Heath College", "Heath College, Ely", True),
        ("UCSD and Google", "Google Research", True),
        ("Google", "UCSD and Google", True),
        ("Heath College; Google", "Dept. of Botany, UCSD & Google", True),
        ("Marsh Institute of Botany and Google", "MIB", True),
        ("Fen Institute of Science and Technology", "Moor University of Science and Technology", False),
        ("Dept. of Botany and Zoology, Heath College", "School of Ecology and Zoology, Fen College", False),
    ],
)
def test_what_is_one_institution(chair, theirs, ours, is_shared):
    papers = chair.write("one.csv", f'id,title,authors\n1,Moss Again,"Una Vex ({theirs})"\n')
    reply = chair.json("reviewers", papers, "--committee", chair.write("one.txt", f"Wen Tarn ({ours})\n"))
    assert conflicts(reply["submissions"][0]) == (
        {("Wen Tarn", "affiliation", "Una Vex")} if is_shared else set()
    )


@pytest.mark.parametrize("names", ["first,last", "given_name,family_name"])
def test_hotcrp_s_list_of_authors_has_a_row_for_each(chair, names):
    authors = chair.write(
        "authors.csv",
        f"paper,title,{names},email,affiliation,iscontact\n"
        "12,Faster Sieves for Graphs,Una,Vex,una@example.org,Fenland University,yes\n"
        "12,Faster Sieves for Graphs,Ada,Fenn,ada@example.org,,no\n"
        "15,How Moss Survives,Odo,Plaum,odo@example.org,None,yes\n",
    )
    expected = {
        "12": {("Ilka Brask", "affiliation", "Una Vex"), ("Wen Tarn", "joint paper", "Ada Fenn")},
        "15": {("Odo Plaum", "author", "Odo Plaum")},
    }
    abstracts = chair.write("abstracts.csv", "ID,Title,Abstract\n15,How Moss Survives,Graph sieves.\n")
    for files, knows_sieves in ([authors], False), ([authors, abstracts], True):
        papers = chair.json("reviewers", *files, "--committee", "pc.csv")["submissions"]
        assert [(paper["id"], conflicts(paper)) for paper in papers] == list(expected.items())
        scores = {one["name"]: one["score"] for one in papers[1]["reviewers"]}
        assert (scores["Wen Tarn"] > 0) == knows_sieves


def test_a_submission_needs_no_year(chair):
    def notes(table):
        return chair.run("reviewers", chair.write("notes.csv", table), "--committee", "pc.csv").stderr

    assert notes("ID,Title,Authors,Status\n1,Moss Again,Una Vex,Submitted\n") == ""
    assert "most records have no authors, and these columns were not understood: 'Verfasser'" in notes(
        "ID,Title,Verfasser\n1,Moss Again,Una Vex\n"
    )
