"""Indexing, and what becomes of bad input."""

import gzip
import os

import pytest
from driver import SAMPLE

ARTICLES = "".join(
    f'<article key="journals/toy/P{n}"><title>Sieve {n}.</title><year>2020</year></article>\n'
    for n in range(200)
)
XML = f'<?xml version="1.0"?>\n<dblp>\n{ARTICLES}</dblp>\n'.encode()
PACKED = gzip.compress(XML)
BIB = "@article{one, title = {First Arena}, year = 2001}\n"


def test_the_summary_counts_the_run_and_the_index(citedex):
    reply = citedex.json("index", SAMPLE)
    expected = {
        "records": 5,
        "people": 34,
        "citations": 0,
        "read": 5,
        "skipped": 0,
        "merged": 0,
        "repaired": 2,
    }
    assert {name: reply[name] for name in expected} == expected


def test_repairs_are_listed_and_a_pipe_gets_no_progress(citedex):
    done = citedex.run("index", SAMPLE)
    assert "Read 5 records" in done.stdout
    assert "Çatalyürek" in done.stderr
    assert "\r" not in done.stderr
    assert "\x1b" not in done.stderr


def test_only_verbose_lists_every_repair(citedex):
    entries = (f"@article{{k{n}, title={{Sieve {n}}}, author={{Ilka MÃ¼ller}}}}\n" for n in range(9))
    citedex.write("a.bib", "".join(entries))
    brief = citedex.run("index", "a.bib").stderr
    assert brief.count("repaired:") == 5
    assert "4 more repairs" in brief
    assert citedex.run("index", "--replace", "--verbose", "a.bib").stderr.count("repaired:") == 9


def test_adding_repeating_and_replacing(citedex):
    citedex.write("a.bib", BIB)
    assert citedex.json("index", SAMPLE)["records"] == 5
    assert citedex.json("index", "a.bib")["records"] == 6
    before = citedex.run("search", "--format", "jsonl").stdout
    assert citedex.json("index", "a.bib")["unchanged"] == 1
    assert citedex.run("search", "--format", "jsonl").stdout == before
    assert citedex.json("index", "--replace", "a.bib")["records"] == 1


def test_gzip_on_standard_input(citedex):
    assert citedex.json("index", "-", "--threads", "2", stdin=PACKED)["records"] == 200


def test_a_bad_record_is_skipped_with_file_and_line(citedex):
    citedex.write("a.bib", BIB + "@article{broken, title = {Never closed\n@article{two, title = {Second}}\n")
    done = citedex.run("index", "a.bib")
    assert done.stderr.startswith("a.bib:2: ")
    assert "1 skipped" in done.stdout
    assert sorted(citedex.ids()) == ["one", "two"]


BAD_INPUTS = {
    "missing": (None, "no such file"),
    "empty": (b"", "empty"),
    "no records": (b"<dblp>\n</dblp>\n", "no records"),
    "cut-off XML": (XML[: len(XML) // 2], "cut off"),
    "cut-off gzip": (PACKED[: len(PACKED) // 2], "cut off"),
    "bad checksum": (PACKED[:-8] + bytes(4) + PACKED[-4:], "damaged"),
    "bot check": (b"<!DOCTYPE html><html><title>Are you human?</title></html>", "web page"),
    "prose": (b"Milk, eggs and flour.\n", "known format"),
    "binary": (bytes(range(256)), "known format"),
}


@pytest.mark.parametrize("options", [[], ["--replace"]])
@pytest.mark.parametrize("kind", BAD_INPUTS)
def test_a_bad_input_is_named_and_the_old_index_answers(citedex, kind, options):
    content, cause = BAD_INPUTS[kind]
    citedex.run("index", citedex.write("old.bib", BIB))
    citedex.write("good.bib", "@article{new, title = {Not to Be Kept}}\n")
    if content is not None:
        citedex.write("dblp.xml.gz", content)
    done = citedex.run("index", *options, "good.bib", "dblp.xml.gz", status=1)
    assert "dblp.xml.gz" in done.stderr
    assert cause in done.stderr.lower()
    assert citedex.ids() == ["one"]


@pytest.mark.skipif(os.geteuid() == 0, reason="root can read anything")
def test_an_unreadable_file_is_named(citedex):
    (citedex.folder / citedex.write("a.bib", BIB)).chmod(0)
    error = citedex.run("index", "a.bib", status=1).stderr
    assert "a.bib" in error
    assert "permission denied" in error.lower()


def test_an_export_can_be_indexed_again(sample, citedex):
    exported = sample.run("search", "--format", "jsonl").stdout
    citedex.run("index", "-", stdin=exported.encode())
    for original in sample.json("search")["hits"]:
        copy = citedex.json("show", original["id"])
        assert copy.keys() == original.keys() - {"score"}
        assert all(copy[name] == original[name] for name in copy.keys() - {"sources"})
