"""Private things stay private: from other users, from clients with no token, and from what is passed on."""

import json
import re
import shutil
import stat
import subprocess
from urllib.parse import quote

import pytest
from driver import Citedex, work
from test_pdf import FILLER, FRONT, KNOWN, REFERENCES, TITLE, make_pdf, numbered, sieves
from test_shards import ShardServer, shard_files

REMARK = "cite only to please the referee"
DRAFT = "Quokkas Counting Herons under Review"
SCREENED = {
    "screened.csv": f"Title,Authors,Year,Journal,Notes\nMapping Newts,Ida Mere,2011,Pond Letters,{REMARK}\n",
    "screened.ris": "TY  - JOUR\nTI  - Weighing Toads\nAU  - Mere, Ida\nPY  - 2012\nJO  - Pond Letters\n"
    f"N1  - {REMARK}\nUR  - file:///home/ida/toads.pdf\nER  - \n",
    "mine.bib": "@article{frogs, title={Timing Frogs}, author={Ida Mere}, year=2013, journal={Pond Letters},"
    f" note={{To appear}}, annote={{{REMARK}}}, file={{/home/ida/frogs.pdf}},"
    r" howpublished={\url{file:///home/ida/frogs.pdf}}}",
}
DUMP = """<dblp><article key="journals/toy/Eels14"><author>Ida Mere</author><title>Ringing Eels.</title>
<year>2014</year><journal>Pond Letters</journal><note>Second printing</note></article></dblp>"""
SECRETS = ["quokka", "ablation", "zanzibar", "referee", "to appear", "/home/ida", "draft.pdf", "screened."]
FACETS = "facet=year,venue,author,type,keyword,track,source&facet-limit=0"
QUERIES = ["", "herons", "sieves", "reeds", "-reeds", "ablation", 'text:"ablation study"', "abl*", "ablatoin"]
QUERIES += ["quokkas OR herons", "author:Zanzibar", "source:draft.pdf", "source:screened.csv", "cites:c0"]
TARGETS = [
    *(f"/api/search?q={quote(query)}&explain=true&limit=0&{FACETS}" for query in QUERIES),
    *(f"/api/search?format={name}&full-paths=true" for name in ["jsonl", "bibtex", "ris", "csl", "csv"]),
    *(f"/api/suggest?q={start}" for start in ["abl", "quok", "zan", "wen", "sieves+abl", "count"]),
    *(f"/api/{way}?id={key}" for way in ["show", "cited-by", "refs", "related"] for key in ["c0", "s20"]),
    *(f"/api/author?q={name}" for name in ["Zanzibar", "Zanzibat", "Tarn", "Kuhnast", "Mere"]),
    *(f"/api/cite?q={quote(title)}" for title in [DRAFT, TITLE, "Timing Frogs", "Mapping Newts"]),
    *(f"/search/{kind}/api?q={start}" for kind in ["publ", "author"] for start in ["abl", "zan", "her"]),
    "/search/publ/api?q=mere&format=bib",
    "/api/venue?q=Journal+of+Wetland+Computing",
    "/api/info",
]


def modes(folder):
    """The permissions that occur in it, and its own."""
    return {stat.S_IMODE(path.stat().st_mode) for path in [folder, *folder.rglob("*")]}


def index_own_files(program, *more):
    files = [program.write(name, text) for name, text in (SCREENED | {"dblp.xml": DUMP}).items()]
    program.run("index", program.write_records("known.jsonl", [*KNOWN, sieves("s20")]), *files, *more)
    return program


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    """One that joins a record, and one that is a record of its own."""
    folder = tmp_path_factory.mktemp("papers")
    back = FILLER + "We offer an ablation study. " + numbered(REFERENCES[:3])
    make_pdf(folder / "paper.pdf", FRONT + back)
    front = rf"\title{{{DRAFT}}}\author{{Ines Zanzibar \and Wen Tarn}}\date{{}}\maketitle "
    make_pdf(folder / "draft.pdf", front + back)
    return folder


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return index_own_files(Citedex(tmp_path_factory.mktemp("own")))


def visit(serve, program, *options):
    server = serve(program, *options)
    server.token = None
    return server


def replies(server):
    """Without what differs between two indexes of the same records."""
    responses = {target: server.get(target) for target in TARGETS}
    listed = f"[1] Ines Zanzibar, Wen Tarn. {DRAFT}. 2020.\n[2] Ida Mere. Mapping Newts. Pond Letters, 2011."
    responses["check"] = server.request("POST", "/api/check?fix=true", listed)
    incidental = rf':{server.port}|<time .*?</time>|"(generation|bytes)":\d+|hit score="\d+" id="\d+"|URL#\d+'
    return {key: (reply.status, re.sub(incidental, "", reply.text)) for key, reply in responses.items()}


@pytest.mark.parametrize("exists", [False, True])
def test_a_new_index_is_private_and_stays_so(citedex, exists):
    index = citedex.folder / "index"
    if exists:
        index.mkdir(mode=0o755)
    for key in "ab":
        citedex.run("index", citedex.write_records(f"{key}.jsonl", [sieves(key)]), umask=0o022)
        assert modes(index) == {0o700, 0o600}


@pytest.mark.parametrize("change", [["index", "b.jsonl"], ["index", "--replace", "b.jsonl"], ["rebuild"]])
def test_a_shared_index_stays_shared(citedex, change):
    citedex.index_records(KNOWN)
    citedex.write_records("b.jsonl", [sieves("b")])
    subprocess.run(["chmod", "-R", "g+rX", citedex.folder / "index"], check=True)
    citedex.run(*change, umask=0o077)
    assert modes(citedex.folder / "index") == {0o750, 0o640}


@pytest.mark.parametrize("options", [[], ["--shards", 2]], ids=["whole", "sharded"])
def test_the_public_sees_the_index_as_if_it_had_no_pdfs(tmp_path, papers, serve, options):
    (tmp_path / "a").mkdir()
    (tmp_path / "b").mkdir()
    without = index_own_files(Citedex(tmp_path / "a"), *options)
    library = index_own_files(Citedex(tmp_path / "b"), papers, *options)
    server = visit(serve, library)
    assert replies(server) == replies(visit(serve, without))
    for program in [without, library]:
        program.index_records([work("later", "Herons in Later Sieves", "Wen Tarn", 2024, "c0", "s20")])
    seen = replies(server)
    assert seen == replies(visit(serve, without))
    for target, (_, text) in seen.items():
        # A reply may repeat what was asked.
        asked = target.lower() + (DRAFT + "Zanzibar").lower() * (target == "check")
        assert [
            word for word in [*SECRETS, str(tmp_path)] if word in text.lower() and word not in asked
        ] == []

    server.token = server.announcement["token"]
    found = server.get("/api/search?q=ablation").json()["hits"]
    assert {hit["title"] for hit in found} == {TITLE, DRAFT}
    assert all("ablation study" in hit["snippets"][0]["text"] for hit in found)
    assert server.get("/api/show?id=c0").json()["cited_by"] == 3


def test_a_paper_is_not_handed_out_or_admitted_to(citedex, papers, serve):
    citedex.run("index", papers)
    (draft,) = citedex.ids("quokkas")
    server = visit(serve, citedex, "--full-text")
    assert server.get("/api/search").json()["total"] == 0
    assert server.get(f"/api/show?id={draft}").status == 404
    for route in ["text", "pdf"]:
        refusal = server.get(f"/api/{route}?id={draft}")
        assert (refusal.status, refusal.text) == (403, server.get(f"/api/{route}?id=absent").text)
    unknown = server.get(f"/api/show?id={draft}").text
    citedex.run("remove", draft)
    assert server.get(f"/api/show?id={draft}").text == unknown


def test_other_records_stay_open_with_dblps_own_notes(own, serve):
    server = visit(serve, own)
    assert server.get("/api/search").json()["total"] == own.json("info")["records"]
    assert server.get("/api/show?id=journals/toy/Eels14").json()["note"] == "Second printing"
    counts = server.get("/api/search?facet=source").json()["facets"]["source"]
    assert {count["value"] for count in counts} == {"jsonl-1", "csv-2", "ris-3", "bibtex-4", "dblp-xml-5"}
    for count in counts:
        assert server.get(f"/api/search?source={count['value']}").json()["total"] == count["count"]


def test_only_the_owner_is_told_a_cause_that_names_a_path(citedex, serve):
    citedex.run("index", "--shards", 1, citedex.write_records("known.jsonl", KNOWN))
    outdated = ShardServer(shutil.copy(*shard_files(citedex), citedex.folder))
    try:
        citedex.run("index", "--replace", "--shards", 1, "known.jsonl")
        citedex.write("shards.txt", f"index {citedex.folder}/index\nremote {outdated.address}\n")
        server = serve(citedex, "--index", "shards.txt")
        for token, is_told in [(server.token, True), (None, False)]:
            server.token = token
            failure = server.get("/api/search?q=herons")
            assert (failure.status, str(citedex.folder) in failure.text) == (503, is_told)
    finally:
        outdated.kill()


def test_a_later_pipe_does_not_open_the_remarks_of_an_earlier_one(citedex, serve):
    for text in [SCREENED["screened.csv"], DUMP]:
        citedex.run("index", "-", stdin=text.encode())
    assert REMARK in citedex.run("search", "--format", "jsonl").stdout
    assert REMARK not in visit(serve, citedex).get("/api/search").text
    assert REMARK not in citedex.run("cite", "Mapping Newts").stdout


def test_the_token_is_new_unless_it_is_given(citedex, serve):
    citedex.index_records(KNOWN)
    first, second = serve(citedex), serve(citedex)
    assert first.token != second.token
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", first.url)
    assert first.announcement["owner_url"] == f"{first.url}?token={first.token}"
    citedex.env["CITEDEX_TOKEN"] = "inherited"
    assert serve(citedex).token == "inherited"
    given = serve(citedex, "--token", "a&b")
    assert given.announcement["owner_url"].endswith("?token=a%26b")
    assert "records.jsonl" in given.get("/api/info").text
    for wrong in ["inherited", "a&", "a&ba&b"]:
        given.token = wrong
        refusal = given.get("/api/info")
        assert (refusal.status, refusal.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert "no space" in citedex.run("serve", "--port", 0, "--token", "a b", status=2).stderr


def test_a_citation_has_no_remark_or_path(own, serve):
    titles = ["Mapping Newts", "Weighing Toads", "Timing Frogs"]
    calls = [
        {"jsonrpc": "2.0", "id": n, "method": "tools/call"}
        | {"params": {"name": "cite", "arguments": {"query": title}}}
        for n, title in enumerate(titles)
    ]
    listed = "".join(f"[{n}] Ida Mere. {one}. Pond Letters, 201{n}.\n" for n, one in enumerate(titles, 1))
    own.run("check", own.write("listed.txt", listed), "--fix", "listed.bib", status=3)
    fixed = (own.folder / "listed.bib").read_text()
    assert [word in fixed for word in ["Newts", REMARK, "/home/ida"]] == [True, False, False], fixed
    server = serve(own)
    for text in [
        own.run("cite", *titles).stdout,
        server.get("/api/cite?" + "&".join(f"q={quote(title)}" for title in titles)).text,
        server.get("/search/publ/api?q=mere&format=bib").text,
        own.run("mcp", stdin="".join(json.dumps(call) + "\n" for call in calls).encode()).stdout,
    ]:
        assert [word in text for word in ["Newts", "Toads", "To appear"]] == [True] * 3, text
        assert [word in text for word in [REMARK, "/home/ida"]] == [False] * 2, text


def test_fixing_a_screened_file_keeps_its_remarks_where_latex_prints_none(own):
    unknown = SCREENED["screened.ris"].replace("Weighing Toads", "Nowhere to Be Found")
    own.run("check", own.write("unknown.ris", unknown), "--fix", "unknown.bib", status=3)
    fixed = (own.folder / "unknown.bib").read_text()
    assert re.findall(rf"(\w+) += {{{REMARK}}}", fixed) == ["annote"]


@pytest.mark.parametrize("name", ["jsonl", "csv", "bibtex", "ris", "csl"])
def test_an_export_keeps_remarks_but_not_folders(own, serve, name):
    for text in [
        own.run("search", "newts", "--format", name).stdout,
        serve(own).get(f"/api/search?q=newts&format={name}").text,
    ]:
        assert REMARK in text
        assert str(own.folder) not in text


def test_an_export_has_whole_paths_on_request(own, serve):
    server = serve(own)
    whole = [str(own.folder / "mine.bib")]
    for command in [["show", "frogs"], ["search", "frogs"], ["author", "Ida Mere", "--year", 2013]]:
        assert json.loads(own.run(*command, "--format", "jsonl").stdout)["sources"] == ["mine.bib"]
        assert json.loads(own.run(*command, "--format", "jsonl", "--full-paths").stdout)["sources"] == whole
    for target in ["/api/show?id=frogs", "/api/search?q=frogs"]:
        assert server.get(f"{target}&format=jsonl&full-paths=true").json()["sources"] == whole
