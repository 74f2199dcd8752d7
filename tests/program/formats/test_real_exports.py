"""The habits of the programs that write what people index."""

import json

import pytest

SCOPUS = """@ARTICLE{%s,
author={Tarn, W.},
title={Sieves of %s},
abstract={%s},
funding_details={Fen Trust},
funding_details={Bog Fund},
year={2013},
}
"""


@pytest.mark.parametrize(
    ("abstract", "read"),
    [
        ("Ku of }7 erg.", "Ku of 7 erg."),
        ("A rate of {10 and {11 dots.", "A rate of 10 and 11 dots."),
        ("Both } and { occur.", "Both and occur."),
        ("At the end}", "At the end"),
        ("So } x = 5", "So x = 5"),
    ],
)
def test_a_stray_brace_costs_no_entry_and_a_habit_is_noted_once(citedex, abstract, read):
    texts = {"a": abstract, "b": "Plain.", "c": abstract}
    done = citedex.run("index", citedex.write("s.bib", "".join(SCOPUS % (k, k, t) for k, t in texts.items())))
    records = [citedex.json("show", key) for key in texts]
    assert [(one["abstract"], one["year"]) for one in records] == [
        (read, 2013),
        ("Plain.", 2013),
        (read, 2013),
    ]
    repeated, stray = done.stderr.splitlines()
    assert "'funding_details' is repeated; the first is used (and in 2 more entries)" in repeated
    assert "stray brace is left out of the field 'abstract' (and in 1 more entry)" in stray
    # BibTeX itself would fail on them.
    assert [skip["key"] for skip in citedex.json("check", "s.bib", status=3)["skipped"]] == ["a", "c"]


def test_ebscos_table_loses_excels_wrapper_and_keeps_its_subjects(citedex):
    table = (
        'Article Title,ISSN,Publication Date,Subjects\n"Reed locks",="1932-6203",="Jun2023","REED; LOCKS"\n'
    )
    citedex.run("index", citedex.write("e.csv", table))
    record = json.loads(citedex.run("search", "reed", "--format", "jsonl").stdout)
    assert (record["issn"], record["month"], record["keywords"]) == ("1932-6203", "June", ["REED", "LOCKS"])


@pytest.mark.parametrize(
    ("date", "month"),
    [("14/05/2020", "May"), ("14.05.2020", "May"), ("05/14/2020", "May"), ("04/05/2020", None)],
)
def test_a_date_keeps_its_month_where_that_is_certain(citedex, date, month):
    citedex.run(
        "index", citedex.write("a.json", json.dumps([{"id": "a", "title": "Reed", "published": date}]))
    )
    record = citedex.json("show", "a")
    assert (record["year"], record.get("month")) == (2020, month)


@pytest.mark.parametrize(
    "item",
    [
        {"Title": "Reed locks", "year": 2020},
        {"title": "Reed locks", "type": "book", "issued": {"date-parts": [[2020]]}},
    ],
)
@pytest.mark.parametrize("layout", ["[{}, {}]", "{}\n{}\n", '{{"items": [{}, {}]}}'])
def test_json_is_known_though_its_first_item_has_no_title(citedex, item, layout):
    citedex.run("index", citedex.write("a.json", layout.format('{"pages": "1"}', json.dumps(item))))
    assert [hit["year"] for hit in citedex.json("search", "reed")["hits"]] == [2020]


@pytest.mark.parametrize(
    ("content", "hint"),
    [
        ("<!DOCTYPE PubmedArticleSet>\n<PubmedArticleSet></PubmedArticleSet>", "the format PubMed"),
        ('<rdf:RDF xmlns:rdf="r"></rdf:RDF>', "RDF/XML"),
        ("<feed><entry><id>http://arxiv.org/abs/2101.00001</id></entry></feed>", "arXiv's BibTeX"),
        ("Scopus\nEXPORT DATE: 13 February 2026\n\nTarn W.\nReed locks\n", "CSV, RIS or BibTeX"),
        ('[1] W. Tarn, "Reed locks," Toy J, vol. 4, no. 2, pp. 1-9, 2020.\n', "check FILE --fix"),
        ("\\bibitem{a} Wen Tarn.\n\\newblock Reed locks.\n", "check FILE --fix"),
        ("Buy milk\n", "Name one with --from"),
    ],
)
def test_a_file_with_no_reader_is_told_what_to_do(citedex, content, hint):
    assert hint in citedex.run("index", citedex.write("file", content), status=1).stderr
