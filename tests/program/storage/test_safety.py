"""Writers that are cut short, readers beside writers, and indexes that are damaged."""

import json
import random
import resource
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from driver import TIMEOUT, Citedex

OLD, NEW = 300, 2500


def records(count, word):
    chance = random.Random(count)
    for n in range(count):
        record = {
            "id": f"w{n}",
            "type": "article",
            "title": f"{word} Sieves " + " ".join(f"x{chance.randrange(count)}" for _ in range(8)),
            "authors": [{"name": f"Odo Plaum{n % 50}"}],
            "year": 2000 + n % 9,
            "doi": f"10.1000/w{n}",
            "references": [{"identifiers": [f"doi:10.1000/w{n // 2}"]}],
        }
        yield json.dumps(record) + "\n"


def state(citedex):
    """Of an index that is whole: its records, and how many of them are the new ones."""
    return citedex.json("verify")["records"], citedex.json("search", "newer", "--exact")["total"]


def manifest(citedex):
    return json.loads((citedex.folder / "index/citedex.json").read_text())


def debris(citedex):
    index = citedex.folder / "index"
    files = {file["path"] for file in manifest(citedex)["files"]}
    known = files | {name.split("/")[0] for name in files} | {"citedex.json", "citedex.lock"}
    return {str(path.relative_to(index)) for path in index.rglob("*")} - known


@pytest.fixture
def old(citedex):
    citedex.write("new.jsonl", "".join(records(NEW, "Newer")))
    start_over(citedex)
    return citedex


def start_over(citedex):
    citedex.run("index", "--replace", citedex.write("old.jsonl", "".join(records(OLD, "Older"))))
    assert debris(citedex) == set()


def test_a_killed_first_build_leaves_no_index_and_the_next_run_clears_it(citedex):
    with citedex.start("index", "-") as writer:
        writer.stdin.write("".join(records(NEW, "Newer")).encode())
        writer.stdin.flush()
        assert "another citedex is writing" in citedex.run("index", "-", status=1).stderr
        writer.kill()
        writer.communicate(timeout=TIMEOUT)
    assert list(citedex.folder.glob("index/segment-*"))
    assert "there is no index" in citedex.run("search", status=1).stderr
    start_over(citedex)


@pytest.mark.parametrize("options", [[], ["--shards", 2]], ids=["update", "shards"])
def test_a_write_that_fails_leaves_the_old_index(old, options):
    """A cap on the size of files fails a write as a full disk does, at a point that depends on the cap."""
    # Xapian 1.4 leaks a few blocks of its own when a write throws.
    leaks_allowed = {"LSAN_OPTIONS": "detect_leaks=0"}
    for max_bytes in [0, 1000, 9000, 30_000, 70_000, 150_000]:

        def cap(max_bytes=max_bytes):
            resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, max_bytes))

        failure = old.run("index", *options, "new.jsonl", preexec_fn=cap, env=leaks_allowed, status=1)
        assert "File too large" in failure.stderr
        assert state(old) == (OLD, 0)
        assert debris(old) == set()


def test_readers_never_fail_while_the_index_is_swapped(citedex):
    for count in [5, 7]:
        citedex.write(f"{count}.jsonl", "".join(records(count, "Newer")))
    citedex.run("index", "5.jsonl")

    def swap():
        for count in [7, 5] * 15:
            citedex.run("index", "--replace", f"{count}.jsonl")

    with ThreadPoolExecutor() as pool:
        swapping = pool.submit(swap)
        seen = set(state(citedex))
        while not swapping.done():
            seen.update(state(citedex))
        swapping.result()
    assert seen <= {5, 7}
    assert citedex.json("info")["generation"] == 31


def test_replace_keeps_the_users_files_wherever_they_lie(old):
    index = old.folder / "index"
    places = [index, index / manifest(old)["segments"][0], index / "segment-99.cdx", old.folder / "elsewhere"]
    places.append(places[2] / "2024")
    for place in places:
        place.mkdir(exist_ok=True)
        (place / "notes").write_text("mine")
    (old.folder / "elsewhere/works").write_text("mine")
    (index / "links-98.cdx").symlink_to(old.folder / "elsewhere")
    old.run("index", "--replace", "new.jsonl")
    assert [(place / "notes").read_text() for place in places] == ["mine"] * 5
    assert (old.folder / "elsewhere/works").exists()
    assert list(places[1].iterdir()) == [places[1] / "notes"]


def test_replace_refuses_a_folder_whose_citedex_json_is_not_a_manifest(citedex):
    (citedex.folder / "index").mkdir()
    citedex.write("index/citedex.json", '{"my": "settings"}')
    failure = citedex.run("index", "--replace", citedex.write("a.jsonl", next(records(1, "A"))), status=1)
    assert "not a citedex index" in failure.stderr
    assert manifest(citedex) == {"my": "settings"}


def test_an_index_that_has_lost_its_manifest_is_not_swept_away(old):
    file = old.folder / "index/citedex.json"
    content = file.read_bytes()
    file.unlink()
    assert "citedex.json is missing" in old.run("index", "new.jsonl", status=1).stderr
    file.write_bytes(content)
    assert state(old) == (OLD, 0)
    file.unlink()
    start_over(old)


def altered(content, place):
    return content[:place] + bytes([content[place] ^ 1]) + content[place + 1 :]


def test_verify_and_search_name_each_file_that_is_cut_short_altered_or_gone(old):
    files = [old.folder / "index" / file["path"] for file in manifest(old)["files"] if file["bytes"]]
    assert len(files) > 20
    for number, file in enumerate(files):
        content = file.read_bytes()
        file.write_bytes(altered(content, len(content) // 2) if number % 3 else content[:-1])
        if number % 10 == 0:
            file.unlink()
        (fault,) = old.json("verify", status=1)["faults"]
        assert str(file) in fault
        assert fault in old.run("search", "sieves", status=1).stderr
        file.write_bytes(content)
    assert state(old) == (OLD, 0)


def test_an_altered_manifest_is_an_error_and_replace_mends_it(old):
    file = old.folder / "index/citedex.json"
    content = file.read_bytes()
    for damaged in [b"", content[:-20], altered(content, content.index(b'"records":') + 11)]:
        file.write_bytes(damaged)
        for command in [["verify"], ["info"], ["index", "new.jsonl"]]:
            assert "the index is damaged" in old.run(*command, status=1).stderr
    start_over(old)


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """Too large for a search to look at checksums."""
    citedex = Citedex(tmp_path_factory.mktemp("large"))
    reply = citedex.json("index", citedex.write("all.jsonl", "".join(records(20_000, "Older"))))
    assert reply["bytes"] > 4 << 20
    return citedex


def test_no_damage_crashes_a_command(citedex, large):
    shutil.copytree(large.folder / "index", citedex.folder / "index")
    chance = random.Random(1)
    commands = [
        ["search", 'sieves x1* OR "older sieves" -x7', "--facet", "year,author,venue", "--explain"],
        ["author", "Odo Plaum7"],
        ["related", "w8"],
    ]
    names = [file["path"] for file in manifest(citedex)["files"] if file["bytes"]]
    errors = 0
    for name in names + [name for name in names if name.endswith(".glass")] * 8:
        file = citedex.folder / "index" / name
        content = file.read_bytes()
        damaged = bytearray(content)
        for _ in range(len(content) // 300 + 1):
            damaged[chance.randrange(len(content))] = chance.randrange(256)
        file.write_bytes(damaged)
        for command in commands:
            with citedex.start(*command) as reader:
                _, err = reader.communicate(timeout=TIMEOUT)
            assert reader.returncode in {0, 1}, (name, command, err)
            # The crash guard and the sanitizers also exit with 1.
            assert b"the command crashed" not in err, (name, command, err)
            assert b"Sanitizer" not in err, (name, command, err)
            errors += b"the index is damaged" in err
        file.write_bytes(content)
    assert errors > 0


@pytest.mark.parametrize(
    "command",
    [
        ["show", "w8", "--format", "jsonl"],
        ["search", "--limit", 5000, "--format", "json"],
        ["search", "--limit", 5000],
        ["mcp"],
        ["serve", "--port", 0],
    ],
    ids=["export", "long JSON list", "long list", "mcp", "serve"],
)
def test_an_altered_byte_of_any_file_stops_exports_long_lists_and_servers(citedex, large, command):
    shutil.copytree(large.folder / "index", citedex.folder / "index")
    chance = random.Random(str(command))
    for name in [file["path"] for file in manifest(citedex)["files"] if file["bytes"]]:
        file = citedex.folder / "index" / name
        content = file.read_bytes()
        file.write_bytes(altered(content, chance.randrange(len(content))))
        done = citedex.run(*command, status=1)
        assert done.stdout == "", name
        assert "the index is damaged" in done.stderr, name
        file.write_bytes(content)


def test_mcp_notices_a_file_that_is_altered_between_calls(citedex, large):
    shutil.copytree(large.folder / "index", citedex.folder / "index")
    (file,) = citedex.folder.glob("index/links-*/name_people")
    content = file.read_bytes()
    parameters = {"name": "search", "arguments": {"query": "sieves"}}
    call = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": parameters})
    with citedex.start("mcp") as server:

        def answer():
            server.stdin.write(call.encode() + b"\n")
            server.stdin.flush()
            return json.loads(server.stdout.readline())["result"]["content"][0]["text"]

        right = answer()
        assert "Older Sieves" in right
        file.write_bytes(altered(content, 0))
        assert "name_people has been altered" in answer()
        file.write_bytes(content)
        assert answer() == right


@pytest.mark.parametrize(
    "table", ["works", "dictionaries", "texts", "text_codes", "words", "names", "credits"]
)
def test_a_record_is_checked_with_all_that_it_is_rebuilt_from(citedex, large, table):
    """A batch checks nothing but the records."""
    shutil.copytree(large.folder / "index", citedex.folder / "index")
    command = ["search", "--sort", "year", "--limit", 20_000, "--batch", citedex.write("queries", "sieves\n")]
    right = citedex.run(*command).stdout
    (file,) = citedex.folder.glob(f"index/segment-*/{table}")
    content = file.read_bytes()
    errors = 0
    for place in random.Random(table).sample(range(len(content)), 8):
        file.write_bytes(altered(content, place))
        with citedex.start(*command) as reader:
            out, err = reader.communicate(timeout=TIMEOUT)
        is_noticed = reader.returncode == 1 and b"the index is damaged" in out + err
        is_harmless = reader.returncode == 0 and out.decode() == right
        assert is_noticed or is_harmless, place
        errors += is_noticed
    assert errors > 0


def test_an_update_that_meets_a_number_out_of_range_names_the_damaged_file(citedex, large):
    shutil.copytree(large.folder / "index", citedex.folder / "index")
    (file,) = citedex.folder.glob("index/segment-*/rows")
    file.write_bytes(file.read_bytes()[:-8] + b"\x7f" * 8)
    assert "rows has been altered" in citedex.run("remove", "w8", status=1).stderr


def test_damage_is_not_copied_under_a_new_checksum(citedex, large):
    shutil.copytree(large.folder / "index", citedex.folder / "index")
    (file,) = citedex.folder.glob("index/segment-*/works")
    file.write_bytes(altered(file.read_bytes(), 5000))
    assert "works has been altered" in citedex.run("rebuild", status=1).stderr


@pytest.mark.parametrize("is_damaged", [True, False])
def test_a_crash_is_put_down_to_damage_only_if_there_is_some(old, is_damaged):
    with old.start("search", "--batch", "-") as reader:
        reader.stdin.write(b"sieves\n")
        reader.stdin.flush()
        assert json.loads(reader.stdout.readline())["total"] == OLD
        if is_damaged:
            next(old.folder.glob("index/segment-*/rows")).write_bytes(b"")
        reader.send_signal(signal.SIGABRT)
        reader.wait(TIMEOUT)
        err = reader.stderr.read()
    assert (b"the index is damaged" in err) == (b"the command crashed" in err) == is_damaged
    assert reader.returncode == (1 if is_damaged else -signal.SIGABRT)
