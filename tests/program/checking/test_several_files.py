"""Checking several files, or a folder."""

import pytest

RIGHT = "@article{a, title={Tiny Arenas for Graph Sieves}, author={Wen Tarn}, journal={Toy}, year=2020}\n"
WRONG = RIGHT.replace("2020", "2019")
LIST = "W. Tarn. Tiny arenas for graph sieves. Toy, 2019.\nA. Nobody. Quantum hives. Hive Notes, 2001.\n"


@pytest.fixture
def chair(citedex):
    citedex.run("index", citedex.write("known.bib", RIGHT))
    (citedex.folder / "pile").mkdir()
    citedex.write("pile/1.bib", RIGHT)
    citedex.write("pile/2.txt", LIST)
    citedex.write("pile/3.pdf", "%PDF-1.7\n")
    citedex.write("pile/logo.png", bytes(range(256)))
    return citedex


def test_each_file_is_reported_and_a_table_ends(chair):
    done = chair.run("check", "pile", status=3)
    assert "==> pile/1.bib <==" in done.stdout
    assert done.stdout.splitlines()[-5:] == [
        "references   right  differs  not found  file",
        "         1       1        0          0  pile/1.bib",
        "         2       0        1          1  pile/2.txt",
        "         -       -        -          -  pile/3.pdf (not checked)",
        "         3       1        1          1  3 files",
    ]
    assert "pile/3.pdf: " in done.stderr
    assert "logo.png: passed over" in done.stderr


def test_json_names_each_input(chair):
    reply = chair.json("check", "gone.bib", "pile/1.bib", "pile/2.txt", "./pile/1.bib", status=3)
    assert [(one["input"], one["status"]) for one in reply["entries"]] == [
        ("pile/1.bib", "ok"),
        ("pile/2.txt", "differs"),
        ("pile/2.txt", "not_found"),
    ]
    gone, *others = reply["files"]
    assert "gone.bib" in gone["error"]
    assert [(one["references"], one["right"]) for one in others] == [(1, 1), (2, 0)]
    assert "files" not in chair.json("check", "pile/1.bib")


def test_the_exit_status(chair):
    chair.run("check", "pile/1.bib", "known.bib", status=0)
    chair.run("check", "pile/1.bib", "pile/3.pdf", status=3)
    assert "no bibliography could be read" in chair.run("check", "gone.bib", "pile/3.pdf", status=1).stderr


def test_the_parts_of_a_document_are_checked_once(chair):
    (chair.folder / "paper").mkdir()
    chair.write("paper/main.tex", r"\input{intro}\bibliography{refs}")
    chair.write("paper/intro.tex", r"\cite{a,lost}")
    chair.write("paper/refs.bib", RIGHT)
    assert chair.json("check", "paper", status=3)["files"] == [
        {"input": "paper/main.tex", "references": 1, "right": 1, "missing": ["lost"], "unused": []}
    ]


def test_fix_writes_a_copy_of_each(chair):
    chair.write("pile/1.bib", WRONG)
    chair.run("check", "pile/", "--fix", "out", status=3)
    assert sorted(path.name for path in (chair.folder / "out").iterdir()) == ["1.bib", "2.txt.bib"]
    assert (chair.folder / "out/1.bib").read_text() == RIGHT
    chair.write("out/1.bib", "% mine")
    assert "1.bib (no copy written)" in chair.run("check", "pile", "--fix", "out", status=1).stdout
    assert (chair.folder / "out/1.bib").read_text() == "% mine"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pile --fix pile/out", "is the input"),
        ("pile/1.bib pile/2.txt --fix pile", "is the input"),
        ("pile --fix out.bib", "names a folder"),
        ("pile --fix -", "names a folder"),
        ("pile 1.bib --fix out", "the same name"),
    ],
)
def test_fix_refuses_an_unsafe_place(chair, arguments, cause):
    chair.write("1.bib", WRONG)
    before = sorted(chair.folder.rglob("*"))
    assert cause in chair.run("check", *arguments.split(), "--force", status=2).stderr
    assert sorted(chair.folder.rglob("*")) == before
