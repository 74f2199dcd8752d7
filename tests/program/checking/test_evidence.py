"""check: whose word counts, and which differences may be mended."""

import json

import pytest
from driver import Citedex

DBLP = """<dblp>
<article key="journals/jwc/TarnP20"><author>Wen Tarn</author><author>Odo Plaum</author>
<title>Sharing a Sieve on Wet Ground.</title><year>2020</year><journal>J. Wetl. Comput.</journal>
<volume>4</volume><pages>101-115</pages></article>
<article key="journals/jwc/Brask20"><author>Ilka Brask</author><title>Moss Queues under Frost.</title>
<year>2020</year><journal>J. Wetl. Comput.</journal><ee>https://doi.org/10.4321/jwc.4</ee></article>
</dblp>"""
SIEVE = {
    "author": "Wen Tarn and Odo Plaum",
    "title": "Sharing a Sieve on Wet Ground",
    "journal": "J. Wetl. Comput.",
    "volume": "4",
    "pages": "101--115",
    "year": "2020",
}
PRINTED = "W. Tarn and O. Plaum. Sharing a sieve on wet ground. "


def entry_of(fields):
    return "@article{k, " + ", ".join(f"{name}={{{text}}}" for name, text in fields.items() if text) + "}"


def verdict(program, text, status, *options):
    (entry,) = program.json("check", "-", *options, stdin=text.encode(), status=status)["entries"]
    return entry


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    return Citedex.with_index(tmp_path_factory.mktemp("known"), "dblp.xml", DBLP)


@pytest.mark.parametrize(
    ("changes", "fixes"),
    [
        ({"year": "2012"}, {"year": "2020"}),
        ({"pages": "7--9"}, {"pages": "101-115"}),
        ({"doi": "10.4321/jwc.4"}, {"doi": ""}),
        ({"journal": "Peat Letters", "volume": ""}, {"venue": "J. Wetl. Comput."}),
        ({"journal": "Peat Letters", "pages": ""}, {}),
        ({"author": SIEVE["author"] + " and Vera Quill"}, {}),
        ({"title": SIEVE["title"] + ": A Field Guide"}, {}),
    ],
)
def test_fixes_are_what_the_copy_changes(known, changes, fixes):
    given = entry_of(SIEVE | changes)
    entry = verdict(known, given, 3)
    assert entry["status"] == "differs"
    assert {fix["field"]: fix["to"] for fix in entry.get("fixes", [])} == fixes
    copy = known.run("check", "-", "--fix", "-", stdin=given.encode(), status=3).stdout
    assert (copy == given) == (not fixes)
    if fixes:
        assert verdict(known, copy, 0)["status"] == "ok"


@pytest.mark.parametrize(("doi", "status"), [("10.4321/jwc.9", "ok"), ("10.1145/9.9", "unsure")])
def test_a_doi_that_the_record_lacks_is_judged_by_its_prefix(known, doi, status):
    given = entry_of(SIEVE | {"doi": doi})
    code = 0 if status == "ok" else 3
    entry = verdict(known, given, code, "--problems")
    assert (entry["status"], entry["unconfirmed"]) == (status, ["doi"])
    assert "right" not in known.run("check", "-", stdin=given.encode(), status=code).stdout


@pytest.mark.parametrize(
    ("rest", "status", "unconfirmed"),
    [
        ("J. Wetl. Comput., 2020.", "ok", None),
        ("J. Wetl. Comput., Fenby, 2020.", "ok", ["text"]),
        ("J. Wetl. Comput., 2020. Quantum ladders for newts.", "unsure", None),
        ("IEEE Computer, 2020.", "differs", None),
    ],
)
def test_all_of_a_printed_reference_is_accounted_for(known, rest, status, unconfirmed):
    entry = verdict(known, PRINTED + rest, 0 if status == "ok" else 3)
    assert (entry["status"], entry.get("unconfirmed")) == (status, unconfirmed)


def test_an_indexed_bibliography_confirms_nothing_of_itself(citedex):
    invented = entry_of(SIEVE | {"title": "Quantum Sieves for Lunar Bogs", "pages": "1--2"})
    padded = entry_of(SIEVE | {"doi": "10.9999/made.up"})
    misdated = entry_of(SIEVE | {"year": "2012"})
    mine = [citedex.write(f"{n}.bib", text) for n, text in enumerate([invented, padded, misdated])]
    citedex.run("index", *mine)
    assert verdict(citedex, invented, 0)["status"] == "ok"
    citedex.run("index", citedex.write("dblp.xml", DBLP))
    assert verdict(citedex, invented, 3)["status"] == "own"
    entry = verdict(citedex, padded, 3)
    assert (entry["status"], entry["unconfirmed"]) == ("unsure", ["doi"])
    assert verdict(citedex, misdated, 3)["fixes"] == [{"field": "year", "to": "2020"}]
    bare = entry_of(SIEVE)
    assert citedex.run("check", "-", "--fix", "-", "--complete", stdin=bare.encode()).stdout == bare


def test_a_guess_from_a_pdf_corrects_nothing(citedex):
    guess = {"id": "a", "title": SIEVE["title"], "authors": [{"name": "Wen Tarn"}, {"name": "Fenby Lab"}]}
    citedex.run("index", citedex.write("a.jsonl", json.dumps(guess | {"year": 2020, "extracted": True})))
    entry = verdict(citedex, entry_of(SIEVE), 3)
    assert entry["status"] == "unsure"
    assert "fixes" not in entry


def test_a_key_that_is_used_twice_is_named(known):
    other = "@article{K, author={Ilka Brask}, title={Moss Queues under Frost}, year=2020}"
    entry = verdict(known, f"{entry_of(SIEVE)}\n{other}", 3, "--problems")
    assert (entry["key"], entry["key_taken_in_line"]) == ("K", 1)
