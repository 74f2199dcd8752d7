"""`citedex update`, against a stand-in server. No test may run it without --server or a file."""

import datetime
import gzip
import hashlib
import re
import socket
import subprocess

import pytest
from driver import PROGRAM, TIMEOUT, Citedex
from snapshot_server import (
    BOT_CHECK,
    COLLECTION,
    SnapshotServer,
    answering,
    path_of,
    serving,
    stalling,
)

OCTOBER, NOVEMBER = "2026-10-03", "2026-11-01"
DUMP, NAME = path_of(NOVEMBER), f"dblp-{NOVEMBER}.xml.gz"
HTML = {"Content-Type": "text/html"}


def article(key, author, title):
    return (
        f'<article key="journals/toy/{key}"><author>{author}</author><title>{title}.</title>'
        "<year>2024</year><journal>Toy</journal></article>"
    )


def homepage(pid, *names):
    authors = "".join(f"<author>{name}</author>" for name in names)
    return f'<www key="homepages/{pid}">{authors}<title>Home Page</title></www>'


def dump(*records):
    return f'<?xml version="1.0" encoding="ISO-8859-1"?>\n<dblp>{"".join(records)}</dblp>'


OLD = dump(
    article("A", "Odo Plaum", "Sorting Moss"),
    article("B", "Odo Quist", "Counting Ferns"),
    article("Gone", "Wen Tarn", "Weighing Lichen"),
    homepage("9/1", "Odo Plaum"),
    homepage("9/2", "Odo Quist"),
    homepage("9/3", "Wen Tarn"),
)
NEW = dump(
    article("A", "Odo Plaum", "Sorting Moss Quickly"),
    article("B", "Odo Quist", "Counting Ferns"),
    article("C", "Ilka Varn", "Stacking Reeds"),
    homepage("9/1", "Odo Plaum", "Odo Quist"),
    '<www key="homepages/9/2"><crossref>homepages/9/1</crossref></www>',
)
NEW_IDS = ["journals/toy/A", "journals/toy/B", "journals/toy/C"]


@pytest.fixture
def drops():
    with SnapshotServer() as server:
        server.publish(NOVEMBER, NEW)
        yield server


def command(server, *options):
    return ["update", "--server", server.url, "--retry-wait", "0.001", *options]


def downloads(citedex, folder=".cache/citedex"):
    return sorted(file.name for file in (citedex.folder / folder).glob("dblp*"))


def assert_updated(citedex):
    assert sorted(citedex.ids()) == NEW_IDS
    assert citedex.json("info")["dblp_snapshot"] == NOVEMBER
    assert downloads(citedex) == []


def take_october(citedex):
    citedex.run("update", citedex.write(f"dblp-{OCTOBER}.xml", OLD))


def break_off(citedex, drops, path=DUMP, **how):
    """Leaves 100 bytes of a download."""
    drops.faults[path] = [serving(most=100, **how)]
    citedex.run(*command(drops, "--retries", 0), status=1)


def test_from_nothing_to_the_newest_snapshot(citedex, drops):
    drops.publish(OCTOBER, OLD)
    drops.files[COLLECTION] += b"10.4230/dblp.xml.2026-13-45 10.4230/dblp.rdf.2026-12-01"
    reply = citedex.json(*command(drops, "--threads", 1))
    assert (reply["changed"], reply["added"], reply["dblp_snapshot"]) == (True, 3, NOVEMBER)
    assert_updated(citedex)
    assert re.search(f"dblp +{NOVEMBER}", citedex.run("info").stdout)
    assert [request.target for request in drops.requests] == [COLLECTION, DUMP + ".md5", DUMP]
    version = citedex.run("--version").stdout.split()[1]
    assert drops.asked(DUMP, "User-Agent") == [f"citedex/{version}"]


def test_a_terminal_shows_progress(citedex, drops):
    assert re.search(r"Downloading +0 MB.*100%", citedex.on_terminal(*command(drops), env={"NO_COLOR": "1"}))


@pytest.mark.parametrize("date", [NOVEMBER, "2026-12-01"])
def test_nothing_is_done_when_the_index_is_as_new(citedex, drops, date):
    citedex.run("update", citedex.write(f"dblp-{date}.xml", OLD))
    before = citedex.json("info")
    assert f"has dblp of {date}" in citedex.run(*command(drops)).stdout
    assert citedex.json(*command(drops))["changed"] is False
    assert citedex.json("info") == before
    assert {request.target for request in drops.requests} == {COLLECTION}


def test_next_months_index_equals_a_fresh_one_with_the_users_file(citedex, drops, tmp_path_factory):
    own = """@article{mine, author={Ilka Varn}, title={My Own Sieve}, year=2020}
    @article{ferns, author={Odo Quist}, title={Counting Ferns}, journal={Toy}, year=2024,
    abstract={Fronds}}"""
    fresh = Citedex(tmp_path_factory.mktemp("fresh"))
    fresh.run("index", fresh.write("dblp.xml", NEW), fresh.write("own.bib", own))
    take_october(citedex)
    citedex.run("index", citedex.write("own.bib", own))
    assert citedex.json("author", "odo")["total"] == 2

    assert citedex.json(*command(drops))["dropped"] >= 1
    assert sorted(citedex.ids()) == [*NEW_IDS, "mine"]
    assert citedex.ids("fronds") == ["journals/toy/B"]
    assert [person["records"] for person in citedex.json("author", "odo")["authors"]] == [2]

    def without_paths(text):
        return re.sub(r'"sources":\[(.*?)\]', lambda sources: str(sources[1].count(",")), text)

    def contents(program):
        info = program.json("info")
        return (
            without_paths(program.run("search", "--format", "jsonl").stdout),
            [
                without_paths(program.run("author", name, "--format", "json").stdout)
                for name in ["odo", "varn", "tarn"]
            ],
            program.json("search", "--facet", "year,venue,author")["facets"],
            [info[count] for count in ["records", "people", "venues"]],
        )

    assert contents(citedex) == contents(fresh)


@pytest.mark.parametrize("page", [answering(404), answering(403, BOT_CHECK), answering(200, BOT_CHECK, HTML)])
def test_checksums_are_probed_when_the_page_lists_nothing(citedex, drops, page):
    drops.files.clear()
    drops.files[COLLECTION] = b""
    newest, older = (str(datetime.date.today() - datetime.timedelta(days)) for days in [17, 45])
    drops.publish(older, OLD)
    drops.publish(newest, NEW)
    drops.faults[COLLECTION] = [page]
    assert citedex.json(*command(drops))["dblp_snapshot"] == newest


def test_a_server_with_no_snapshot_is_named(citedex, drops):
    drops.files.clear()
    assert re.search("found no snapshot.*status 404", citedex.run(*command(drops), status=1).stderr)


def test_breaks_cost_no_retries_while_bytes_arrive(citedex, drops):
    drops.faults[DUMP] = [serving(most=51)] * 3
    citedex.run(*command(drops, "--retries", 1))
    assert drops.asked(DUMP) == [None, "bytes=50-", "bytes=100-", "bytes=150-"]
    assert_updated(citedex)


@pytest.mark.parametrize(
    ("headers", "validator"),
    [
        ({"ETag": '"v1"'}, '"v1"'),
        (
            {"ETag": 'W/"v1"', "Last-Modified": "Sun, 01 Nov 2026 08:00:00 GMT"},
            "Sun, 01 Nov 2026 08:00:00 GMT",
        ),
        ({"ETag": None}, None),
    ],
)
def test_the_next_run_resumes(citedex, drops, headers, validator):
    break_off(citedex, drops, headers=headers)
    drops.faults[DUMP] = [serving(headers=headers, if_range=False)]
    assert "resuming" in citedex.run(*command(drops)).stderr
    assert drops.asked(DUMP) == [None, "bytes=99-"]
    assert drops.asked(DUMP, "If-Range") == [None, validator]
    assert_updated(citedex)


@pytest.mark.parametrize(
    ("answer", "ranges"),
    [
        (serving(ranges=False), ["bytes=99-"]),
        (answering(416), ["bytes=99-", None]),
        (answering(206, b"x" * 50, {"Content-Range": "bytes 7-56/57"}), ["bytes=99-", None]),
        (serving(most=5, if_range=False, headers={"ETag": '"another"'}), ["bytes=99-", None]),
    ],
    ids=["range ignored", "range refused", "another range", "If-Range ignored"],
)
def test_what_cannot_be_resumed_starts_again(citedex, drops, answer, ranges):
    break_off(citedex, drops)
    drops.faults[DUMP] = [answer]
    citedex.run(*command(drops))
    assert drops.asked(DUMP)[1:] == ranges
    assert_updated(citedex)


def test_a_file_that_was_replaced_is_not_spliced(citedex, drops):
    drops.publish(NOVEMBER, OLD)
    break_off(citedex, drops)
    drops.publish(NOVEMBER, NEW)
    citedex.run(*command(drops))
    assert len(drops.asked(DUMP)) == 2
    assert_updated(citedex)


def test_a_damaged_part_is_fetched_again(citedex, drops):
    break_off(citedex, drops)
    citedex.write(f".cache/citedex/{NAME}.part", b"x" * 100)
    citedex.run(*command(drops))
    assert drops.asked(DUMP) == [None, "bytes=99-", None]
    assert_updated(citedex)


def test_a_stalled_download_is_resumed(citedex, drops):
    drops.faults[DUMP] = [stalling(100)]
    assert "stalled" in citedex.run(*command(drops, "--timeout", 1)).stderr
    assert drops.asked(DUMP)[-1] == "bytes=99-"
    assert_updated(citedex)


def test_redirects_are_followed_with_the_range(citedex, drops):
    break_off(citedex, drops)
    drops.files["/mirror"] = drops.files[DUMP]
    drops.faults[DUMP] = [answering(302, BOT_CHECK, HTML | {"Location": "/mirror"})]
    citedex.run(*command(drops))
    assert drops.asked("/mirror") == ["bytes=99-"]
    assert_updated(citedex)


def test_waits_double_and_heed_retry_after(citedex, drops):
    drops.faults[DUMP] = [answering(503, BOT_CHECK, HTML)] * 3 + [answering(429, b"", {"Retry-After": 1})]
    waits = re.findall(r"trying again in (\S+) s", citedex.run(*command(drops)).stderr)
    assert waits == ["0.001", "0.002", "0.004", "1"]
    assert_updated(citedex)


@pytest.mark.parametrize(
    ("path", "answer", "cause", "requests"),
    [
        (DUMP, answering(200, BOT_CHECK, HTML), "bot check", 1),
        (DUMP, answering(200, BOT_CHECK, {"Content-Type": "application/x-gzip"}), "bot check", 1),
        (DUMP, answering(403, BOT_CHECK, HTML), "403 and a web page, probably a bot check", 1),
        (DUMP, answering(404), "status 404", 1),
        (DUMP, answering(503), "status 503", 3),
        (DUMP, answering(503, b"", {"Retry-After": 7200}), "120 minutes", 1),
        (DUMP, serving(most=100, ranges=False), " bytes ", 3),
        (DUMP, answering(200, b"other bytes"), "its MD5 is " + hashlib.md5(b"other bytes").hexdigest(), 1),
        (DUMP, answering(200, b"x", {"Content-Length": 10**17}), "not enough disk space", 1),
        (DUMP, answering(302, b"", {"Location": DUMP}), "redirects", 11),
        (DUMP + ".md5", answering(200, BOT_CHECK, HTML), "bot check", 1),
        (DUMP + ".md5", answering(200, b"0123"), "no MD5 checksum", 1),
        (DUMP + ".md5", answering(200, b"0" * 32), "not the published " + "0" * 32, 1),
        (COLLECTION, answering(429), "status 429", 3),
    ],
    ids=lambda value: value[-24:] if isinstance(value, str) else "",
)
def test_a_failure_is_named_and_changes_nothing(citedex, drops, path, answer, cause, requests):
    take_october(citedex)
    before = citedex.json("info")
    drops.faults[path] = [answer] * 20
    done = citedex.run(*command(drops, "--retries", 2), status=1)
    assert cause in done.stderr.split("citedex: ")[-1]
    assert len(drops.asked(path)) == requests
    assert citedex.json("info") == before
    drops.faults.clear()
    citedex.run(*command(drops))
    assert_updated(citedex)


def test_a_bot_check_leaves_the_part_alone(citedex, drops):
    break_off(citedex, drops)
    drops.faults[DUMP] = [answering(200, BOT_CHECK, HTML)]
    citedex.run(*command(drops), status=1)
    assert (citedex.folder / f".cache/citedex/{NAME}.part").read_bytes() == drops.files[DUMP][:100]


def test_a_refused_connection_is_named(citedex):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        server = f"http://127.0.0.1:{unheard.getsockname()[1]}"
        done = citedex.run("update", "--server", server, "--retries", 0, status=1)
    assert "Failed to connect" in done.stderr
    assert "citedex update FILE" in done.stderr
    assert not (citedex.folder / "index").exists()


def test_proxy_variables_are_honoured(citedex, drops):
    with SnapshotServer() as proxy:
        proxy.publish(NOVEMBER, NEW)
        citedex.run(*command(drops), env={"http_proxy": proxy.url})
        assert_updated(citedex)
        assert (proxy.requests[-1].target, drops.requests) == (drops.url + DUMP, [])

        citedex.run(*command(drops), env={"http_proxy": proxy.url, "no_proxy": "127.0.0.1"})
        assert len(drops.requests) == 1

        host = drops.url.removeprefix("http://")
        done = citedex.run("update", "--server", f"https://{host}", env={"HTTPS_PROXY": proxy.url}, status=1)
        assert "the proxy answered with HTTP status 403" in done.stderr
        assert proxy.requests[-1][:2] == ("CONNECT", host)


def test_a_kept_download_is_used_again_and_never_deleted(citedex, drops):
    reply = citedex.json(*command(drops, "--keep", "--download-dir", "dumps"))
    assert (citedex.folder / reply["kept"]).read_bytes() == drops.files[DUMP]
    citedex.run(*command(drops, "--download-dir", "dumps", "--index", "second"))
    assert len(drops.asked(DUMP)) == 1
    drops.publish("2026-12-01", OLD)
    citedex.run(*command(drops, "--download-dir", "dumps"))
    assert downloads(citedex, "dumps") == [NAME]


def test_a_users_file_is_not_overwritten(citedex, drops):
    citedex.write(NAME, "mine")
    assert "in the way" in citedex.run(*command(drops, "--download-dir", "."), status=1).stderr
    assert (citedex.folder / NAME).read_text() == "mine"


def test_a_download_outlives_failed_indexing_until_a_newer_one(citedex, drops):
    drops.publish(NOVEMBER, NEW[:-30])
    env = {"XDG_CACHE_HOME": str(citedex.folder / "cache")}
    for _ in range(2):
        assert NAME in citedex.run(*command(drops), env=env, status=1).stderr.split("citedex: ")[-1]
    assert len(drops.asked(DUMP)) == 1
    assert NAME in downloads(citedex, "cache/citedex")
    drops.publish("2026-12-01", NEW)
    citedex.run(*command(drops), env=env)
    assert downloads(citedex, "cache/citedex") == []


def test_parts_of_older_snapshots_are_cleared_away(citedex, drops):
    break_off(citedex, drops)
    assert f"{NAME}.part" in downloads(citedex)
    drops.publish("2026-12-01", NEW)
    citedex.run(*command(drops))
    assert downloads(citedex) == []


def test_one_update_downloads_at_a_time_and_a_killed_one_blocks_none(citedex, drops):
    drops.faults[DUMP] = [stalling(100)]
    with citedex.start(*command(drops)) as first:
        try:
            assert drops.has_stalled.wait(TIMEOUT)
            assert "another citedex" in citedex.run(*command(drops, "--index", "second"), status=1).stderr
        finally:
            first.kill()
    citedex.run(*command(drops))
    assert_updated(citedex)


def test_a_foreign_index_folder_is_refused_before_the_download(citedex, drops):
    assert "holds other files" in citedex.run(*command(drops, "--index", "."), status=1).stderr
    assert drops.asked(DUMP) == []


@pytest.mark.parametrize(
    "option", ["--threads=many", "--timeout=0", "--timeout=nan", "--retry-wait=1s", "--retries=-1", "a b"]
)
def test_wrong_usage_is_refused_before_any_request(citedex, drops, option):
    citedex.run(*command(drops, *option.split()), status=2)
    assert drops.requests == []


def test_a_file_is_verified_and_stays(citedex, drops):
    citedex.write(NAME, drops.files[DUMP])
    citedex.write(NAME + ".md5", "f" * 32)
    assert "is damaged" in citedex.run("update", NAME, status=1).stderr
    citedex.write(NAME + ".md5", b"\xef\xbb\xbf" + drops.files[DUMP + ".md5"].upper().replace(b"\n", b"\r\n"))
    citedex.run("update", NAME)
    assert_updated(citedex)
    assert citedex.json("update", NAME)["changed"] is False
    assert (citedex.folder / NAME).exists()


def test_a_file_with_no_date_is_always_read(citedex, drops):
    for xml in [NEW, OLD]:
        reply = citedex.json("update", citedex.write("dblp.xml.gz", gzip.compress(xml.encode())))
        assert (reply["changed"], reply["dblp_snapshot"]) == (True, "dblp.xml.gz")
    citedex.run(*command(drops))
    assert_updated(citedex)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("dblp-2026-09-01.xml", NEW, f"older than the index's snapshot of {OCTOBER}"),
        (NAME, BOT_CHECK, "bot check"),
        (NAME, gzip.compress(NEW.encode())[:-30], NAME),
        (NAME, b"", NAME),
        ("own.bib", "@article{mine, title={My Own Sieve}}", "own.bib"),
        ("missing.xml.gz", None, "does not exist"),
    ],
    ids=["older", "web page", "cut off", "empty", "not dblp", "missing"],
)
def test_a_bad_file_changes_nothing(citedex, name, content, cause):
    take_october(citedex)
    before = citedex.json("info")
    if content is not None:
        citedex.write(name, content)
    assert cause in citedex.run("update", name, status=1).stderr.split("citedex: ")[-1]
    assert citedex.json("info") == before


def test_only_a_download_loads_libcurl(citedex, drops):
    libraries = subprocess.run(["ldd", PROGRAM], capture_output=True, text=True, check=True).stdout
    assert "libxapian" in libraries
    assert "curl" not in libraries
    env = {"LD_LIBRARY_PATH": str(citedex.folder)}
    citedex.write("libcurl.so.4", "no library")
    assert "needs libcurl" in citedex.run(*command(drops), env=env, status=1).stderr
    citedex.run("update", citedex.write(NAME, drops.files[DUMP]), env=env)
    assert_updated(citedex)
