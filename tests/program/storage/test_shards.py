"""An index in shards, searched in its folder and through stock xapian-tcpsrv processes on loopback."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess

import pytest
from driver import TIMEOUT, Citedex

SHARDS = 3
WORDS = ["Sieve", "Sieves", "Multi-Core", "Multicore", "Real-Time", "Realtime", "Müller", "Graphs", "C++"]
NAMES = ["Odo Plaum", "Ilka Plaum", "Odo Quist", "Bo Müller"]
QUERIES = [
    "",
    "sieve",
    "sieves plaum 2003",
    '"multicore realtime"',
    '"graphs multicore real time"',
    'title:"sieve multicore" -graphs',
    "multi-core mu*",
    "s* OR abstract:re*",
    "NOT mueller",
    'author:"Plaum Odo" year:2002..2005',
    "venue:toy type:article c++",
    "cites:s3",
    "citedby:s200 | related:s7",
    "doi:10.1000/s12",
    "seive grapsh",
    "absent",
    "plaum2003sieve",
    "first-author:quist graphs",
    "plaum et al. sieve",
    '"multicore real*"',
    "initials:sss | graphs",
    "sieve graphs absent",
    "keyword:=sieving | source:later.jsonl",
    "track:main sieve",
    "track:workshop",
]
OPTIONS = [
    ["--facet", "year,venue,author,type", "--explain"],
    ["--any", "--offset", 95],
    ["--sort", "year", "--limit", 0, "--facet", "year,venue,type,track,keyword"],
    ["--sort", "citations", "--facet", "author", "--facet-limit", 2],
]


def record(n):
    return {
        "id": f"s{n}",
        "type": "article" if n % 4 else "book",
        "title": " ".join(WORDS[n // step % len(WORDS)] for step in [1, 2, 7, 31]) + f" {n}",
        "authors": [{"name": NAMES[n // step % len(NAMES)]} for step in [1, 5]],
        "venue": ["Toy Journal", "Sieve Letters"][n % 2],
        "year": 2000 + n % 9,
        "keywords": ["sieving", f"topic {n % 3}"][: n % 3],
        "doi": f"10.1000/s{n}",
        "abstract": WORDS[n % 5] + " at work" if n % 3 == 0 else "",
        "references": [{"identifiers": [f"doi:10.1000/s{n % step}"]} for step in [5, 11]],
    }


def answers(citedex, *index):
    batch = "".join(query + "\n" for query in QUERIES).encode()
    replies = [citedex.run(*index, "search", "--batch", "-", *each, stdin=batch).stdout for each in OPTIONS]
    citedex.write("list.txt", "Odo Plaum. Sieve Sieve Seive Sieve 0. Toy Journal, 2000.\n")
    others = [["author", "Odo Plaum"], ["venue", "toy"], ["refs", "s200"], ["show", "s9"]]
    return (
        [json.loads(line) for reply in replies for line in reply.splitlines()]
        + [citedex.json(*index, *command) for command in others]
        + [citedex.json(*index, "check", "list.txt", status=3)]
    )


class ShardServer:
    def __init__(self, file):
        self.file = file
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        self.start()

    def start(self, *options):
        command = ["xapian-tcpsrv", "--interface", "127.0.0.1", "--port", str(self.port), *options, self.file]
        # It forks for each client, so it gets a process group of its own.
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True)
        assert any(line.startswith(b"Listening") for line in self.process.stdout)

    def send(self, signal_number):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal_number)

    def kill(self):
        self.send(signal.SIGKILL)
        self.process.stdout.close()
        self.process.wait(TIMEOUT)


def shard_files(citedex):
    return sorted(citedex.folder.glob("index/shards-*/shard-*.glass"))


def copy_to_front(citedex):
    bodies = shutil.ignore_patterns("shards-*", "works*", "texts*", "terms.glass")
    shutil.rmtree(citedex.folder / "front", ignore_errors=True)
    shutil.copytree(citedex.folder / "index", citedex.folder / "front", ignore=bodies)


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    citedex = Citedex(tmp_path_factory.mktemp("whole"))
    citedex.index_records(map(record, range(400)))
    return citedex


@pytest.fixture
def sharded(citedex, whole):
    shutil.copytree(whole.folder, citedex.folder, dirs_exist_ok=True)
    assert citedex.json("index", "--shards", SHARDS, whole.folder / "records.jsonl")["shards"] == SHARDS
    return citedex


@pytest.fixture
def servers(sharded):
    """Named, out of order, in shards.txt beside a copy of the index that lacks all that they hold."""
    copy_to_front(sharded)
    started = [ShardServer(shutil.copy(file, sharded.folder)) for file in shard_files(sharded)]
    remotes = "".join(f"remote {server.address}\n" for server in reversed(started))
    sharded.write("shards.txt", f"# Three shards\nindex front\ntimeout 2\n{remotes}")
    yield started
    for server in started:
        server.kill()


REMOTE = ["--index", "shards.txt"]


def test_every_reply_equals_the_unsharded_one(whole, sharded, servers):
    expected = answers(whole)
    assert sum(reply.get("total", 0) > 0 for reply in expected) >= (len(QUERIES) - 2) * len(OPTIONS)
    assert len(servers) == SHARDS
    assert answers(sharded) == expected
    assert answers(sharded, *REMOTE) == expected


def test_an_update_keeps_the_shards_until_none_are_asked_for(sharded):
    assert sharded.json("remove", "s0")["shards"] == SHARDS
    assert sharded.json("search")["total"] == 399
    assert len(shard_files(sharded)) == SHARDS
    assert "shards" not in sharded.json("index", "--shards", 0, "records.jsonl")
    assert shard_files(sharded) == []


def test_small_updates_leave_the_shards_and_their_servers_alone(whole, sharded, servers):
    plain = ["--index", "plain"]
    shutil.copytree(whole.folder / "index", sharded.folder / "plain")
    files = shard_files(sharded)
    # These cite, and so change the order of, sharded works. They also spell a keyword and a name otherwise.
    later = [
        record(n)
        | {"keywords": ["Sieving"], "authors": [{"name": "Odo Plaum", "orcid": "0000-0002-1825-0097"}]}
        | {"references": [{"identifiers": ["doi:10.1000/s77"]}]}
        for n in range(400, 700)
    ]
    steps = [
        ["index", sharded.write_records("later.jsonl", later)],
        ["remove", "s0", "s4", "s401"],
        ["index", sharded.write_records("merged.jsonl", [record(8) | {"abstract": "Graphs again"}])],
    ]
    for step in steps:
        sharded.run(*plain, *step)
        assert "written anew" not in sharded.run(*step).stderr
    assert shard_files(sharded) == files
    copy_to_front(sharded)
    assert answers(sharded, *REMOTE) == answers(sharded) == answers(sharded, *plain)
    assert "whole" in sharded.run(*REMOTE, "verify").stdout

    many = ["remove", *(f"s{n}" for n in range(20, 130))]
    sharded.run(*plain, *many)
    assert "written anew" in sharded.run(*many).stderr
    assert shard_files(sharded) != files
    assert answers(sharded) == answers(sharded, *plain)


def test_a_later_volume_moves_sharded_works_to_another_track(citedex):
    def dump(*records):
        return f"<dblp>{''.join(records)}</dblp>"

    papers = [
        f'<inproceedings key="conf/toy/P{n}"><author>Odo Plaum</author><title>Sieve {n}</title>'
        f"<year>2020</year><booktitle>TOY</booktitle>"
        f"<crossref>conf/toy/2020-{n % 2}</crossref></inproceedings>"
        for n in range(6)
    ]
    volume = (
        '<proceedings key="conf/toy/2020-1"><title>Conference on Toys, TOY 2020 Workshops</title>'
        "<year>2020</year><booktitle>TOY Workshops</booktitle></proceedings>"
    )

    def totals():
        return [citedex.json("search", f"sieve track:{track}")["total"] for track in ["main", "workshop"]]

    citedex.run("index", "--shards", 2, citedex.write("papers.xml", dump(*papers)))
    files = shard_files(citedex)
    assert totals() == [6, 0]
    citedex.run("index", citedex.write("volume.xml", dump(volume)))
    assert shard_files(citedex) == files
    assert totals() == [3, 3]


def test_a_prefix_of_thousands_of_words_matches_as_without_shards(citedex):
    records = [
        {"id": f"w{n}", "title": f"Q{n} q{n % 50}x" + " more" * (n % 7), "abstract": f"qz{n} " * (n % 3)}
        for n in range(3300)
    ]
    file = citedex.write_records("wide.jsonl", records)
    citedex.run("index", "--shards", 2, file)
    citedex.run("--index", "plain", "index", file)
    search = ["search", "--batch", citedex.write("queries", "q*\nqz*\nq1*\nabstract:q*\ntitle:q* -qz*\n")]
    replies = citedex.run(*search).stdout
    assert [json.loads(line)["total"] for line in replies.splitlines()] == [3300, 2200, 1584, 2200, 1100]
    assert replies == citedex.run("--index", "plain", *search).stdout


def test_a_phrase_that_ends_in_a_wide_prefix_matches_as_without_shards(citedex):
    titles = ["Data q{}x", "Data qu-ark{}", "Data of q{}x", "Data re-q{}", "Data-q{}x"]
    records = [{"id": f"w{n}", "title": titles[n % 5].format(n)} for n in range(500)]
    file = citedex.write_records("wide.jsonl", records)
    citedex.run("index", "--shards", 2, file)
    citedex.run("--index", "plain", "index", file)
    search = ["search", "--batch", citedex.write("queries", '"data q*"\n"data qua*"\n"data req*"\n')]
    replies = citedex.run(*search).stdout
    assert [json.loads(line)["total"] for line in replies.splitlines()] == [300, 100, 100]
    assert replies == citedex.run("--index", "plain", *search).stdout


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["--index", "front", "search"], "lacks its shards"),
        (["--index", "front", "verify"], "lacks its shards"),
        (["--index", "front", "rebuild"], "lacks its shards"),
        ([*REMOTE, "rebuild"], "needs the index's folder"),
    ],
)
def test_a_front_that_is_used_as_a_whole_index_says_so(sharded, servers, command, message):
    error = sharded.run(*command, status=1).stderr
    assert message in error
    assert "the machine that built it" in error


def test_a_batch_keeps_its_replies_from_before_a_shard_fails(sharded, servers):
    servers[1].kill()
    (sharded.folder / "queries").write_bytes(b"na\xefve\nsieve\n")
    done = sharded.run(*REMOTE, "search", "--batch", "queries", status=1)
    assert json.loads(done.stdout) == {"error": "line 1 is not valid UTF-8"}


def test_a_shard_that_is_killed_during_a_batch_is_named(sharded, servers):
    with sharded.start(*REMOTE, "search", "--batch", "-") as batch:
        batch.stdin.write(b"sieve\n")
        batch.stdin.flush()
        assert json.loads(batch.stdout.readline())["total"] > 0
        servers[1].kill()
        out, err = batch.communicate(b"graphs\n", timeout=TIMEOUT)
    assert (batch.returncode, out) == (1, b"")
    assert f"the shard at {servers[1].address} failed" in err.decode()


def test_a_server_names_a_shard_that_is_down_or_slow_and_recovers(sharded, servers, serve):
    site = serve(sharded, *REMOTE)

    def ask():
        return site.get("/api/search?q=sieve&facet=year")

    def assert_names(server, fault):
        reply = ask()
        assert reply.status == 503
        assert f"{server.address} {fault}" in reply.json()["error"]

    expected = ask().json()
    assert expected["total"] > 0
    servers[0].kill()
    assert_names(servers[0], "failed")
    servers[0].start()
    assert ask().json() == expected

    servers[2].send(signal.SIGSTOP)
    assert_names(servers[2], "did not answer in time")
    servers[2].send(signal.SIGCONT)
    assert ask().json() == expected

    # The connection in hand has been hung up on, as an idle one is, but the shard is there.
    servers[1].kill()
    servers[1].start()
    assert ask().json() == expected


def test_a_shard_of_another_generation_is_named(sharded, servers):
    sharded.run("rebuild")
    shutil.copy(shard_files(sharded)[1], servers[1].file)
    failure = sharded.run(*REMOTE, "search", "sieve", status=1)
    assert f"{servers[1].address} is from another generation" in failure.stderr
    assert failure.stdout == ""


def test_a_shard_file_must_name_each_shard_once(sharded, servers):
    def fault(*addresses):
        lines = ["index front", *(f"remote {address}" for address in addresses)]
        sharded.write("bad.txt", "\ufeff" + "\r\n".join(lines))
        return sharded.run("--index", "bad.txt", "search", status=1).stderr

    first, second, _ = (server.address for server in servers)
    assert "names 2 shards" in fault(first, second)
    assert "are both shard-1.glass" in fault(first, second, first)
    assert "bad.txt:3: remote needs HOST:PORT" in fault(first, "127.0.0.1")
    assert "names no shard" in fault()


def test_stock_quest_searches_a_shard_by_its_fields(citedex):
    def record(key, title, author, venue, year):
        return {"id": key, "title": title, "authors": [{"name": author}], "venue": venue, "year": year}

    records = [
        record("one", "Deep Sieves", "Odo Plaum", "Toy Letters", 2020),
        record("two", "Sieves of Plaum, Deep", "Bo Müller", "Sieves", 2021),
    ]
    citedex.run("index", "--shards", 1, citedex.write_records("a.jsonl", records))
    (shard,) = citedex.folder.glob("index/shards-*/shard-1.glass")
    prefixes = [f"--prefix={pair}" for pair in ["title:S", "author:A", "venue:XV"]] + [
        "--boolean-prefix=year:Y"
    ]

    def found(query):
        lines = subprocess.check_output(["quest", "-d", shard, "--stemmer=none", *prefixes, query], text=True)
        return sorted(line.removeprefix("id=") for line in lines.splitlines() if line.startswith("id="))

    assert found("plaum") == found("title:sieves") == ["one", "two"]
    assert found("author:plaum") == found('title:"deep sieves"') == found("deep year:2020") == ["one"]
    assert found("venue:sieves") == found("author:muller") == ["two"]
