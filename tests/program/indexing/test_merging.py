"""One work from several files becomes one record, and nothing else does. All works are invented."""

import pytest

BASE = {
    "title": "Tiny Arenas for Graph Sieves",
    "author": "Wen Tarn and Odo Plaum",
    "journal": "Journal of Toy Computing",
    "volume": "3",
    "pages": "435--447",
    "year": "2020",
}


def entry(key, **changes):
    fields = ", ".join(f"{name} = {{{text}}}" for name, text in (BASE | changes).items() if text)
    return f"@article{{{key}, {fields}}}\n"


def index(citedex, name, *entries, options=()):
    return citedex.json("index", *options, citedex.write(name, "".join(entries)))


def dblp(key, venue="J. Toy Comput.", more=""):
    return (
        f'<article key="{key}"><author>Wen Tarn 0001</author><author>Odo Plaum</author><year>2020</year>'
        f"<title>{BASE['title']}.</title><journal>{venue}</journal>{more}</article>"
    )


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"title": "TINY ARENAS FOR GRAPH-SIEVES", "author": "Tarn, W. and Plaum, O."},
        {"author": "Tarn, W. and others", "journal": "J. Toy Comput.", "pages": "435-47"},
        {"journal": "JTC", "volume": "", "pages": "435"},
        {"journal": "", "pages": ""},
    ],
)
@pytest.mark.parametrize("together", [True, False])
def test_entries_that_agree_merge(citedex, changes, together):
    files = [citedex.write("a.bib", entry("a")), citedex.write("b.bib", entry("b", **changes))]
    if not together:
        citedex.run("index", files.pop(0))
    reply = citedex.json("index", *files)
    assert (reply["records"], reply["merged"]) == (1, 1)
    record = citedex.json("show", "b")
    assert (record["id"], record["title"], record["pages"]) == ("a", BASE["title"], "435-447")
    assert [author["name"] for author in record["authors"]] == ["Wen Tarn", "Odo Plaum"]
    assert [path.rsplit("/")[-1] for path in record["sources"]] == ["a.bib", "b.bib"]


@pytest.mark.parametrize(
    "changes",
    [
        {"title": "Tiny Arenas for Graph Sieves II"},
        {"author": "Ilka Brask"},
        {"author": "", "year": ""},
        {"year": "2023"},
        {"year": "2021", "volume": "", "pages": "", "journal": ""},
        {"journal": "Journal of Real Computing", "volume": ""},
        {"journal": "CoRR", "volume": "", "pages": ""},
        {"volume": "4"},
        {"pages": "1--9"},
    ],
)
def test_entries_that_clash_stay_apart_even_under_one_key(citedex, changes):
    index(citedex, "a.bib", entry("k"))
    assert index(citedex, "b.bib", entry("k", **changes))["merged"] == 0
    assert sorted(citedex.ids()) == ["k", "k-2"]


def test_twins_in_one_file_stay_apart_and_a_third_picks_neither(citedex):
    assert index(citedex, "a.bib", entry("a", pages=""), entry("b", pages=""))["records"] == 2
    assert index(citedex, "b.bib", entry("c"))["records"] == 3


def test_twins_in_one_file_merge_if_they_give_the_same_pages(citedex):
    assert index(citedex, "a.bib", entry("a"), entry("b"))["records"] == 1


@pytest.mark.parametrize(
    ("title", "records"),
    [
        ("Tiny Arenas for Graph Sieves: A Case Study", 1),
        ("Tiny Arenas for Graph Seives", 1),
        ("Tiny Arenas for Graph Sieves, Part II", 2),
        ("Tiny Arenas for Moss Queues", 2),
    ],
)
def test_one_doi_merges_only_titles_that_are_one(citedex, title, records):
    both = [
        entry("a", doi="10.5555/suppl", pages="S12"),
        entry("b", doi="10.5555/suppl", pages="S12", title=title),
    ]
    assert index(citedex, "a.bib", *both)["records"] == records


def test_a_thesis_is_not_the_paper_that_has_its_title(citedex):
    index(citedex, "a.bib", entry("a"))
    thesis = entry("b", journal="", volume="", pages="").replace("@article", "@phdthesis")
    assert index(citedex, "b.bib", thesis)["records"] == 2


def test_an_entry_with_two_identifiers_joins_two_records(citedex):
    index(citedex, "a.bib", entry("a", doi="10.5555/A", year="2019"))
    citedex.run("index", citedex.write("dblp.xml", f"<dblp>{dblp('journals/toy/T20')}</dblp>"))
    reply = index(citedex, "c.bib", entry("DBLP:journals/toy/T20", doi="10.5555/a", abstract="Dwarves."))
    assert reply["records"] == 1
    record = citedex.json("show", "10.5555/a")
    assert (record["id"], record["year"], record["abstract"]) == ("journals/toy/T20", 2020, "Dwarves.")


def test_different_dblp_keys_never_merge(citedex):
    doi = "<ee>https://doi.org/10.5555/a</ee>"
    citedex.run("index", citedex.write("a.xml", f"<dblp>{dblp('journals/toy/A', more=doi)}</dblp>"))
    citedex.run("index", citedex.write("b.xml", f"<dblp>{dblp('journals/toy/B', more=doi)}</dblp>"))
    assert index(citedex, "c.bib", entry("c", doi="10.5555/a"))["records"] == 3
    assert "3 records answer to" in citedex.run("remove", "10.5555/a", status=1).stderr


def test_a_paper_that_names_its_preprint_is_not_that_preprint(citedex):
    preprint = dblp("journals/corr/abs-2001-00001", "CoRR", "<volume>abs/2001.00001</volume>")
    citedex.run("index", citedex.write("a.xml", f"<dblp>{preprint}</dblp>"))
    assert index(citedex, "a.bib", entry("a", eprint="2001.00001", archiveprefix="arXiv"))["records"] == 2
    assert index(citedex, "b.bib", entry("b", journal="arXiv preprint arXiv:2001.00001"))["merged"] == 1


def test_an_edit_replaces_only_what_its_file_said(citedex):
    index(citedex, "a.bib", entry("a", abstract="Dwarves."))
    index(citedex, "b.bib", entry("b", keywords="ice"))
    assert index(citedex, "a.bib", entry("a", abstract="Elves."))["updated"] == 1
    assert (citedex.ids("elves", "ice"), citedex.ids("--exact", "dwarves")) == (["a"], [])
    index(citedex, "a.bib", entry("a", title="Something Else"))
    assert (citedex.ids("something"), citedex.ids("ice")) == (["a"], ["b"])


def test_an_edit_without_a_key_is_recognised(citedex):
    record = {"title": "Tiny Arenas for Graph Seives", "authors": ["Wen Tarn"], "year": 2020}
    other = {"title": "Other Work", "authors": ["Wen Tarn"], "year": 2020}
    citedex.index_records([record, other])
    assert citedex.index_records([record | {"title": BASE["title"]}, other])["records"] == 2
    assert citedex.index_records([record | {"title": BASE["title"], "year": 2021}, other])["records"] == 2


def test_a_newer_dump_keeps_what_other_files_added(citedex):
    citedex.run(
        "index", citedex.write("may.xml", f"<dblp>{dblp('journals/toy/A', more='<note>Old</note>')}</dblp>")
    )
    index(citedex, "a.bib", entry("a", abstract="Dwarves."))
    citedex.run(
        "index",
        citedex.write("june.xml", f"<dblp>{dblp('journals/toy/A', more='<number>2</number>')}</dblp>"),
    )
    record = citedex.json("show", "journals/toy/A")
    assert (record["abstract"], record["number"], "note" in record) == ("Dwarves.", "2", False)


def test_enrich_completes_and_adds_nothing(citedex):
    assert "no index" in citedex.run("index", "--enrich", citedex.write("b.bib", entry("b")), status=1).stderr
    index(citedex, "a.bib", entry("a"))
    offered = [entry("b", abstract="Dwarves."), entry("c", title="Other"), entry("d", author="Ilka Brask")]
    reply = index(citedex, "b.bib", *offered, options=["--enrich"])
    assert (reply["records"], reply["merged"], reply["left_out"], reply["added"]) == (1, 1, 2, 0)
    assert citedex.ids("dwarves") == ["a"]


def test_remove_takes_all_or_none(citedex):
    index(citedex, "a.bib", entry("a", doi="10.5555/a"), entry("b", author="Ilka Brask"))
    assert "nope" in citedex.run("remove", "b", "nope", status=1).stderr
    reply = citedex.json("remove", "https://doi.org/10.5555/A")
    assert (reply["removed"], reply["records"], reply["people"]) == (["a"], 1, 1)
    assert citedex.json("remove", "b")["records"] == 0
    assert citedex.ids() == []
