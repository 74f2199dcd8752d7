"""Files as sources: whatever is done to them, the index is what a fresh build of the remaining ones gives."""

import csv
import io
import json
import os
import random
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from driver import PROGRAM, SANITIZED, Citedex

DUMP = """<dblp>
<article key="journals/toy/A"><author>Odo Plaum</author><title>Reed locks in wet ground n0.</title>
<year>2000</year><journal>Toy J.</journal></article>
<article key="journals/toy/B"><author>Odo Plaum</author><title>Reed locks in wet ground n0.</title>
<year>2000</year><journal>Sieve Letters</journal><ee>https://doi.org/10.1000/w1</ee></article>
</dblp>"""


class Library:
    """Some files whose entries overlap and compete for few keys, and what a user does with them."""

    def __init__(self, citedex, chance):
        self.citedex, self.chance = citedex, chance
        self.files = {}  # In the order in which the index first saw them.
        self.names = 0
        self.deleted = {}  # By file: an entry that has left it, and has not been synced away.

    def entry(self, work):
        chance = self.chance
        entry = {
            "id": chance.choice(["tarn", "plaum", "tarn-2", f"k{work}", ""]),
            "type": "article",
            "title": f"Reed locks in wet ground n{work // 2}",
            "authors": [{"name": "Odo Plaum"}],
            "year": chance.choice([2000 + work // 2, 2000 + work // 2, 0]),
            "venue": chance.choice([["Toy J.", "Sieve Letters"][work % 2], ""]),
            "doi": chance.choice([f"10.1000/w{work}", "", "", "10.1000/supplement"]),
            "note": str(chance.random()),
        }
        return {name: value for name, value in entry.items() if value}

    def link(self):
        return ",".join(f"10.1000/w{self.chance.randrange(9)}" for _ in "ab")

    def item(self, name):
        return self.link() if name.endswith("csv") else self.entry(self.chance.randrange(8))

    def save(self, name):
        if name.endswith("csv"):
            return self.citedex.write(name, "citing,cited\n" + "\n".join(self.files[name]))
        return self.citedex.write_records(name, self.files[name])

    def new_name(self, extension):
        self.names += 1
        return f"file{self.names}.{extension}"

    def step(self):
        chance, run = self.chance, self.citedex.run
        own = [name for name in self.files if name != "dump.xml"]
        action = chance.choice(["new", "add", "edit", "re-key", "rename", "sync", "delete", "remove", "dump"])
        if action == "dump" and "dump.xml" in self.files:
            del self.files["dump.xml"]
            run("remove", "--source", "dump.xml")
        elif action == "dump":
            self.files["dump.xml"] = run("index", self.citedex.write("dump.xml", DUMP))
        elif action == "new" or len(own) < 3:
            name = self.new_name(chance.choice(["jsonl", "jsonl", "jsonl", "csv"]))
            self.files[name] = [self.item(name) for _ in range(5)]
            run("index", self.save(name))
        else:
            self.change(chance.choice(own), action)
        return action

    def change(self, name, action):
        chance, run, items = self.chance, self.citedex.run, self.files[name]
        # A new entry might pass for the edit of one that was deleted, so that one goes first.
        if self.deleted.pop(name, None) and action != "remove":
            assert self.citedex.json("index", "--sync", name)["dropped"] == 1
        if action == "remove":
            del self.files[name]
            (self.citedex.folder / name).unlink()
            return run("remove", "--source", name)
        if action == "rename":
            old, name = name, self.new_name(name.split(".")[1])
            self.files = {name if key == old else key: value for key, value in self.files.items()}
            (self.citedex.folder / old).unlink()
        elif action == "sync":
            items[:] = [*chance.sample(items, len(items) - 1), self.item(name)]
        elif action == "delete" and len(items) > 2 and not name.endswith("csv"):
            self.deleted[name] = items.pop(chance.randrange(len(items)))
        elif action == "add" or name.endswith("csv"):
            items.insert(chance.randrange(len(items)), self.item(name))
        elif action == "edit":
            chance.choice(items)["abstract"] = str(chance.random())
        else:
            for entry in items:
                entry["id"] = chance.choice(["tarn", "quill", "brask"])
        return run("index", *(["--sync"] if action == "sync" else []), self.save(name))

    def all_files(self):
        """Those that a fresh build reads."""
        deleted = (name for name in self.files if name in self.deleted)
        return [
            *self.files,
            *(
                self.citedex.write_records(f"{name} (deleted entries)", [self.deleted[name]])
                for name in deleted
            ),
        ]


def without_ids(value):
    """Ids depend on the history, and so does the order of what ties."""
    if isinstance(value, list):
        return sorted(map(without_ids, value), key=json.dumps)
    if isinstance(value, dict):
        return {
            name: without_ids(value[name]) for name in sorted(value.keys() - {"id", "ids", "deleted_from"})
        }
    return value


def all_that_is_seen(citedex):
    summary = citedex.json("info")
    return without_ids(
        [
            citedex.json("search", "--limit", 0, "--facet", "source,year"),
            citedex.json("sources"),
            citedex.json("duplicates"),
            {name: summary[name] for name in summary.keys() - {"generation", "bytes"}},
        ]
    )


@pytest.mark.parametrize("seed", range(1 if SANITIZED else 6))
def test_any_steps_end_where_a_fresh_build_of_what_remains_does(citedex, seed):
    library = Library(citedex, random.Random(seed))
    fresh = Citedex(citedex.folder)
    fresh.env["CITEDEX_INDEX"] = str(citedex.folder / "fresh")
    steps = []
    owners = {}
    for number in range(30):
        steps.append(library.step())
        for hit in citedex.json("search", "--limit", 0)["hits"]:
            marks = {hit["title"], hit.get("doi"), *hit.get("identifiers", [])} - {None}
            assert owners.get(hit["id"], marks) & marks, f"{hit['id']} went to another work: {steps}"
            owners[hit["id"]] = marks
        if number % 3 == 2:
            fresh.run("index", "--replace", "--force", *library.all_files())
            assert all_that_is_seen(citedex) == all_that_is_seen(fresh), steps


def article(key, title, author="Tarn, Wen", **fields):
    more = "".join(f", {name}={{{value}}}" for name, value in ({"year": 2020} | fields).items())
    return f"@article{{{key}, title={{{title}}}, author={{{author}}}, journal={{Toy J.}}{more}}}\n"


@pytest.mark.parametrize(
    ("then", "now", "records"),
    [
        (article("a", "Reed locks", pages="1--9"), article("a", "Moss queues", pages="10--19"), 2),
        (article("a", "Reed locks, Part I"), article("a", "Reed locks, Part II"), 2),
        (
            article("a", "Editorial", doi="10.1000/a", number=1),
            article("a", "Editorial", doi="10.1000/b", number=2),
            2,
        ),
        (
            article("a", "Reed locks in wet ground", doi="10.1000/a"),
            article("a", "Reed locks in dry ground", doi="10.1000/b"),
            2,
        ),
        (article("a", "Reed locks", doi="10.1000/a"), article("a", "Reed locks", doi="10.1000/b"), 1),
        (article("a", "Reed locks"), article("a", "Another work of that year"), 2),
        (article("a", "Reed locks", pages="1--9"), article("a", "A better title for it", pages="1--9"), 1),
        (article("a", "Shalow sieves", pages="1--9"), article("b", "Shallow sieves", pages="1--9"), 1),
        (
            article("1", "Annual notes on reed locks", volume=1, pages=7),
            article("1", "Annual notes on reed locks", volume=2, pages=9, year=2021),
            2,
        ),
    ],
    ids=[
        "other work",
        "other part",
        "column",
        "other doi",
        "doi mended",
        "other title",
        "retitled",
        "typo and key",
        "next year's column",
    ],
)
def test_an_entry_is_known_by_what_it_is(citedex, then, now, records):
    citedex.run("index", citedex.write("a.bib", then))
    assert citedex.json("index", citedex.write("a.bib", now))["records"] == records


def test_vague_entries_are_no_bridge_between_two_works(citedex):
    title = "Reed locks in wet ground"
    both = article("a", title, volume=10, doi="10.1000/a") + article("b", title, volume=11, doi="10.1000/b")
    assert (
        citedex.json("index", citedex.write("a.bib", both), citedex.write("b.bib", article("k", title) * 2))[
            "records"
        ]
        == 3
    )


def test_the_report_on_duplicates_is_no_bibliography(citedex):
    (citedex.folder / "review").mkdir()
    for name in "ab":
        citedex.write(f"review/{name}.bib", article("a", "Reed locks"))
    citedex.run("index", "review")
    citedex.write("review/report.csv", citedex.run("duplicates", "--format", "csv").stdout)
    assert "report.csv" in citedex.run("index", "review").stderr
    assert citedex.json("duplicates")["entries"] == 2


def test_an_entry_that_has_left_its_file_keeps_its_id(citedex):
    citedex.run(
        "index", citedex.write("a.bib", article("x", "Kelp") + article("k", "Reed locks", pages="1--9"))
    )
    citedex.run("index", citedex.write("a.bib", article("k", "Moss queues", pages="10--19")))
    citedex.run("index", citedex.write("b.bib", article("k", "Fen heaps")))
    assert [citedex.json("show", key)["title"] for key in ["k", "k-2", "k-3"]] == [
        "Reed locks",
        "Moss queues",
        "Fen heaps",
    ]


@pytest.mark.parametrize("form", ["jsonl", "bibtex", "ris", "csl", "csv"])
def test_an_export_adds_nothing_when_it_is_indexed(citedex, form):
    bare = "@misc{k, title={Notes}} @misc{n, title={Notes}} @misc{k, title={Moss}, author={Odo Plaum}}"
    citedex.run(
        "index", citedex.write("a.bib", bare + article("e1", "Editorial") + article("e2", "Editorial"))
    )
    export = citedex.write("export", citedex.run("search", "--format", form).stdout)
    assert citedex.json("index", export)["records"] == 5


def test_a_moved_folder_is_the_same_sources_and_sync_follows_its_deletions(citedex):
    (citedex.folder / "old").mkdir()
    citedex.write("old/a.bib", article("a", "Reed locks"))
    citedex.write("old/b.bib", article("b", "Moss queues"))
    citedex.run("index", "old")
    (citedex.folder / "old").rename(citedex.folder / "new")
    assert citedex.json("index", "new")["unchanged"] == 2
    (citedex.folder / "new/a.bib").unlink()
    assert [source.get("gone") for source in citedex.json("sources")["sources"]] == [True, None]
    assert citedex.json("index", "--sync", "new")["dropped"] == 1
    assert citedex.ids("source:new") == citedex.ids("--source", "b.bib") == ["b"]
    assert "nothing from a.bib" in citedex.run("search", "--source", "a.bib", status=1).stderr


def test_another_download_is_not_taken_for_a_deleted_one(citedex):
    citedex.run("index", citedex.write("a.bib", "".join(article(key, f"Sieve {key}") for key in "abcd")))
    (citedex.folder / "a.bib").unlink()
    done = citedex.run(
        "index", citedex.write("b.bib", "".join(article(key, f"Sieve {key}") for key in "cdef"))
    )
    assert "a.bib: this file is gone" in done.stderr.replace("note: ", "")
    citedex.run("remove", "--source", "b.bib")
    assert sorted(citedex.ids()) == list("abcd")


def test_the_key_of_a_merged_entry_removes_that_entry_alone(citedex):
    wrong = article("mine", "Reed locks in wet ground n0", "Plaum, Odo", doi="10.1000/w1", abstract="Wrong.")
    citedex.run("index", citedex.write("dump.xml", DUMP), citedex.write("a.bib", wrong))
    assert citedex.json("remove", "mine")["removed_entries"][0]["record"] == "journals/toy/B"
    assert "abstract" not in citedex.json("show", "journals/toy/B")


def test_a_name_that_two_sources_have_removes_neither(citedex):
    for folder in "xy":
        (citedex.folder / folder).mkdir()
        citedex.run("index", citedex.write(f"{folder}/a.bib", article(folder, f"Sieve {folder}")))
    assert "2 sources have the name" in citedex.run("remove", "--source", "a.bib", status=1).stderr
    assert citedex.json("remove", "--source", "x")["records"] == 1


def test_duplicates_gives_the_counts_and_reasons_of_a_review(citedex):
    title = "Sieving bog water for pollen"
    one = article("a", title, doi="10.1000/a") + article("b", "Moss queues under late frost", pages="1--9")
    other = article("c", title.upper(), doi="10.1000/a") + article("d", "Moss queus under late frost")
    citedex.run("index", citedex.write("a.bib", one), citedex.write("b.bib", other + article("e", "Kelp")))
    found = citedex.json("duplicates")
    assert [found[count] for count in ["entries", "duplicates", "records"]] == [5, 1, 4]
    assert [source["count"] for source in found["sources"]] == [3, 2]
    assert (
        found["merged"][0]["entries"][1]["reason"]
        == "both are doi:10.1000/a; same title, authors, year, venue"
    )
    assert found["likely"][0]["reason"] == "same authors, year, venue; similar title"

    sheet = csv.DictReader(io.StringIO(citedex.run("duplicates", "--format", "csv").stdout))
    assert [(row["status"], row["key"]) for row in sheet] == [
        ("kept", "a"),
        ("merged", "c"),
        ("likely", "b"),
        ("likely", "d"),
    ]
    assert citedex.json("duplicates", "kelp")["merged"] == []
    assert "5 entries, less 1 duplicate, make 4 records." in citedex.run("duplicates").stdout
    assert json.loads(citedex.run("sources", "--format", "json").stdout)["sources"][1]["shared"] == 1


@pytest.mark.skipif(os.geteuid() != 0, reason="needs two users")
def test_what_root_leaves_behind_is_named_and_is_no_damage(citedex):
    with tempfile.TemporaryDirectory() as shared:
        folder = Path(shared)
        folder.chmod(0o777)
        program = shutil.copy(PROGRAM, folder)

        def run(user, *arguments, key=None):
            command = [program, "--index", folder / "index", *arguments]
            text = key and article(key, f"Sieve {key}")
            return subprocess.run(command, user=user, umask=0o022, input=text, text=True, capture_output=True)

        run("nobody", "index", "-", key="a")
        run("root", "index", "-", key="b")
        assert {path.owner() for path in folder.glob("index/**/*")} == {"nobody"}
        for made in folder.glob("index/links-*"):
            shutil.chown(made, "root")
            made.chmod(0o755)
        later = run("nobody", "index", "-", key="c")
        assert (later.returncode, "cannot be deleted: Permission denied" in later.stderr) == (0, True)

        run("root", "index", "-", key="d")
        for file in folder.glob("index/*/rows"):
            shutil.chown(file, "root")
        refusal = run("nobody", "verify").stderr
        assert "Permission denied" in refusal
        assert "damaged" not in refusal


def test_what_is_piped_later_completes_what_was_piped_before(citedex):
    citedex.run("index", "-", stdin=DUMP.encode())
    mine = "@article{mine, title={Reed locks in wet ground n0}, doi={10.1000/w1}, keywords={%s}}"
    assert citedex.json("index", "-", stdin=(mine % "tarns").encode())["merged"] == 1
    assert citedex.json("index", "-", stdin=(mine % "fens").encode())["updated"] == 1
    record = citedex.json("show", "journals/toy/B")
    assert (record["venue"], record["keywords"]) == ("Sieve Letters", ["fens"])
