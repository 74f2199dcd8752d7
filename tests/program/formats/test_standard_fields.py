"""Each kind of work and each field has its standard place in CSL-JSON, RIS and BibTeX."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from driver import TIMEOUT, Citedex, skip_unless_installed
from jsonschema import Draft7Validator

SCHEMA = json.loads((Path(__file__).parent / "csl_schema" / "csl-data.json").read_text())
BIBTEX = r"""
@thesis{ba, title={Honours}, date={2018-03-14}, type={bathesis}, institution={Fenby}}
@thesis{plain, title={No degree}, year=2018}
@phdthesis{phd, title={Doctoral}, year=2018}
@mastersthesis{own, title={Own words}, year=2018, type={Diplomarbeit}}
@misc{blog, title={Blog $\mathbbm{1}$ $\Bbb N$}, year=2021, howpublished={At \url{https://fen.example/a_b}.}}
@misc{noted, title={Noted}, note={Available at \url{https://fen.example/n}}}
@misc{aside, title={Aside}, note={Ask Odo about https://fen.example/n}}
@misc{arxiv, title={Preprint}, year=2021, eprint={2101.00001}, archiveprefix={arXiv}}
@online{page, title={Page}, url={https://fen.example/m}, urldate={2022-01-02}}
@software{tool, title={Tool}, version={1.2}}
@manual{manual, title={Guide}, organization={R Foundation}}
@techreport{report, title={Report}, type={White paper}, number={TR-7}}
@patent{patent, title={Press}, number={US123}}
@book{book, title={Book}, series={LNCS}, number=12, pagetotal=300, translator={Vex, Ulla and Odo Plaum}}
@incollection{part, title={Part}, booktitle={Whole}, series={LNCS}, number=5}
@article{paper, title={Paper}, journal={Fens}, number=2, type={Article}, author={Wen Tarn 0002}}
"""
ULLA_AND_ODO = [{"family": "Vex", "given": "Ulla"}, {"family": "Plaum", "given": "Odo"}]
# For each key, CSL's variables and RIS's tags. None stands for one that must be absent.
PLACES = {
    "ba": (
        {"genre": "Bachelor's thesis", "issued": {"date-parts": [[2018, 3, 14]]}},
        {"M3": "Bachelor's thesis", "DA": "2018/03/14/"},
    ),
    "plain": ({"type": "thesis", "genre": None}, {"TY": "THES", "M3": None}),
    "phd": ({"genre": "PhD thesis"}, {"M3": "PhD thesis"}),
    "own": ({"genre": "Diplomarbeit"}, {"M3": "Diplomarbeit"}),
    "blog": (
        {"type": "webpage", "URL": "https://fen.example/a_b", "title": "Blog 1 N"},
        {"TY": "ELEC", "UR": "https://fen.example/a_b"},
    ),
    "noted": ({"URL": "https://fen.example/n"}, {"UR": "https://fen.example/n"}),
    "aside": ({"type": "document", "URL": None}, {"UR": None}),
    "arxiv": (
        {"type": "article", "publisher": "arXiv", "number": "arXiv:2101.00001"},
        {"UR": "https://arxiv.org/abs/2101.00001", "PB": "arXiv", "IS": None},
    ),
    "page": ({"accessed": {"date-parts": [[2022, 1, 2]]}}, {"Y2": "2022/01/02/"}),
    "tool": ({"version": "1.2", "edition": None}, {"ET": "1.2"}),
    "manual": ({"publisher": "R Foundation"}, {"PB": "R Foundation"}),
    "report": ({"genre": "White paper", "number": "TR-7"}, {"M3": "White paper", "SN": "TR-7"}),
    "patent": (
        {"type": "patent", "number": "US123", "issue": None},
        {"TY": "PAT", "SN": "US123", "IS": None},
    ),
    "book": (
        {"collection-number": "12", "issue": None, "number-of-pages": "300", "translator": ULLA_AND_ODO},
        {"M1": "12", "IS": None, "SP": "300", "A4": "Plaum, Odo"},
    ),
    "part": ({"collection-number": "5", "issue": None}, {"SV": "5", "IS": None}),
    "paper": ({"issue": "2", "genre": None}, {"IS": "2", "M3": None}),
}


def exported(program, form):
    return program.run("search", "--format", form).stdout


def csl_items(program):
    items = json.loads(exported(program, "csl"))
    Draft7Validator(SCHEMA).validate(items)
    return {item["id"]: item for item in items}


@pytest.fixture(scope="module")
def works(tmp_path_factory):
    return Citedex.with_index(tmp_path_factory.mktemp("works"), "a.bib", BIBTEX)


@pytest.mark.parametrize("by_way_of", [None, "csl", "ris"])
def test_each_field_has_its_place(works, citedex, by_way_of):
    if by_way_of:
        citedex.run("index", citedex.write("export", exported(works, by_way_of)))
    program = citedex if by_way_of else works
    items = csl_items(program)
    entries = exported(program, "ris").strip().split("\n\n")
    tags = [{line[:2]: line[6:] for line in entry.splitlines()} for entry in entries]
    references = {entry["ID"]: entry for entry in tags}
    for key, (csl, ris) in PLACES.items():
        assert {name: items[key].get(name) for name in csl} == csl, key
        assert {tag: references[key].get(tag) for tag in ris} == ris, key


def test_bibtex_keeps_links_and_alphabets_and_names_no_degree(works):
    text = exported(works, "bibtex")
    for latex in (r"{At \url{https://fen.example/a_b}.}", r"\mathbbm{1}", r"\mathbb{N}", "= {Thesis}"):
        assert latex in text
    skip_unless_installed(shutil.which("pdflatex") and shutil.which("bibtex"), "LaTeX")
    works.write("all.bib", text)
    body = r"\begin{document}\nocite{*}\bibliographystyle{plain}\bibliography{all}\end{document}"
    latex = ["pdflatex", "-halt-on-error", "-draftmode", "all"]
    for packages in ("", r"\usepackage{url}"):
        works.write("all.tex", r"\documentclass{article}" + packages + body)
        for command in (latex, ["bibtex", "all"], latex):
            subprocess.run(command, cwd=works.folder, capture_output=True, check=True, timeout=TIMEOUT)


def test_every_type_and_variable_of_csl_comes_back(citedex):
    variables = SCHEMA["items"]["properties"]
    # What a citation processor makes, second names of a variable, and what identifies the work.
    skipped = {"citation-key", "citation-number", "first-reference-note-number", "locator", "year-suffix"}
    skipped |= {"categories", "references", "page-first", "shortTitle", "journalAbbreviation", "custom"}
    skipped |= {"id", "type", "title", "DOI", "PMID", "PMCID", "ISBN", "URL"}

    def value(name):
        if "$ref" in variables[name]:
            return {"date-parts": [[2020, 3, 14]]}
        return ULLA_AND_ODO if variables[name]["type"] == "array" else "Its " + name.removesuffix("-title")

    common = {name: value(name) for name in variables.keys() - skipped}
    given = [common | {"id": kind, "type": kind, "title": kind} for kind in variables["type"]["enum"]]
    citedex.run("index", citedex.write("a.json", json.dumps(given)))
    items = csl_items(citedex)
    for item in given:
        assert {name: items[item["id"]].get(name) for name in item} == item


@pytest.mark.parametrize(
    ("name", "text", "genre"),
    [
        ("a.json", '[{"id": "a", "type": "thesis", "title": "Moss", "genre": "B.A."}]', "B.A."),
        ("a.json", '[{"id": "a", "type": "thesis", "title": "Moss"}]', None),
        ("a.enw", "%0 Thesis\n%T Moss\n%9 Bachelor thesis\n\n", "Bachelor thesis"),
        ("a.csv", "Title,Item Type,Year\nMoss,thesis,2020\n", None),
    ],
)
def test_a_thesis_has_only_the_degree_that_its_source_names(citedex, name, text, genre):
    citedex.run("index", citedex.write(name, text))
    assert [(item["type"], item.get("genre")) for item in csl_items(citedex).values()] == [("thesis", genre)]


@pytest.mark.parametrize(
    ("lines", "field", "expected"),
    [
        ("JOUR|A2  - Tarn, W., Plaum, O., Tarn", "editors", None),
        ("CHAP|A2  - Tarn, W., Plaum, O.|DB  - APA PsycInfo <2021>", "editors", None),
        ("JOUR|A2  - Tarn, Wen, Jr.", "editors", [{"name": "Wen Tarn Jr."}]),
        ("JOUR|C5  - 38773066|DB  - Embase", "identifiers", ["pmid:38773066"]),
        ("JOUR|C5  - 38773066", "identifiers", None),
        ("JOUR|C3  - EMBASE 643589775,PUBMED 38407106", "identifiers", ["pmid:38407106"]),
        ("CPAPER|C3  - EMBASE 643589775", "venue", None),
        ("CPAPER|Y2  - 12 June 2020 through 14 June 2020", "extra", None),
    ],
)
def test_a_databases_own_use_of_ris(citedex, lines, field, expected):
    text = f"TY  - {lines}|ID  - a|TI  - Moss|ER  - |".replace("|", "\n")
    citedex.run("index", citedex.write("a.ris", text))
    record = citedex.json("show", "a")
    for person in record.get("editors", []):
        del person["id"]
    assert record.get(field) == expected


def test_a_date_with_no_certain_year_stays_as_text(citedex):
    item = {"id": "a", "type": "report", "title": "Moss", "issued": {"literal": "4/9/12"}}
    citedex.run("index", citedex.write("a.json", json.dumps([item])))
    assert csl_items(citedex)["a"]["issued"] == item["issued"]
