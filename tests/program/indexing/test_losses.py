"""Entries are dropped only with proof that they are gone, and an id keeps its meaning."""

import itertools
import json
import zipfile

import pytest
from driver import Citedex

SIGN_IN = "<!DOCTYPE html><html><head><title>Sign in</title></head><body>Sign in</body></html>"


def entry(key, title, **fields):
    fields = {"author": "Tarn, Wen", "year": 2020} | fields
    return (
        f"@article{{{key}, title={{{title}}}" + "".join(f", {n}={{{v}}}" for n, v in fields.items()) + "}\n"
    )


def record(number, title="Sieves", attributes=""):
    return (
        f'<article key="journals/toy/w{number}" {attributes}><author>Odo Plaum</author>'
        f"<title>{title} n{number}.</title><year>2020</year><journal>Toy J.</journal>"
        f"<ee>https://doi.org/10.1000/w{number}</ee></article>"
    )


def dump(count):
    return "<dblp>" + "\n".join(map(record, range(count))) + "</dblp>"


def counts(citedex):
    return {
        source["path"].rsplit("/", 1)[-1]: source["records"] for source in citedex.json("sources")["sources"]
    }


@pytest.fixture
def shelf(citedex):
    (citedex.folder / "shelf/drive/deep").mkdir(parents=True)
    citedex.write("shelf/a.bib", entry("a", "Reed locks") + entry("b", "Moss queues"))
    citedex.write("shelf/drive/deep/c.bib", entry("c", "Kelp heaps"))
    citedex.write("shelf/d.ris", "TY  - JOUR\nID  - d\nTI  - Fen trees\nER  - \n")
    citedex.run("index", "shelf")
    return citedex.folder / "shelf"


@pytest.mark.parametrize("name", ["dblp-2026-05-01.xml", "dblp.xml"])
def test_sync_keeps_dblp_when_its_download_is_deleted(citedex, shelf, name):
    citedex.run("index", citedex.write(f"shelf/{name}", dump(5)))
    (shelf / name).unlink()
    assert citedex.json("index", "--sync", "shelf")["records"] == 9


def test_sync_keeps_what_lies_under_an_empty_mount_point(citedex, shelf):
    (shelf / "drive/deep").rename(citedex.folder / "unmounted")
    done = citedex.run("index", "--sync", "shelf")
    assert "drive is empty" in done.stderr
    assert len(citedex.ids()) == 4
    assert citedex.json("index", "--sync", "--force", "shelf")["dropped"] == 1


@pytest.mark.parametrize(
    "content",
    ["", SIGN_IN, "@comment{nothing}", entry("a", "Reed locks") + "@article{b title={Moss queues}}"],
)
def test_sync_keeps_the_entries_of_a_file_that_cannot_be_read_whole(citedex, shelf, content):
    whole = (shelf / "a.bib").read_text()
    citedex.write("shelf/a.bib", content)
    assert citedex.json("index", "--sync", "shelf")["dropped"] == 0
    assert sorted(citedex.ids()) == list("abcd")
    citedex.write("shelf/a.bib", whole)
    citedex.run("index", "shelf")
    assert (sorted(citedex.ids()), counts(citedex)) == (list("abcd"), {"a.bib": 2, "c.bib": 1, "d.ris": 1})


def test_sync_keeps_files_that_are_hidden_or_of_another_format(citedex, shelf):
    citedex.run("index", citedex.write("shelf/.e.bib", entry("e", "Bog tries")))
    assert citedex.json("index", "--sync", "--from", "bibtex", "shelf")["records"] == 5


def test_sync_follows_an_archive_but_keeps_a_member_that_is_passed_over(citedex):
    def index(members):
        with zipfile.ZipFile(citedex.folder / "all.zip", "w") as archive:
            for name, text in members.items():
                archive.writestr(name, text)
        citedex.run("index", "--sync", "all.zip")

    index({f"{key}.bib": entry(key, f"Sieve {key}") for key in "abc"})
    index({"a.bib": entry("a", "Sieve a"), "b.bib": SIGN_IN})
    assert sorted(citedex.ids()) == ["a", "b"]


@pytest.mark.parametrize("rest", [0, 1], ids=["file deleted", "file kept"])
def test_entries_that_move_to_other_files_are_no_loss(citedex, shelf, rest):
    entries = [entry(f"k{n}", f"Sieve n{n}") for n in range(90)]
    citedex.run("index", citedex.write("shelf/all.bib", "".join(entries)))
    (shelf / "all.bib").unlink()
    if rest:
        citedex.write("shelf/all.bib", entries[0])
    for part in range(3):
        citedex.write(f"shelf/part{part}.bib", "".join(entries[part::3]))
    reply = citedex.json("index", "--sync", "shelf")
    assert (reply["dropped"], reply["records"]) == (90 - rest, 94)


def test_an_entry_is_lost_if_the_other_file_lacks_a_field(citedex, shelf):
    citedex.write("shelf/noted.bib", "".join(entry(f"k{n}", f"Sieve n{n}", note="Read") for n in range(20)))
    citedex.write("shelf/plain.bib", "".join(entry(f"k{n}", f"Sieve n{n}") for n in range(20)))
    citedex.run("index", "shelf")
    (shelf / "noted.bib").unlink()
    assert "drop 20 entries" in citedex.run("index", "--sync", "shelf", status=1).stderr


def write_workbook(path, state="visible", heading="Title", titles=("Moss queues", "Kelp heaps")):
    def sheet(*cells):
        rows = (f'<row><c t="inlineStr"><is><t>{cell}</t></is></c></row>' for cell in cells)
        return f"<worksheet><sheetData>{''.join(rows)}</sheetData></worksheet>"

    tabs = f'<sheet name="A" r:id="a"/><sheet name="B" r:id="b" state="{state}"/>'
    targets = "".join(f'<Relationship Id="{name}" Target="worksheets/{name}.xml"/>' for name in "ab")
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("[Content_Types].xml", "<Types/>")
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="r"><sheets>{tabs}</sheets></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{targets}</Relationships>")
        book.writestr("xl/worksheets/a.xml", sheet("Title", "Reed locks"))
        book.writestr("xl/worksheets/b.xml", sheet(heading, *titles))
    return path


@pytest.mark.parametrize(
    ("change", "records"),
    [({"state": "hidden"}, 3), ({"heading": "Stuff"}, 3), ({"titles": ["Moss queues"]}, 2)],
)
def test_sync_keeps_the_entries_of_a_sheet_that_was_not_read(citedex, change, records):
    book = citedex.folder / "review.xlsx"
    assert citedex.json("index", write_workbook(book))["records"] == 3
    assert citedex.json("index", "--sync", write_workbook(book, **change))["records"] == records


def test_json_tells_of_deleted_entries(citedex, shelf, serve):
    def origins(reply):
        return [source["deleted_from"] for source in reply["sources"] if "deleted_from" in source]

    reply = citedex.json("index", citedex.write("shelf/a.bib", entry("a", "Reed locks")))
    assert reply["set_aside"] == 1
    server = serve(citedex)
    for told in [reply, citedex.json("info"), citedex.json("sources"), server.get("/api/info").json()]:
        assert origins(told) == [str(shelf / "a.bib")]
    server.token = None
    assert origins(server.get("/api/info").json()) == ["bibtex-1"]


def test_a_removed_record_is_no_longer_counted_under_its_source(citedex, shelf):
    citedex.run("index", citedex.write("shelf/a.bib", entry("a", "Reed locks")))
    citedex.run("update", citedex.write("dblp-2026-05-01.xml", dump(3)))
    citedex.run("remove", "b", "c", "journals/toy/w0")
    citedex.run("update", citedex.write("dblp-2026-06-01.xml", dump(3)))
    assert counts(citedex) == {"a.bib": 1, "c.bib": 0, "d.ris": 1, "dblp-2026-06-01.xml": 2}
    assert [source["records"] for source in citedex.json("info")["sources"]] == [*counts(citedex).values()]


def test_a_moved_file_is_known_after_one_of_its_records_was_removed(citedex, shelf):
    citedex.run("remove", "a")
    (shelf / "a.bib").rename(shelf / "e.bib")
    citedex.run("index", "shelf")
    assert counts(citedex) == {"e.bib": 2, "c.bib": 1, "d.ris": 1}


def test_a_large_loss_is_refused_with_its_numbers(citedex):
    entries = [entry(f"k{n}", f"Sieve n{n}") for n in range(100)]
    citedex.run("index", citedex.write("a.bib", "".join(entries)))
    assert citedex.json("index", "--sync", citedex.write("a.bib", "".join(entries[:80])))["dropped"] == 20
    citedex.write("a.bib", entries[0])
    assert (
        "drop 79 entries, where these sources had 80"
        in citedex.run("index", "--sync", "a.bib", status=1).stderr
    )
    assert citedex.json("index", "--sync", "--force", "a.bib")["dropped"] == 79


def test_links_alone_do_not_replace_an_index(citedex, shelf):
    links = citedex.write("links.csv", "citing,cited\na,b\n")
    assert "an index of 4" in citedex.run("index", "--replace", links, status=1).stderr
    assert citedex.json("info")["records"] == 4
    assert citedex.json("index", "--replace", "--force", links)["records"] == 0


@pytest.mark.parametrize("command", [["update"], ["index", "--sync"]])
def test_a_part_of_a_dump_does_not_replace_the_whole(citedex, command):
    citedex.run("update", citedex.write("dblp-2026-05-01.xml", dump(100)))
    citedex.run(
        "index",
        "--enrich",
        citedex.write(
            "a.bib", entry("a", "Sieves n99", author="Odo Plaum", doi="10.1000/w99", abstract="Noted.")
        ),
    )
    part = citedex.write("dblp-2026-06-01.xml", dump(55))
    assert "drop 45 entries, where these sources had 100" in citedex.run(*command, part, status=1).stderr
    assert citedex.json("show", "10.1000/w99")["abstract"] == "Noted."
    assert citedex.json(*command, "--force", part)["records"] == 55


def test_a_large_file_of_dblp_is_no_dump(citedex):
    citedex.run("update", citedex.write("dblp-2026-05-01.xml", dump(5)))
    with (citedex.folder / "large.xml").open("wb") as file:
        file.write(f"<dblp>{record(9)}".encode())
        file.writelines(itertools.repeat(b" " * (1 << 20), 501))
        file.write(b"</dblp>")
    reply = citedex.json("index", "--sync", "large.xml")
    (citedex.folder / "large.xml").unlink()
    assert (reply["records"], reply["dblp_snapshot"]) == (6, "2026-05-01")


def test_deleted_entries_are_a_source_of_their_own(citedex, shelf):
    done = citedex.run("index", citedex.write("shelf/a.bib", entry("a", "Reed locks")))
    assert "a.bib (deleted entries)" in done.stdout
    assert counts(citedex) == {"a.bib": 1, "c.bib": 1, "d.ris": 1, "a.bib (deleted entries)": 1}
    assert (citedex.ids("--source", "a.bib"), citedex.ids("--source", "a.bib (deleted entries)")) == (
        ["a"],
        ["b"],
    )
    citedex.run("update", citedex.write("dblp-2026-05-01.xml", dump(1)))
    assert citedex.json("index", "--sync", "shelf/a.bib")["dropped"] == 1
    assert counts(citedex) == {"a.bib": 1, "c.bib": 1, "d.ris": 1, "dblp-2026-05-01.xml": 1}


def test_undoing_a_file_takes_its_deleted_entries_too(citedex, shelf):
    citedex.run("index", citedex.write("shelf/a.bib", entry("a", "Reed locks")))
    citedex.run("remove", "--source", "a.bib")
    assert counts(citedex) == {"c.bib": 1, "d.ris": 1}


def test_a_new_download_under_an_old_name_overwrites_no_work(citedex):
    citedex.run("index", citedex.write("download.bib", entry("Wang2020", "Reed locks")))
    citedex.run("index", citedex.write("download.bib", entry("Wang2020", "Moss queues")))
    assert [citedex.json("show", key)["title"] for key in ["Wang2020", "Wang2020-2"]] == [
        "Reed locks",
        "Moss queues",
    ]


@pytest.mark.parametrize(
    "later", [["rebuild"], ["update", "dblp-2026-05-01.xml"], ["index", "b.bib"], ["index", "c.bib"]]
)
def test_the_id_of_a_removed_work_goes_to_no_other(citedex, later):
    citedex.write("dblp-2026-05-01.xml", dump(1))
    citedex.write("c.bib", entry("smith2020", "Bog tries"))
    citedex.run("index", citedex.write("a.bib", entry("smith2020", "Reed locks") + entry("x", "Kelp heaps")))
    citedex.run(
        "index",
        citedex.write("b.bib", entry("smith2020", "Moss queues")),
        citedex.write("l.csv", "citing,cited\nx,smith2020\n"),
    )
    citedex.run("remove", "smith2020")
    citedex.run(*later)
    assert "any more" in citedex.run("remove", "smith2020", status=1).stderr
    assert citedex.json("show", "smith2020-2")["title"] == "Moss queues"
    assert citedex.json("info")["citations"] == 0
    citedex.run("index", "a.bib")
    assert citedex.json("show", "smith2020")["title"] == "Reed locks"
    assert citedex.ids("cites:smith2020") == ["x"]


def test_a_work_answers_to_the_ids_that_it_had(citedex):
    citedex.run(
        "index",
        citedex.write(
            "a.bib", entry("k", "Reed locks") + entry("k", "Sieves n0", author="Odo Plaum", doi="10.1000/w0")
        ),
    )
    citedex.run("update", citedex.write("dblp-2026-05-01.xml", dump(1)))
    citedex.run(
        "index",
        citedex.write(
            "a.bib",
            entry("new", "Reed locks") + entry("k", "Sieves n0", author="Odo Plaum", doi="10.1000/w0"),
        ),
    )
    citedex.run("index", citedex.write("b.bib", entry("k", "Moss queues")))
    assert [citedex.json("show", key)["id"] for key in ["k", "k-2", "k-3"]] == [
        "new",
        "journals/toy/w0",
        "k-3",
    ]


def test_update_does_not_bring_a_removed_record_back(citedex):
    citedex.run("update", citedex.write("dblp-2026-05-01.xml", dump(3)))
    citedex.run("remove", "journals/toy/w1")
    for month in "67":
        reply = citedex.json("update", citedex.write(f"dblp-2026-0{month}-01.xml", dump(3)))
        assert (reply["records"], reply["added"]) == (2, 0)
    citedex.run("index", citedex.write("one.xml", f"<dblp>{record(1)}</dblp>"))
    assert citedex.json("update", citedex.write("dblp-2026-08-01.xml", dump(3)))["records"] == 3


@pytest.mark.parametrize(
    ("name", "new", "old"),
    [("new.xml", 'mdate="2026-04-02"', 'mdate="2021-01-05"'), ("dblp-2026-05-01.xml", "", "")],
)
def test_an_older_file_of_dblp_overwrites_nothing(citedex, name, new, old):
    withdrawn = record(1, "Mended", new + ' publtype="withdrawn"')
    citedex.run("index", citedex.write(name, f"<dblp>{withdrawn}</dblp>"))
    citedex.run("index", citedex.write("old.xml", f"<dblp>{record(1, 'Faulty', old)}</dblp>"))
    shown = citedex.json("show", "journals/toy/w1")
    assert (shown["title"], shown["withdrawn"]) == ("Mended n1", True)


def test_an_older_dump_is_refused(citedex):
    def dated(day):
        return "<dblp>" + record(1, day, f'mdate="{day}"') + "</dblp>"

    citedex.run("update", citedex.write("dblp-2026-05-01.xml", dated("2026-04-02")))
    for command, name in [("index", "dblp-2025-05-01.xml"), ("update", "dblp.xml")]:
        assert "is older" in citedex.run(command, citedex.write(name, dated("2025-04-02")), status=1).stderr
    assert citedex.json("update", "--force", "dblp.xml")["changed"]


@pytest.mark.parametrize("vague", [{}, {"pages": "1--9", "journal": "Toy J."}])
def test_an_entry_that_fits_two_records_joins_neither_in_any_order(tmp_path, vague):
    title = "Reed locks in wet ground"
    citedex = Citedex(tmp_path)
    files = [
        citedex.write("a.bib", entry("a", title, volume=10)),
        citedex.write("b.bib", entry("b", title, volume=11)),
        citedex.write("v.bib", entry("v", title, **vague)),
    ]
    for order in itertools.permutations(files):
        assert citedex.json("index", "--replace", *order)["records"] == 3, order


@pytest.mark.parametrize("removal", [["--source", "secret.jsonl"], ["--source", "shelf"]])
def test_a_removed_source_leaves_no_word_in_the_files(citedex, removal):
    (citedex.folder / "shelf").mkdir()
    others = citedex.write_records(
        "others.jsonl", ({"id": f"s{n}", "title": f"Sieves n{n}"} for n in range(2500))
    )
    secret = citedex.write("shelf/secret.jsonl", json.dumps({"title": "Xylocarps", "abstract": "Quokkas."}))

    def files_with_words():
        files = (file for file in (citedex.folder / "index").rglob("*") if file.is_file())
        return [
            file
            for file in files
            if any(word in file.read_bytes() for word in [b"ylocarp", b"uokka", b"secret"])
        ]

    citedex.run("index", others, secret)
    assert files_with_words()
    citedex.run("remove", *removal)
    assert files_with_words() == []


def test_one_entry_with_a_slip_does_not_keep_vague_ones_from_their_work(citedex):
    volumes = [{"volume": 10}] * 4 + [{"volume": 11}] + [{}] * 3
    files = [
        citedex.write(f"{n}.bib", entry(f"k{n}", "Reed locks in wet ground", **more))
        for n, more in enumerate(volumes)
    ]
    assert citedex.json("index", *files)["records"] == 2


@pytest.mark.parametrize("first", ["update", "index"])
def test_update_keeps_what_it_cannot_read_until_that_is_gone(citedex, first):
    person = '<www key="homepages/1/2"><author>Odo Plaum</author><note type="affiliation">{}</note></www>'
    huge = "x" * (1 << 20) + "x"
    old = record(0) + record(1) + record(2) + person.format("Fen College")
    citedex.run(first, citedex.write("dblp.xml", f"<dblp>{old}</dblp>"))
    new = record(0) + record(1, huge) + person.format(huge)
    for dropped in 1, 0:
        reply = citedex.json("update", citedex.write("new.xml", f"<dblp>{new}</dblp>"))
        assert (reply["skipped"], reply["dropped"], counts(citedex)) == (2, dropped, {"new.xml": 2})
        assert citedex.json("show", "journals/toy/w1")["title"] == "Sieves n1"
        assert "Fen College" in citedex.run("author", "Odo Plaum").stdout
    assert citedex.json("update", citedex.write("new.xml", dump(1)))["dropped"] == 1
    assert "Fen College" not in citedex.run("author", "Odo Plaum").stdout


def test_update_drops_nothing_if_a_skipped_record_has_no_key(citedex):
    citedex.run("update", citedex.write("old.xml", dump(3)))
    citedex.write("new.xml", dump(2).replace('key="journals/toy/w1"', ""))
    assert "none is dropped" in citedex.run("update", "new.xml").stderr
    assert counts(citedex) == {"new.xml": 3}
    assert citedex.json("update", "new.xml", "--force")["dropped"] == 2
