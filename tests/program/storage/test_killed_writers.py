"""Each kind of write, when killed, leaves the old index or file or the new one, and can be run again."""

import itertools
import random
import shutil
import signal
import subprocess
import time

import pytest
from driver import PROGRAM, SANITIZED, TIMEOUT, Server, skip_unless_installed
from test_citation_graph import LAYOUTS, dump, tar_of
from test_decisions import ONE, OTHER, save, sheet
from test_index_format import FIXTURES, unpack
from test_pdf import FILLER, FRONT, TITLE, make_pdf
from test_safety import debris, records

ADD_NEW = ["index", "new.jsonl"]
TWINS = ["index", "one.bib", "other.bib"]
# What is run on an index of old.jsonl to prepare it, and the write that is killed.
WRITES = {
    "add": ([], ADD_NEW),
    "replace": ([], [*ADD_NEW, "--replace"]),
    "new shards": ([], [*ADD_NEW, "--shards", 2]),
    "kept shards": ([[*ADD_NEW, "--shards", 2]], ["index", "few.jsonl"]),
    "sync": ([ADD_NEW, ["index", "few.jsonl"]], ["index", "--sync", "--force", "old.jsonl"]),
    "remove": ([], ["remove", "w3", "w4"]),
    "remove a source": ([ADD_NEW], ["remove", "--source", "new.jsonl"]),
    "rebuild": ([ADD_NEW], ["rebuild"]),
    "links": ([], ["index", "links.csv"]),
    "enrich": ([], ["index", "--enrich", "new.jsonl"]),
    "next dump": ([["update", "dblp-2026-10-01.xml"]], ["update", "dblp-2026-11-01.xml"]),
    "graph": ([["update", "dblp-2026-10-01.xml"]], ["index", "graph.tar"]),
    "deleted entries": ([], ["index", "old.jsonl"]),
    "same": ([TWINS], ["duplicates", "--same", "b", "e"]),
    "different": ([TWINS], ["duplicates", "--different", "a", "c"]),
}


def state(citedex):
    """All that a user can tell of an index, which must be whole."""
    assert citedex.json("verify")["ok"]
    info = citedex.json("info")
    return (
        *(info.get(name) for name in ["format_version", "records", "citations", "shards"]),
        citedex.run("search", "--format", "jsonl").stdout,
        citedex.json("search", "sieves OR text:reeds", "--facet", "year,author,source")["facets"],
    )


def state_with_public_view(citedex):
    """Adds what a client without the server's token sees."""
    server = Server(citedex)
    server.token = None
    try:
        public = server.get("/api/search?format=jsonl&limit=1000")
    finally:
        server.stop()
    assert public.status == 200
    assert "Older Sieves" in public.text
    assert TITLE not in public.text
    return *state(citedex), public.text


def kill_at_random(citedex, command, state=state):
    index, kept = citedex.folder / "index", citedex.folder / "kept"
    shutil.copytree(index, kept)
    old_names = set(index.iterdir())

    def start_over():
        shutil.rmtree(index)
        shutil.copytree(kept, index)

    def start_writing():
        start_over()
        writer = citedex.start(*command)
        while set(index.iterdir()) <= old_names and writer.poll() is None:
            pass
        return writer

    before = state(citedex)
    with start_writing() as writer:
        began = time.monotonic()
        writer.communicate(timeout=TIMEOUT)
        whole_run = time.monotonic() - began
    assert writer.returncode == 0
    after = state(citedex)

    chance = random.Random(1)
    rounds = 2 if SANITIZED else 6
    cut_short = 0
    for part in range(rounds):
        with start_writing() as writer:
            time.sleep(whole_run * (part + chance.random()) / rounds if part else 0)
            writer.send_signal(chance.choice([signal.SIGKILL, signal.SIGINT]))
            writer.communicate(timeout=TIMEOUT)
        is_published = (index / "citedex.json").read_bytes() != (kept / "citedex.json").read_bytes()
        assert state(citedex) == (after if is_published else before)
        if not is_published:
            cut_short += 1
            citedex.run(*command)
            assert (state(citedex), debris(citedex)) == (after, set())
    assert cut_short > 0


@pytest.fixture
def old(citedex):
    citedex.run("index", citedex.write("old.jsonl", "".join(records(300, "Older"))))
    citedex.write("one.bib", ONE)
    citedex.write("other.bib", OTHER)
    return citedex


@pytest.mark.parametrize(("preparations", "command"), WRITES.values(), ids=WRITES)
def test_a_killed_writer_leaves_the_old_index_or_the_new(old, preparations, command):
    old.write("old.jsonl", "".join(list(records(300, "Older"))[:200]))
    old.write("new.jsonl", "".join(records(1200, "Newer")))
    old.write("few.jsonl", "".join(records(20, "Latest")))
    old.write("links.csv", "citing,cited\n" + "".join(f"w{n % 300},10.1000/w{n % 7}\n" for n in range(2000)))
    old.write("dblp-2026-10-01.xml", dump(range(1, 400)))
    old.write("dblp-2026-11-01.xml", dump(range(20, 500)))
    old.write("graph.tar", tar_of(LAYOUTS["dblp first"]))
    for preparation in preparations:
        old.run(*preparation)
    kill_at_random(old, command)


def test_a_killed_reading_of_decisions_takes_all_or_none(old):
    old.run(*TWINS)
    marked = save(old, sheet(old), {"c": "different", "d": "same"})
    kill_at_random(old, ["duplicates", "--decisions", marked])


@pytest.mark.parametrize(
    ("preparations", "command"),
    [
        ([], ["index", "papers"]),
        ([["index", "papers"]], TWINS),
        ([["index", "papers"]], ["remove", "--source", "papers"]),
    ],
    ids=["first pdf", "beside a pdf", "last pdf"],
)
def test_a_killed_writer_keeps_pdfs_out_of_the_public_view(old, preparations, command):
    make_pdf(old.folder / "papers/paper.pdf", FRONT + FILLER)
    for preparation in preparations:
        old.run(*preparation)
    kill_at_random(old, command, state_with_public_view)


@pytest.mark.parametrize("name", ["format-1", "format-2-sharded"])
def test_a_killed_migration_loses_nothing(citedex, name):
    unpack(FIXTURES / f"{name}.tar.gz", citedex)
    kill_at_random(citedex, ["rebuild"])


# A question mark lets strace pass over a call that the processor's architecture lacks.
WRITING_CALLS = ["flock", "write", "ftruncate", "fsync", "?rename,?renameat,?renameat2"]


def run_until_call(citedex, command, call, count):
    """Kills the program as it makes this system call for the count-th time. Returns whether it got there."""
    killer = ["strace", "-o", "/dev/null", "-e", f"inject={call}:signal=KILL:when={count}"]
    done = subprocess.run(
        [*killer, PROGRAM, *command],
        cwd=citedex.folder,
        env=citedex.env,
        capture_output=True,
        timeout=TIMEOUT,
    )
    assert done.returncode in {0, -signal.SIGKILL}, done.stderr
    return done.returncode != 0


@pytest.mark.skipif(SANITIZED, reason="the leak checker does not run under strace")
@pytest.mark.parametrize(
    ("command", "before", "is_linked"),
    [
        (["check", "one.bib", "--fix", "out.bib", "--complete"], "", False),
        (["check", "one.bib", "--fix", "out.bib", "--force"], OTHER, False),
        (["cite", "w3", "--append", "out.bib"], OTHER, False),
        (["cite", "w3", "--append", "out.bib"], OTHER, True),
    ],
    ids=["fix", "fix over a file", "append", "append to a file with two names"],
)
def test_a_killed_writer_leaves_the_users_file_old_or_new(old, command, before, is_linked):
    """These writes are too short to hit by chance, so each of their system calls is made fatal in turn."""
    skip_unless_installed(shutil.which("strace"), "strace")
    old.run("index", "one.bib")
    target = old.folder / old.write("out.bib", before)
    if is_linked:
        (old.folder / "link.bib").hardlink_to(target)
    old.run(*command)
    after = target.read_text()
    assert after != before

    left = set()
    for call in WRITING_CALLS:
        for count in itertools.count(1):
            target.write_text(before)
            if not before:
                target.unlink()
            if not run_until_call(old, command, call, count):
                break
            left.add(target.read_text() if target.exists() else "")
            old.run(*command)
            assert target.read_text() == after
    assert left == {before, after}
    assert (old.folder / "one.bib").read_text() == ONE
