"""Files that other programs write or read, and requests as their clients send them."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from driver import TIMEOUT, Citedex, Server, skip_unless_installed
from jsonschema import Draft7Validator

CSL_SCHEMA = json.loads((Path(__file__).parent / "csl_schema" / "csl-data.json").read_text())
DBLP = """<dblp>
<inproceedings key="conf/soup/Tarn20"><author pid="t/Tarn2" orcid="0000-0002-1825-0097">Wen Tarn 0002</author>
<title>Reed Locks.</title><year>2020</year><booktitle>SOUP</booktitle><ee>https://doi.org/10.5555/soup.1</ee>
<ee>https://www.wikidata.org/entity/Q123</ee><ee>https://example.org/reed</ee></inproceedings>
<article key="journals/jwc/Reed21"><author>Odo Reed</author><title>Moss.</title><year>2021</year></article>
<data key="data/10/Plaum22"><author>Odo Plaum</author><title>Fern Counts.</title><year>2022</year></data>
</dblp>"""
BIBTEX = r"""
@software{tool, title={Sieve Kit}, author={欧阳, 芦}, year=2020}
@dataset{table, title={Peat Depths}, year=2020}
@online{page, title={Bog Notes}, url={https://example.org/bog}, year=2020}
@techreport{report, title={On Frost}, number={TR-2020-12}, issn={1234-5679}, year=2020}
@book{book, title={Fens in $\mathbb{R}^n$}, author={Ilka Brask}, publisher={Reed}, pages={1--300}, year=2020}
@unpublished{draft, title={On Snow}, year=2020}
"""


@pytest.fixture(scope="module")
def works(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("works"))
    program.run("index", program.write("d.xml", DBLP), program.write("a.bib", BIBTEX))
    return program


def exported(program, form, *query):
    return program.run("search", "--format", form, *query).stdout


def test_csl_keeps_to_its_schema(works):
    items = {item["id"]: item for item in json.loads(exported(works, "csl"))}
    Draft7Validator(CSL_SCHEMA).validate(list(items.values()))
    types = [items[key]["type"] for key in ("tool", "table", "page", "data/10/Plaum22")]
    assert types == ["software", "dataset", "webpage", "dataset"]
    assert items["tool"]["author"] == [{"family": "欧阳", "given": "芦"}]
    assert items["conf/soup/Tarn20"]["URL"] == "https://example.org/reed"
    assert items["conf/soup/Tarn20"]["custom"]["authors"][0]["pid"] == "t/Tarn2"


@pytest.mark.parametrize(
    ("word", "present", "absent"),
    [
        ("locks", ["C3  - SOUP", "UR  - https://example.org/reed"], "AN  - "),
        ("frost", ["SN  - TR-2020-12"], "SN  - 1234"),
        ("fens", ["SP  - 300"], "EP  - "),
        ("snow", ["TY  - MANSCPT"], "UNPB"),
        ("kit", ["TY  - COMP", "AU  - 欧阳, 芦"], "GEN"),
        ("peat", ["TY  - DATA"], "GEN"),
        ("bog", ["TY  - ELEC"], "GEN"),
    ],
)
def test_ris_has_each_field_where_zotero_takes_it(works, word, present, absent):
    text = exported(works, "ris", word)
    assert set(present) <= set(text.splitlines())
    assert absent not in text


@pytest.mark.parametrize("form", ["ris", "csl", "bibtex"])
def test_an_export_reads_back(works, citedex, form):
    def entries(program):
        return sorted(exported(program, "ris", "--year", "2020").split("\n\n"))

    citedex.run("index", citedex.write("export", exported(works, form, "--year", "2020")))
    # BibTeX leaves out the link to Wikidata.
    wikidata = "U1  - url: https://www.wikidata.org/entity/Q123\n" if form == "bibtex" else "\0"
    assert entries(citedex) == [entry.replace(wikidata, "") for entry in entries(works)]


def test_blackboard_bold_compiles_with_and_without_its_package(works):
    skip_unless_installed(shutil.which("pdflatex") and shutil.which("bibtex"), "LaTeX")
    works.write("fens.bib", exported(works, "bibtex", "fens"))
    body = r"\begin{document}\nocite{*}\bibliographystyle{plain}\bibliography{fens}\end{document}"
    latex = ["pdflatex", "-halt-on-error", "-draftmode", "fens"]
    for packages in ("", r"\usepackage{amssymb}"):
        works.write("fens.tex", r"\documentclass{article}" + packages + body)
        for command in (latex, ["bibtex", "fens"], latex):
            subprocess.run(command, cwd=works.folder, capture_output=True, check=True, timeout=TIMEOUT)
    assert r"\mathbb{R}" in (works.folder / "fens.bbl").read_text()


def withdrawn_ids(program):
    return sorted(hit["id"] for hit in program.json("search", "--limit", 50)["hits"] if hit.get("withdrawn"))


def test_a_mark_in_the_title_withdraws_a_work(citedex):
    marked = ["RETRACTED ARTICLE: Moss", "[Retracted] Ferns", "WITHDRAWN: Peat", "Bogs (Retracted)"]
    marked += ["Fens (Retracted article. See vol. 3, pg. 9, 2021)", "Retracted: Reeds"]
    plain = ["Retraction Note: Moss", "Retracted Papers and Their Readers", "Withdrawn: Shy Herons"]
    plain += ["Citing (Retracted) Work"]
    citedex.index_records([{"id": title, "title": title} for title in marked + plain])
    assert withdrawn_ids(citedex) == sorted(marked)


def test_arxivs_comment_withdraws_only_the_paper_itself(citedex):
    gone = ["Withdrawn", "9 pages. Paper withdrawn due to an error", "We have decided to withdraw this paper"]
    gone += ["arXiv admin note: This submission has been removed by arXiv administrators"]
    kept = ["Replaces a withdrawn paper", "Theorem 2 is withdrawn", "Withdrawn from SOUP 2020"]
    kept += ["We withdraw the claim of Lemma 2"]
    papers = [
        {"id": f"2402.0000{i}", "title": f"Moss {i}", "comments": comment, "journal-ref": None}
        for i, comment in enumerate(gone + kept)
    ]
    citedex.index_records(papers)
    assert withdrawn_ids(citedex) == [paper["id"] for paper in papers[: len(gone)]]


def test_a_retraction_after_a_reinstatement_counts(citedex):
    updates = [("retraction", 2023), ("reinstatement", 2022), ("retraction", 2021)]
    by = [{"type": kind, "updated": {"date-parts": [[year]]}} for kind, year in updates]
    citedex.index_records([{"DOI": "10.5555/a", "title": ["Moss"], "reference-count": 0, "updated-by": by}])
    assert citedex.json("show", "10.5555/a")["withdrawn"]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Tarn, Wen and Plaum, Odo", ["Wen Tarn", "Odo Plaum"]),
        ("Tarn, W.;Plaum, O.", ["W. Tarn", "O. Plaum"]),
        ("Wen Tarn, Odo Plaum, Ilka Brask", ["Wen Tarn", "Odo Plaum", "Ilka Brask"]),
        ("Quist Plaum, Ilka Maria, Jr.", ["Ilka Maria Quist Plaum Jr."]),
        ("M&uuml;ller, Odo", ["Odo Müller"]),
        ("Food and Drug Board", ["Food and Drug Board"]),
        ("山田, ひろし", ["山田ひろし"]),
    ],
)
def test_the_people_on_one_line_of_ris(citedex, line, names):
    citedex.run("index", citedex.write("a.ris", f"TY  - JOUR\nID  - a\nTI  - Moss\nAU  - {line}\nER  - \n"))
    assert [author["name"] for author in citedex.json("show", "a")["authors"]] == names


def test_openalexs_newer_types(citedex):
    kinds = {"software-paper": "article", "book-review": "article", "conference-abstract": "inproceedings"}
    citedex.index_records(
        {"id": f"https://openalex.org/W{i}", "title": kind, "type": kind, "authorships": []}
        for i, kind in enumerate(kinds, 1)
    )
    assert {hit["title"]: hit["type"] for hit in citedex.json("search")["hits"]} == kinds


def test_semantic_scholars_bulk_files_join_by_corpus_id(citedex):
    papers = [{"corpusid": i, "externalids": {}, "title": title} for i, title in [(7, "Moss"), (8, "Ferns")]]
    abstracts = [{"corpusid": 7, "openaccessinfo": {"externalids": None}, "abstract": "We sieve."}]
    citations = [{"citationid": 1, "citingcorpusid": 8, "citedcorpusid": cited} for cited in (7, None)]
    files = {"abstracts.jsonl": abstracts, "citations.jsonl": citations, "papers.jsonl": papers}
    done = citedex.run("index", *(citedex.write_records(*file) for file in files.items()))
    assert "for lack of a corpus id: 1" in done.stderr
    assert citedex.json("search")["total"] == 2
    moss = citedex.json("show", "CorpusId:7")
    assert (moss["title"], moss["abstract"]) == ("Moss", "We sieve.")
    assert [hit["title"] for hit in citedex.json("cited-by", "CorpusId:7")["hits"]] == ["Ferns"]


def test_7z_is_read_from_a_file_or_a_pipe(citedex):
    pack = ["cmake", "-E", "tar", "cf", "a.7z", "--format=7zip", citedex.write("d.xml", DBLP)]
    subprocess.run(pack, cwd=citedex.folder, check=True)
    packed = (citedex.folder / "a.7z").read_bytes()
    assert citedex.json("index", "a.7z")["records"] == 3
    assert citedex.json("index", "--index", "piped", "-", stdin=packed)["records"] == 3
    assert "cut off" in citedex.run("index", citedex.write("cut.7z", packed[:-30]), status=1).stderr


def test_mcp_takes_batches_empty_arguments_and_cancellations(works):
    search = {"name": "search", "arguments": {"query": "locks", "sort": None, "limit": "", "count": None}}
    messages = [
        {"id": 1, "method": "initialize", "params": {"protocolVersion": "2025-03-26"}},
        [{"id": 2, "method": "tools/call", "params": search}, {"method": "notifications/initialized"}],
        {"id": 3, "method": "tools/call", "params": search},
        {"id": "3", "method": "ping"},
        {"method": "notifications/cancelled", "params": {"requestId": 3}},
    ]
    lines = works.run("mcp", stdin="\n".join(map(json.dumps, messages)).encode()).stdout.splitlines()
    hello, (found,), ping = map(json.loads, lines)
    assert hello["result"]["protocolVersion"] == "2025-03-26"
    assert "Reed Locks" in found["result"]["content"][0]["text"]
    assert ping["id"] == "3"


def test_dblps_clients_ask_by_title_person_and_doi(works):
    server = Server(works)
    try:
        hits = server.get("/search/publ/api?format=json&q=title:ree").json()["result"]["hits"]["hit"]
        entries = [server.get(path).text for path in ("/pid/t/Tarn2.bib", "/doi/10.5555/SOUP.1.bib")]
        missing = server.get("/doi/10.5555/none.bib").status
    finally:
        server.stop()
    assert [hit["info"]["key"] for hit in hits] == ["conf/soup/Tarn20"]
    assert all(entry.startswith("@inproceedings{DBLP:conf/soup/Tarn20,") for entry in entries)
    assert missing == 404
