"""Catalogues have faults and habits of their own, which --fix must not write into a right entry."""

import pytest
from driver import Citedex

DBLP = """<dblp>
<article key="journals/toy/1"><author>Ilka Brask</author><author>Odo Plaum</author>
<title>Reed Locks &amp; Sieves for Tiny Arenas.</title><journal>Toy Networks</journal><year>2020</year>
<volume>7</volume><number>1-3</number><pages>S2/11-S2/20</pages><ee>https://doi.org/10.1145/55</ee></article>
<article key="journals/toy/2"><author>Nils Sondrevik</author><title>Counting Herons in Bounded Space.</title>
<journal>ACM Trans. Graph.</journal><year>2020</year></article>
<proceedings key="conf/soup/2019"><title>Symposium on Soup</title><booktitle>SOUP</booktitle><year>2019</year>
<series>Soup Notes</series><volume>382</volume><publisher>Ladle</publisher></proceedings>
<inproceedings key="conf/soup/1"><author>Nils Sondervik</author>
<title>Folding Ladders without Any Locks.</title>
<booktitle>SOUP</booktitle><year>2019</year><pages>1-8</pages>
<crossref>conf/soup/2019</crossref></inproceedings>
<book key="books/1"><author>Ada MacQuill</author><title>Keeping Herons - covers egrets, 2nd Edition</title>
<year>2001</year></book>
<book key="books/2"><author>Ada Quill</author><title>Arena Lore</title><year>2002</year>
<pages>I-X, 1-99</pages></book>
</dblp>"""
REEDS = (
    "@article{k, author={I. Brask and O. Plaum}, title={Reed locks and sieves for tiny arenas},"
    " journal={Toy Networks}, year=2020, volume=7, number={1-3}, pages={11--20}}"
)
HERONS = (
    "@article{k, author={N. Sondrevik}, title={Counting herons in bounded space},"
    " journal={ACM Trans. Graph.}}"
)
LADDERS = (
    "@inproceedings{k, author={N. Sondervik}, title={Folding ladders without any locks},"
    " booktitle={SOUP}, year=2019}"
)


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    return Citedex.with_index(tmp_path_factory.mktemp("known"), "dblp.xml", DBLP)


def entries(known, given, *options, status=0):
    return known.json("check", "-", *options, stdin=given.encode(), status=status)["entries"]


@pytest.mark.parametrize(
    ("given", "unconfirmed"),
    [
        (REEDS, None),
        (REEDS.replace("{Reed", "{The reed"), None),
        (REEDS.replace("1-3", "1/2/3"), None),
        (REEDS.replace("11--20", "11--20, 83--88"), ["pages"]),
        (REEDS.replace("Networks", "Networks and Pond Systems"), ["venue"]),
        (HERONS.replace("ACM Trans. Graph.", "SIGGRAPH"), ["venue"]),
        ("@book{k, author={A. MacQuill}, title={Keeping Herons}, year=2001}", ["title"]),
    ],
)
def test_a_habit_of_the_catalogue_is_no_difference(known, given, unconfirmed):
    (entry,) = entries(known, given)
    assert (entry["status"], entry.get("unconfirmed")) == ("ok", unconfirmed)


@pytest.mark.parametrize(
    ("given", "field"),
    [
        (REEDS.replace(" for ", " of "), "title"),
        (REEDS.replace("arenas", "arena"), "title"),
        (REEDS.replace("I. Brask and O. Plaum", "O. Plaum and I. Brask"), "authors"),
        (HERONS.replace("Sondrevik", "Sondervik"), "authors"),
        ("@book{k, author={A. McQuill}, title={Keeping Herons}, year=2001}", "authors"),
        (LADDERS.replace("2019", "2020, series={Ladle Notes}"), "year"),
        (REEDS.replace("11--20", "11--19"), "pages"),
        (REEDS.replace("11--20", "20--29"), "pages"),
        (REEDS.replace("year", "doi={10.1145/50.55}, year"), "doi"),
    ],
)
def test_what_may_be_the_fault_of_the_catalogue_is_shown_and_stays(known, given, field):
    (entry,) = entries(known, given, status=3)
    assert (entry["status"], [one["field"] for one in entry["differences"]]) == ("differs", [field])
    assert known.run("check", "-", "--fix", "-", stdin=given.encode(), status=3).stdout == given


@pytest.mark.parametrize(
    ("given", "added"),
    [
        (LADDERS, ["pages", "publisher"]),
        (LADDERS.replace("year", "series={Soup Notes}, organization={Ladle}, year"), ["volume", "pages"]),
        ("@book{k, author={A. Quill}, title={Arena Lore}, year=2002}", []),
    ],
)
def test_complete_adds_only_what_prints_well(known, given, added):
    (entry,) = entries(known, given, "--fix", "out.bib", "--force", "--complete")
    assert [one["field"] for one in entry.get("fixes", [])] == added


def test_a_start_on_page_one_does_not_make_a_journal_version_the_paper(known):
    given = LADDERS.replace("booktitle={SOUP}, year=2019", "journal={Toy Networks}, year=2023, pages={1--31}")
    assert entries(known, given, status=3)[0]["status"] == "unsure"


@pytest.mark.parametrize("field", ["month=may", "address={Lyon}", "volume=9"])
def test_problems_lists_every_unconfirmed_field(known, field):
    given = HERONS.replace("journal", f"{field}, journal")
    assert entries(known, given)[0]["unconfirmed"] == [field.split("=")[0]]
    assert len(entries(known, given, "--problems")) == 1
    files = known.write("a.bib", given), known.write("b.bib", HERONS)
    assert known.run("check", *files, "--problems").stdout.count("==> ") == 1
