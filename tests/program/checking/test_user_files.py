"""What `check --fix` and `cite --append` do to the files that a user names."""

import fcntl
import os
import resource
import stat
import struct
import subprocess
from pathlib import Path

import pytest
from driver import TIMEOUT, Citedex, work

NAMES = ["Alder", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak", "Pine"]
WRONG = "@article{k, title={Kelp Heaps Revisited}, author={Nils Tarn}, journal={Toy Journal}, year=2017}\n"
RIGHT = WRONG.replace("2017", "2018")
MINE = "@misc{mine, title={Years of Work}}\n"


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("index"))
    trees = [work(name, f"Growing {name} Trees", f"Odo {name}", 2020) for name in NAMES]
    program.index_records([work("kelp", "Kelp Heaps Revisited", "Nils Tarn", 2018, pages="1-9"), *trees])
    return program.env["CITEDEX_INDEX"]


@pytest.fixture
def user(citedex, index, monkeypatch):
    citedex.env["CITEDEX_INDEX"] = index
    citedex.write("refs.bib", WRONG)
    monkeypatch.chdir(citedex.folder)
    return citedex


def text_of(user, name="out.bib"):
    return (user.folder / name).read_text()


def fix(user, *options, given="refs.bib", out="out.bib", status=3, **more):
    return user.run("check", given, "--fix", out, *options, status=status, **more)


def append(user, out="out.bib", status=0, **more):
    return user.run("cite", "kelp", "--append", out, status=status, **more)


def overwrite(user, out="out.bib", status=3, **more):
    return fix(user, "--force", out=out, status=status, **more)


both_writers = pytest.mark.parametrize("write", [append, overwrite])


@pytest.mark.parametrize("part", ["p.tex", "ch1.tex", "deeper.tex", "refs.bib"])
def test_no_part_of_a_document_is_overwritten_even_by_force(user, part):
    user.write("p.tex", r"\input{ch1} \bibliography{refs}")
    user.write("ch1.tex", r"\cite{k} \input{deeper}")
    user.write("deeper.tex", "The proof.")
    before = text_of(user, part)
    assert "is the input" in fix(user, "--force", given="p.tex", out=part, status=2).stderr
    assert text_of(user, part) == before


def test_another_file_needs_force(user):
    user.write("out.bib", MINE)
    assert "--force" in fix(user, status=1).stderr
    assert text_of(user) == MINE
    fix(user, "--force")
    assert text_of(user) == RIGHT


def test_an_earlier_copy_is_replaced_as_the_input_and_the_options_change(user):
    user.write("out.bib", "")
    fix(user)
    fix(user, "--complete")
    assert "10.5555/kelp" in text_of(user)
    user.write("refs.bib", WRONG + MINE)
    fix(user, given="./refs.bib")
    assert text_of(user) == RIGHT + MINE


def test_a_copy_that_the_user_added_to_is_kept(user):
    fix(user)
    user.run("cite", "Oak", "--append", "out.bib")
    assert "has been changed since" in fix(user, status=1).stderr
    assert "Growing Oak Trees" in text_of(user)


def test_the_copy_of_another_input_is_kept(user):
    fix(user)
    assert "not an earlier copy" in fix(user, given=user.write("other.bib", MINE), status=1).stderr
    assert text_of(user) == RIGHT


def test_piped_inputs_are_told_apart_by_their_references(user):
    fix(user, "--complete", given="-", stdin=WRONG.encode())
    fix(user, given="-", stdin=WRONG.encode())
    fix(user, given="-", stdin=MINE.encode(), status=1)
    assert text_of(user) == RIGHT


def test_the_same_fix_twice_needs_no_home_folder(user):
    for _ in range(2):
        fix(user, env={"HOME": ""})
    assert sorted(path.name for path in user.folder.iterdir()) == ["out.bib", "refs.bib"]


def test_the_copy_may_go_to_standard_output_or_a_pipe(user):
    for name in "-", "/dev/stdout":
        assert fix(user, out=name).stdout == RIGHT
    with (user.folder / user.write("log", MINE)).open("a") as log:
        fix(user, out="/dev/stdout", stdout=log)
        append(user, out="/dev/stdout", stdout=log, status=2)
    assert text_of(user, "log") == MINE + RIGHT
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        assert "2017 → 2018" in fix(user, out="pipe").stdout
        assert pipe.read() == RIGHT
    append(user, out="pipe", status=2)


@both_writers
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_links_still_lead_to_one_file(user, write, link):
    link(user.write("real.bib", MINE * 20), "out.bib")
    write(user)
    assert Path("real.bib").samefile("out.bib")
    assert text_of(user) == (RIGHT if write is overwrite else MINE * 20 + "\n" + entry_of(user))


def entry_of(user):
    return user.run("cite", "kelp").stdout.rstrip() + "\n"


@both_writers
def test_a_dangling_link_gets_its_file(user, write):
    Path("out.bib").symlink_to("real.bib")
    write(user)
    assert Path("out.bib").readlink() == Path("real.bib")
    assert "Kelp Heaps" in text_of(user, "real.bib")
    Path("lost.bib").symlink_to("unmounted/real.bib")
    write(user, out="lost.bib", status=1)
    assert Path("lost.bib").readlink() == Path("unmounted/real.bib")


@both_writers
def test_a_read_only_file_is_not_written(user, write):
    Path(user.write("out.bib", MINE)).chmod(0o444)
    assert "read-only" in write(user, status=1).stderr
    assert text_of(user) == MINE


def test_a_read_only_file_still_gives_the_keys_that_it_has(user):
    Path("refs.bib").chmod(0o444)
    assert append(user, out="refs.bib").stdout == "k\n"


@both_writers
def test_owner_and_permissions_are_kept(user, write):
    owner = (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    os.chown(user.write("out.bib", MINE), *owner)
    Path("out.bib").chmod(0o640)
    write(user)
    status = Path("out.bib").stat()
    assert (status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)) == (*owner, 0o640)


@both_writers
def test_an_access_control_list_is_kept(user, write):
    rules = [(1, 6, -1), (2, 6, 1234), (4, 0, -1), (16, 6, -1), (32, 0, -1)]
    shared_with_one = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *rule) for rule in rules)
    try:
        os.setxattr(user.write("out.bib", MINE), "system.posix_acl_access", shared_with_one)
    except OSError:
        pytest.skip("this file system has no access control lists")
    write(user)
    assert os.getxattr("out.bib", "system.posix_acl_access") == shared_with_one


@both_writers
@pytest.mark.parametrize("names", [[], ["out.bib"], ["out.bib", "second.bib"]])
def test_a_full_disk_leaves_all_as_it_was(user, write, names):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(MINE) + 9, len(MINE) + 9))

    if names:
        user.write("out.bib", MINE)
    for name in names[1:]:
        os.link("out.bib", name)
    assert "Make room" in write(user, status=1, preexec_fn=fill_disk).stderr
    left = {path.name: path.read_text() for path in user.folder.iterdir()}
    assert left == {"refs.bib": WRONG} | dict.fromkeys(names, MINE)


@pytest.mark.parametrize("is_linked", [False, True])
def test_appends_at_once_lose_nothing_and_repeat_nothing(user, is_linked):
    if is_linked:
        os.link(user.write("out.bib", ""), "second.bib")
    writers = [user.start("cite", name, "kelp", "--append", "out.bib") for name in NAMES]
    keys = {key for writer in writers for key in writer.communicate(timeout=TIMEOUT)[0].decode().split()}
    assert [writer.returncode for writer in writers] == [0] * len(NAMES)
    assert len(keys) == len(NAMES) + 1
    assert sorted(entry["key"] for entry in user.json("check", "out.bib")["entries"]) == sorted(keys)


def test_append_waits_for_the_lock_and_sees_what_its_holder_wrote(user):
    with Path("out.bib").open("w") as held:
        fcntl.flock(held, fcntl.LOCK_SH)
        writer = user.start("cite", "kelp", "--append", "out.bib")
        with pytest.raises(subprocess.TimeoutExpired):
            writer.wait(0.5)
        held.write(RIGHT)
    assert writer.communicate(timeout=TIMEOUT)[0] == b"k\n"
    assert text_of(user) == RIGHT


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("library", "TY  - JOUR\nTI  - Bogs\nER  - \n"),
        ("ris.bib", "TY  - JOUR\nTI  - Bogs\nER  - \n"),
        ("json.bib", "[]"),
        ("table.txt", "title,author,year\nBogs,Odo Plaum,2020\n"),
        ("notes.txt", "Ask Odo about the proof.\n"),
        ("paper.tex", "\\begin{filecontents}{a.bib}\n" + MINE + "\\end{filecontents}\n"),
        ("empty.ris", ""),
    ],
)
def test_append_adds_to_bibtex_only(user, name, content):
    assert "not a BibTeX file" in append(user, out=user.write(name, content), status=1).stderr
    assert text_of(user, name) == content


@pytest.mark.parametrize(
    ("name", "content"), [("a.bib", "My references\n"), ("a.bib", "% Encoding: UTF-8\n"), ("saved.txt", MINE)]
)
def test_append_takes_bibtex_under_any_name_and_with_comments_alone(user, name, content):
    append(user, out=user.write(name, content))
    assert text_of(user, name) == content + "\n" + entry_of(user)
