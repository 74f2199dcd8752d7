"""The programs that people hand an export to must accept it, whatever the records hold."""

import csv
import io
import json
import shutil
import subprocess

import pytest
from driver import TIMEOUT, Citedex, skip_unless_installed

HOSTILE = "=1+1 \\input{x} } 100% of R_2 & #3 ^^5c ~ $5 \u001b[31m @misc{a, -- α≤Ω²"
RECORDS = [
    {
        "id": "conf/toy/Plaum20",
        "type": "inproceedings",
        "title": "Sieves for the GPU",
        "authors": [{"name": "Ödön Özplaum", "homonym": "0002", "pid": "o/Oz2"}],
        "venue": "TOY",
        "year": 2020,
        "month": "May",
        "crossref": "conf/toy/2020",
    },
    {
        "id": "conf/toy/PlauM20",
        "type": "inproceedings",
        "title": "Other Sieves",
        "authors": [{"name": "Odo van der Plaum Jr."}, {"name": "Ưng Quist"}],
        "venue": "TOY",
        "year": 2020,
    },
    {
        "id": "a key, {with} %",
        "type": "article",
        "title": HOSTILE,
        "authors": [{"name": "Sieves and Sons, Inc.", "family": "Sieves and Sons, Inc."}],
        "venue": HOSTILE,
        "year": 2021,
        "doi": "10.1000/a_b}\\input{x",
        "urls": ["https://example.org/}\\input{x}%20#a"],
        "keywords": ["a, b", "c; d"],
        "extra": [{"name": "bad name}", "text": "x"}, {"name": "annote", "text": HOSTILE}],
    },
]


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("awkward"))
    program.index_records(RECORDS)
    return program


def export(program, name, file):
    return program.write(file, program.run("search", "--format", name).stdout)


def run_tool(program, *command):
    skip_unless_installed(shutil.which(command[0]), command[0])
    done = subprocess.run(command, cwd=program.folder, capture_output=True, text=True, timeout=TIMEOUT)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "warn" not in (done.stdout + done.stderr).lower()
    return done.stdout


def test_bibtex_sorts_and_labels_every_entry(awkward):
    export(awkward, "bibtex", "all.bib")
    awkward.write("paper.aux", "\\citation{*}\n\\bibstyle{alpha}\n\\bibdata{all}\n")
    run_tool(awkward, "bibtex", "paper")
    printed = (awkward.folder / "paper.bbl").read_text()
    labels = [line.split("]")[0] for line in printed.splitlines() if line.startswith("\\bibitem")]
    assert labels == ['\\bibitem[{\\"{O}}zp20', "\\bibitem[{Sie}21", "\\bibitem[vdPQ20"]
    assert "Sieves for the {GPU}" in printed
    assert "\\input" not in printed
    assert "0002" not in printed


def test_biber_takes_every_entry(awkward):
    file = export(awkward, "bibtex", "all.bib")
    run_tool(awkward, "biber", "--tool", "--output-file", "biber.bib", file)
    assert (awkward.folder / "biber.bib").read_text().count("\n  TITLE ") == len(RECORDS)


@pytest.mark.parametrize(("name", "reader"), [("bibtex", "bibtex"), ("csl", "csljson")])
def test_pandoc_reads_the_same_works(awkward, name, reader):
    file = export(awkward, name, f"all.{name}")
    items = json.loads(run_tool(awkward, "pandoc", "--from", reader, "--to", "csljson", file))
    assert sorted(item["issued"]["date-parts"][0][0] for item in items) == [2020, 2020, 2021]
    assert {"family": "Özplaum", "given": "Ödön"} in [item["author"][0] for item in items]
    assert any("100% of R_2 & #3 ^^5c ~ $5" in item["title"] for item in items)


def test_no_cell_is_a_formula(awkward):
    rows = list(csv.reader(io.StringIO(awkward.run("search", "--format", "csv").stdout)))
    assert len(rows) == len(RECORDS) + 1
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("name", ["bibtex", "ris", "csl", "csv", "jsonl"])
def test_an_export_is_indexed_again(awkward, citedex, name):
    def works(program):
        hits = program.json("search")["hits"]
        return sorted((hit["id"], hit["title"], hit.get("doi"), hit["authors"][0]["name"]) for hit in hits)

    text = awkward.run("search", "--format", name).stdout
    assert "\u001b" not in text
    citedex.run("index", citedex.write("export", text))
    assert works(citedex) == works(awkward)


def test_an_export_has_no_cap_and_may_be_empty(sieves):
    assert len(json.loads(sieves.run("search", "--format", "csl").stdout)) == 600
    assert json.loads(sieves.run("search", "--format", "csl", "--year", "1900").stdout) == []
