"""What a citation needs survives every export: the volume, the title's markup, and a withdrawal."""

import csv
import io
import json

import pytest
from driver import Citedex, Server

DBLP = """<dblp>
<proceedings key="conf/toy/2024"><editor>Ada Quill</editor><title>Ninth Toy Conference, TOY 2024</title>
<booktitle>TOY</booktitle><publisher>Reed Press</publisher><year>2024</year><series>Toy Notes</series>
<volume>14</volume></proceedings>
<inproceedings key="conf/toy/Tarn24" publtype="informal withdrawn"><author>Wen Olmedo Tarn</author>
<title>Sieving <i>Moss</i> in n<sup>2</sup> Steps on $K_{r,s}$.</title><year>2024</year><pages>1-9</pages>
<booktitle>TOY</booktitle><ee type="oa">https://doi.org/10.5555/t</ee><ee>https://www.wikidata.org/entity/Q1</ee>
<crossref>conf/toy/2024</crossref><cdrom>TOY/1.pdf</cdrom></inproceedings>
</dblp>"""
KEY = "conf/toy/Tarn24"
MARKUP = "Sieving <i>Moss</i> in n<sup>2</sup> Steps on <tex>K_{r,s}</tex>"
TAGGED = "Sieving <i>Moss</i> in n<sup>2</sup> Steps on K<sub>r,s</sub>"


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    return Citedex.with_index(tmp_path_factory.mktemp("toy"), "dblp.xml", DBLP)


def test_bibtex_names_the_volume_and_nothing_private(toy):
    entry = toy.run("show", KEY, "--format", "bibtex").stdout
    assert (
        entry
        == r"""@inproceedings{DBLP:conf/toy/Tarn24,
  author    = {Tarn, Wen Olmedo},
  editor    = {Quill, Ada},
  title     = {Sieving \emph{Moss} in n\textsuperscript{2} Steps on {$K_{r,s}$}},
  booktitle = {Ninth Toy Conference, TOY 2024},
  year      = {2024},
  volume    = {14},
  pages     = {1--9},
  series    = {Toy Notes},
  publisher = {Reed Press},
  doi       = {10.5555/t},
  note      = {Withdrawn.},
  url       = {https://doi.org/10.5555/t}
}

"""
    )
    record = toy.json("show", KEY)
    assert (record["venue"], record["title"]) == ("TOY", "Sieving Moss in n2 Steps on Kr,s")
    assert record["open_access"] == ["https://doi.org/10.5555/t"]


@pytest.mark.parametrize("form", ["bibtex", "ris", "csl", "csv", "jsonl"])
def test_an_export_reads_back(toy, citedex, form):
    citedex.write("export", toy.run("search", "moss", "--format", form).stdout)
    citedex.run("index", "export")
    record = citedex.json("show", KEY)
    assert record["title_markup"] == (TAGGED if form == "ris" else MARKUP)
    assert record["withdrawn"]
    assert "note" not in record
    assert citedex.ids("--exact", "n2") == [KEY]
    assert citedex.json("index", citedex.write("dblp.xml", DBLP))["records"] == 2


def test_an_export_merges_by_its_title(citedex):
    titles = ["Moss<sup>++</sup> Sieves", "Reeds in 2<sup>k</sup> Steps", r"Fens in $\mathbb{R}^n$"]
    citedex.index_records([{"title": title, "authors": ["Wen Tarn"], "year": 2020} for title in titles])
    citedex.write("export.bib", citedex.run("search", "--format", "bibtex").stdout)
    assert citedex.json("index", "export.bib")["records"] == len(titles)


def test_csl_has_rich_text(toy):
    (item,) = json.loads(toy.run("search", "moss", "--format", "csl").stdout)
    assert (item["title"], item["publisher"], item["note"]) == (TAGGED, "Reed Press", "Withdrawn.")


def test_new_columns_follow_the_released_ones(toy):
    header = next(csv.reader(io.StringIO(toy.run("search", "--format", "csv").stdout)))
    assert header[24:31] == ["publtype", "toc", "keywords", "urls", "identifiers", "sources", "withdrawn"]


def test_the_server_gives_the_same(toy):
    server = Server(toy)
    try:
        xml = server.get(f"/rec/{KEY}.xml").text
        entries = [server.get(url).text for url in (f"/rec/{KEY}.bib", "/api/search?q=moss&format=bibtex")]
    finally:
        server.stop()
    assert "<title>Sieving <i>Moss</i> in n<sup>2</sup> Steps on $K_{r,s}$.</title>" in xml
    assert '<ee type="oa">https://doi.org/10.5555/t</ee>' in xml
    for entry in entries:
        assert "Reed Press" in entry
        assert "url       = {https://doi.org/10.5555/t}" in entry


def test_check_asks_for_attention_and_writes_a_whole_entry(toy):
    toy.write("list.txt", "W. O. Tarn. Sieving Moss in n2 Steps on Kr,s. In TOY, pages 1-9, 2024.\n")
    assert "withdrawn" in toy.run("check", "list.txt", "--fix", "fixed.bib", status=3).stdout
    assert "Reed Press" in (toy.folder / "fixed.bib").read_text()
    (entry,) = toy.json("check", "fixed.bib", status=3)["entries"]
    assert (entry["status"], entry["withdrawn"]) == ("ok", True)


@pytest.mark.parametrize(
    ("members", "is_withdrawn"),
    [
        ({"updated-by": [{"type": "retraction"}], "reference-count": 0}, True),
        ({"updated-by": [{"type": "correction"}], "reference-count": 0}, False),
        ({"update-to": [{"type": "retraction"}], "reference-count": 0}, False),
        ({"is_retracted": True, "authorships": []}, True),
        ({"is_retracted": False, "authorships": []}, False),
    ],
)
def test_enriching_marks_a_retraction(citedex, members, is_withdrawn):
    citedex.index_records([{"id": "a", "title": "Reed Locks", "doi": "10.5555/r"}])
    work = {"DOI": "10.5555/r", "doi": "10.5555/r", "title": "Reed Locks"} | members
    citedex.run("index", "--enrich", citedex.write_records("more.jsonl", [work]))
    assert citedex.json("show", "a").get("withdrawn", False) == is_withdrawn
    assert ("withdrawn" in citedex.run("search", "reed").stdout) == is_withdrawn


def test_names_are_split_as_some_source_splits_them(citedex):
    bib = r"""@misc{a, title={Sieving Moss}, doi={10.5555/t}, author={Olmedo Tarn, W.}}
    @misc{b, title={Fens}, author={\ifmmode \check{S}\else \v{S}\fi{}umak, Odo}}"""
    ris = "TY  - JOUR\nTI  - Bogs\nAU  - Bog Survey Office\nER  - \n"
    files = [citedex.write(*file) for file in (("d.xml", DBLP), ("a.bib", bib), ("b.ris", ris))]
    citedex.run("index", *files)
    out = citedex.run("search", "--format", "ris").stdout
    for name in ("Olmedo Tarn, Wen", "Šumak, Odo", "Bog Survey Office,"):
        assert f"AU  - {name}\n" in out


def test_a_line_gives_the_year_once(citedex):
    citedex.index_records(
        [{"id": "a", "title": "Reeds", "venue": "Toy Days, June 27-30, 2016", "year": 2016}]
    )
    assert citedex.run("search", "reeds").stdout.count("2016") == 1
