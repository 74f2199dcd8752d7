"""The author's loop: cite, check a LaTeX document, fix its bibliography, and compile it."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from driver import PROGRAM, ROOT, skip_unless_installed, work

WORKS = [
    work("kelp", "Kelp Heaps Revisited", "Nils Søndervik", 2018, pages="1-9"),
    work("kelp2", "The Kelp of Dvořil & 100% of C#", "Nils Søndervik", 2018),
    work("ladders", "Folding Ladders without Locks", "Odo van Plaum", 2023, volume="4"),
    work(
        "draft",
        "Folding Ladders without Locks",
        "Odo van Plaum",
        2022,
        venue="CoRR",
        doi="10.48550/arxiv.2201.00001",
    ),
]
DRAFT = """@article{mine, title={Folding Ladders without Locks}, author={van Plaum, Odo},
  journal={arXiv preprint arXiv:2201.00001}, year={2022}, keywords={read}}
"""


@pytest.fixture
def known(citedex):
    citedex.index_records(WORKS)
    return citedex


def text_of(known, name):
    return (known.folder / name).read_text()


@pytest.mark.parametrize(
    "query", ["kelp", "10.5555/KELP", "kelp heaps revisited", "sondervik heaps", "sondervik2018heaps"]
)
def test_cite_gives_the_one_work_that_is_meant(known, query):
    entry = known.run("cite", query).stdout
    assert entry.startswith("@article{sondervik2018kelp,\n")
    assert "10.5555/kelp}" in entry
    assert "citedex" not in entry


@pytest.mark.parametrize(
    ("query", "candidates"), [("sondervik kelp", 2), ("heaps", 1), ("kelp hepas", 1), ("10.5555/no", 0)]
)
def test_cite_writes_nothing_when_unsure(known, query, candidates):
    done = known.run("cite", "ladders", query, "--append", "refs.bib", status=1)
    assert done.stderr.count(" may be ") == candidates
    assert not (known.folder / "refs.bib").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_append_neither_duplicates_nor_clashes(known, encoding):
    start = (DRAFT + "@misc{Sondervik2018Kelp, title={Another Work}}").replace("\n", "\r\n")
    known.write("refs.bib", start.encode(encoding))
    for _ in range(2):
        keys = known.run(
            "cite", "kelp", "ladders", "kelp2", "10.5555/kelp", "--append", "refs.bib"
        ).stdout.split()
        assert keys == [
            "sondervik2018kelpb",
            "vanplaum2023folding",
            "sondervik2018kelpc",
            "sondervik2018kelpb",
        ]
        now = (known.folder / "refs.bib").read_bytes().decode(encoding)
        assert now.startswith(start + "\r\n\r\n@article{sondervik2018kelpb,\r\n")
        assert now.count("@") == 5


def test_a_document_is_followed_to_its_citations_and_entries(known):
    (known.folder / "parts").mkdir()
    known.write(
        "parts/one.tex",
        r"\citep[see][p.~{]}3]{a, nowhere} \textcites{b}[5]{gone} \input{paper} \verb|\cite{shown}|",
    )
    known.write(
        "paper.tex",
        "\\newcommand{\\c}[1]{\\cite{#1}} 100\\% \\input{parts/one} % \\cite{old}\n"
        "\\bibliography{names,refs,absent}",
    )
    known.write("names.bib", '@string{toy = "Toy Journal"}')
    entry = "@article{%s, title={Kelp Heaps Revisited}, author={N. Sondervik}, journal=toy, year=2018}\n"
    known.write("refs.bib", entry % "a" + entry % "b" + entry % "spare")
    reply = known.json("check", "paper.tex", status=3)
    assert (reply["missing"], reply["unused"]) == (["nowhere", "gone"], ["spare"])
    assert [(one["key"], one["status"], one["file"], one["line"]) for one in reply["entries"]] == [
        ("a", "ok", "refs.bib", 1),
        ("b", "ok", "refs.bib", 2),
    ]
    (problem,) = known.json("check", "paper.tex", "--problems", status=3)["entries"]
    assert (problem["key"], problem["duplicate_of"]) == ("b", "a")
    assert "is the input" in known.run("check", "paper.tex", "--fix", "refs.bib", status=2).stderr


def test_published_keeps_the_key_and_the_users_own_fields(known):
    known.run("check", known.write("refs.bib", DRAFT), "--fix", "out.bib", "--published", status=3)
    assert "keywords={read}" in text_of(known, "out.bib")
    (entry,) = known.json("check", "out.bib")["entries"]
    assert (entry["key"], entry["match"]["id"]) == ("mine", "ladders")


def test_complete_only_adds(known):
    given = "@article{k,\n  title = {Kelp heaps revisited},\n  author = {N. Sondervik},\n  year = 2018\n}\n"
    known.run("check", known.write("refs.bib", given), "--fix", "out.bib", "--complete")
    added = ",\n  journal = {Toy Journal},\n  pages = {1--9},\n  doi = {10.5555/kelp}\n}"
    assert text_of(known, "out.bib") == given.replace("\n}", added)


@pytest.mark.parametrize(
    ("tool", "preamble", "end"),
    [
        ("bibtex", "", r"\bibliographystyle{plain}\bibliography{out}"),
        ("biber", r"\usepackage{biblatex}\addbibresource{out.bib}", r"\printbibliography"),
    ],
)
def test_a_paper_compiles_with_the_results(known, tool, preamble, end):
    skip_unless_installed(shutil.which("pdflatex") and shutil.which(tool), f"pdflatex with {tool}")
    known.write("refs.bib", DRAFT)
    keys = ",".join(known.run("cite", "kelp", "kelp2", "ladders", "--append", "refs.bib").stdout.split())
    known.run("check", "refs.bib", "--fix", "out.bib", "--complete", "--published", status=3)
    known.write(
        "paper.tex",
        rf"\documentclass{{article}}{preamble}\begin{{document}}\cite{{{keys}}}{end}\end{{document}}",
    )
    latex = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper"]
    for command in latex, [tool, "paper"], latex, latex:
        done = subprocess.run(command, cwd=known.folder, capture_output=True, text=True, errors="replace")
        assert done.returncode == 0, done.stdout
    assert "undefined" not in done.stdout
    for name in "paper.tex", "paper.aux", "paper.bbl":
        assert sorted(entry["match"]["id"] for entry in known.json("check", name)["entries"]) == [
            "kelp",
            "kelp2",
            "ladders",
        ]


def test_the_manuals_recipe_for_citation_styles(sample, tmp_path):
    recipe = re.search(
        r"```sh\n(styles=(\S+).*?)```", (ROOT / "docs/guides/find-a-paper.md").read_text(), re.DOTALL
    )
    skip_unless_installed(
        shutil.which("pandoc") and Path(recipe[2]).exists(), "pandoc with the styles of CSL"
    )
    env = sample.env | {"PATH": f"{PROGRAM.parent}:/usr/bin:/bin", "LC_ALL": "C.UTF-8"}
    printed = subprocess.check_output(["bash", "-ec", recipe[1]], cwd=tmp_path, env=env, text=True)
    for part in ["Nisa, I., Wang, M.", "[1] ", "G. Shobaki", 'class="csl-entry"']:
        assert part in printed


def test_the_server_cites_and_fixes(known, serve):
    server = serve(known)
    sure, unsure = server.get("/api/cite?q=kelp&q=sondervik+kelp").json()["citations"]
    assert sure["bibtex"] == known.run("cite", "kelp").stdout
    assert ("match" in unsure, len(unsure["candidates"])) == (False, 2)
    assert "10.5555/ladders" in server.request("POST", "/api/check?published=true", DRAFT).json()["fixed"]
    kelp = "@article{k, title={Kelp heaps revisited}, author={N. Sondervik}, year=2018}"
    fixed = server.request("POST", "/api/check?only=doi", kelp).json()["fixed"]
    assert fixed == kelp[:-1] + ", doi = {10.5555/kelp}}"


def test_mcp_answers_a_bad_message_and_goes_on(known):
    old = '{"_meta": {"io.modelcontextprotocol/protocolVersion": "1999-01-01"}}'
    lines = [
        "{",
        "[]",
        '{"method": "notifications/initialized"}',
        '{"id": "a", "method": "guess"}',
        f'{{"id": 2, "method": "tools/list", "params": {old}}}',
        '{"id": 3, "method": "ping"}',
    ]
    replies = map(json.loads, known.run("mcp", stdin="\n".join(lines).encode()).stdout.splitlines())
    assert [(reply.get("id", "none"), reply.get("error", {}).get("code")) for reply in replies] == [
        ("none", -32700),
        ("none", -32600),
        ("a", -32601),
        (2, -32022),
        (3, None),
    ]
