"""Indexes from other releases: every older one opens whole, and a newer one is refused."""

import json
import tarfile

import pytest
from driver import ROOT

FIXTURES = ROOT / "tests/old_indexes"
FORMATS = sorted(FIXTURES.glob("format-*.tar.gz"))
FORMAT_1 = FIXTURES / "format-1.tar.gz"


def unpack(archive, citedex):
    with tarfile.open(archive) as files:
        files.extractall(citedex.folder)


def edit_manifest(citedex, **changes):
    file = citedex.folder / "index/citedex.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def assert_whole(citedex):
    """A later release may add fields to a record, and may rank differently."""
    expected = [json.loads(line) for line in (citedex.folder / "records.jsonl").read_text().splitlines()]
    found = citedex.run("search", "--format", "jsonl").stdout.splitlines()
    by_id = {record["id"]: record for record in map(json.loads, found)}
    assert len(by_id) == len(expected) > 2000
    for record in expected:
        assert {field: by_id[record["id"]].get(field) for field in record} == record
    assert citedex.json("search", "sieve")["total"] == 2099
    assert citedex.ids("universities", '"multicore lattices"', "author:muller") == ["conf/toy/Muller20"]
    assert citedex.ids("cites:conf/toy/Muller20") == ["stone21"]
    assert citedex.json("author", "toy/1")["authors"][0]["aliases"] == ["B. Müller"]
    assert citedex.json("verify")["ok"]


def test_each_format_has_a_fixture_with_shards_and_one_without(sample):
    versions = range(1, sample.json("info")["format_version"] + 1)
    names = {f"format-{version}{kind}.tar.gz" for version in versions for kind in ["", "-sharded"]}
    assert {archive.name for archive in FORMATS} == names


@pytest.mark.parametrize(
    "command", [["search", "sieve"], ["rebuild"], ["remove", "s1"], ["index", "records.jsonl"]]
)
def test_format_1_migrates_and_says_once_what_it_lacks(citedex, command):
    unpack(FORMAT_1, citedex)
    assert citedex.run(*command).stderr.count("index your files again") == 1
    later = citedex.run("info", "--format", "json")
    assert (later.stderr, json.loads(later.stdout)["format_version"]) == ("", 3)
    assert citedex.json("show", "conf/toy/Muller20")["venue_id"] == "conf/toy"


def test_update_keeps_the_files_of_a_format_1_index(citedex):
    unpack(FORMAT_1, citedex)
    dump = '<dblp><article key="journals/toy/New26"><title>News.</title></article></dblp>'
    before = len((citedex.folder / "records.jsonl").read_text().splitlines())
    assert citedex.json("update", citedex.write("dblp-2026-05-01.xml", dump))["records"] == before + 1
    assert citedex.ids("cites:conf/toy/Muller20") == ["stone21"]
    assert citedex.json("author", "toy/1")["authors"][0]["aliases"] == ["B. Müller"]


def test_no_file_takes_away_a_migrated_person_that_another_may_have_given(citedex):
    def aliases():
        return citedex.json("author", "Bo Müller")["authors"][0].get("aliases", [])

    unpack(FORMAT_1, citedex)
    papers = citedex.write(
        "papers.xml", '<dblp><article key="journals/toy/A"><title>A.</title></article></dblp>'
    )
    file = citedex.folder / "index/citedex.json"
    manifest = json.loads(file.read_text())
    piped = manifest["sources"][0]
    manifest["sources"].append(
        piped | {"path": str(citedex.folder / papers), "format": "dblp-xml", "records": 1}
    )
    # The earliest manifests had neither.
    del manifest["analysis"], manifest["checksum"]
    file.write_text(json.dumps(manifest))
    dump = citedex.write("dblp-2026-05-01.xml", (citedex.folder / papers).read_text())
    for command in [
        ["index", "--sync", papers],
        ["remove", "--source", papers],
        ["rebuild"],
        ["update", dump],
    ]:
        citedex.run(*command)
        assert aliases() == ["B. Müller"]

    page = '<www key="homepages/toy/1"><author>Bo Müller</author><author>Bo A. Müller</author></www>'
    people = citedex.write("people.xml", f"<dblp>{page}</dblp>")
    citedex.run("index", people)
    assert "Bo A. Müller" in aliases()
    citedex.run("remove", "--source", people)
    assert "dblp:toy/1" not in citedex.run("author", "Bo Müller").stdout


@pytest.mark.parametrize("archive", FORMATS, ids=lambda archive: archive.name)
def test_an_index_of_each_format_opens_whole_and_takes_updates(citedex, archive):
    unpack(archive, citedex)
    assert_whole(citedex)
    shards = 2 if "sharded" in archive.name else 0
    assert citedex.json("info").get("shards", 0) == shards
    assert len(list(citedex.folder.glob("index/shards-*/shard-*.glass"))) == shards
    citedex.run("index", citedex.write("a.bib", "@article{new, title={One More Sieve}}"))
    assert citedex.json("search", "sieve")["total"] == 2100


@pytest.mark.parametrize("change", [{"stemmer": "another"}, {"analysis": 0}])
@pytest.mark.parametrize("command", [["info"], ["rebuild"], ["index", "a.xml"]])
def test_a_stale_index_is_rebuilt_from_its_own_records(citedex, change, command):
    unpack(FORMAT_1, citedex)
    edit_manifest(citedex, **change)
    before = set(citedex.folder.glob("index/segment-*"))
    assert "citedex rebuild" in citedex.run("serve", "--port", 0, status=1).stderr
    citedex.write("a.xml", '<dblp><www key="homepages/toy/2"><author>Odo Quist</author></www></dblp>')
    citedex.run(*command)
    assert not before & set(citedex.folder.glob("index/segment-*"))
    assert citedex.run("info").stderr == ""
    assert_whole(citedex)


def test_an_index_from_a_newer_release_is_refused_and_left_alone(citedex):
    unpack(FORMAT_1, citedex)
    edit_manifest(citedex, format=99)
    files = set(citedex.folder.rglob("*"))
    for command in [["search"], ["verify"], ["rebuild"], ["index", "records.jsonl"]]:
        failure = citedex.run(*command, status=1)
        assert "has format 99" in failure.stderr
        assert "newer citedex" in failure.stderr
    assert set(citedex.folder.rglob("*")) == files
