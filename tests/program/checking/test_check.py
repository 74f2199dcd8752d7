"""Checking a bibliography, and correcting a copy of it."""

import gzip
import os

import pytest
from driver import Citedex

KNOWN = r"""
@article{arenas, title={Tiny Arenas for Graph Sieves}, author={Wen Tarn and Odo Plaum}, journal={Toy Journal},
  year=2020, volume=7, pages={11--29}}
@inproceedings{ledgers, title={Lazy Ledgers: Counting Bees in Bounded Space}, author={Ilka Brask},
  booktitle={TOY}, year=2021}
@article{draft, title={Folding Ladders without Locks}, author={Nils Sondervik}, journal={CoRR},
  volume={abs/2201.00001}, year=2022}
@inproceedings{paper, title={Folding Ladders without Locks}, author={Nils Sondervik}, booktitle={TOY},
  year=2023}
"""
ARENAS = "W. Tarn and O. Plaum. Tiny arenas for graph sieves. Toy Journal, 2020."
LEDGERS = "I. Brask. Lazy ledgers: counting bees in bounded space. In TOY, 2021."
ENTRY = "@article{mine, title={Tiny Arenas for Graph Sieves}, author={Tarn, W. and Plaum, O.}, %s}\n"


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    return Citedex.with_index(tmp_path_factory.mktemp("known"), "known.bib", KNOWN)


def wrapped(reference, indent=""):
    return reference.replace(" for ", f" for\n{indent}").replace(" bees ", f" bees\n{indent}")


def fixed(known, content, *options):
    known.run("check", known.write("given", content), "--fix", "out.bib", "--force", *options, status=3)
    return (known.folder / "out.bib").read_bytes()


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (f"{ARENAS}\n{LEDGERS}", ["1", "2"]),
        (f"\ufeffReferences\r\n\r\n{ARENAS}\r\n{LEDGERS}\r\n", ["3", "4"]),
        (f"{wrapped(ARENAS)}\n\n{wrapped(LEDGERS)}\n", ["1", "4"]),
        (f"[1] {wrapped(ARENAS)}\n[2] {wrapped(LEDGERS)}\n", ["1", "3"]),
        (f"1. {wrapped(ARENAS)}\n2. {LEDGERS}\n", ["1", "3"]),
        (f"{wrapped(ARENAS, '  ')}\n{wrapped(LEDGERS, '  ')}\n", ["1", "3"]),
        (
            "\\begin{thebibliography}{9}\n% \\bibitem{old} Gone.\n"
            f"\\bibitem[{{Tarn[a]}}]{{a}}\n\\newblock {wrapped(ARENAS)}\n\n"
            f"\\bibitem{{b}} {{\\em {LEDGERS}}}\n\\end{{thebibliography}}\nThe end.\n",
            ["a", "b"],
        ),
    ],
)
def test_plain_references_in_any_layout(known, text, keys):
    entries = known.json("check", "-", stdin=text.encode())["entries"]
    assert [entry["key"] for entry in entries] == keys
    assert [entry["match"]["id"] for entry in entries] == ["arenas", "ledgers"]


def test_other_formats_and_compression(known):
    for name in "ris", "csl", "csv", "bibtex":
        export = known.run("show", "arenas", "--format", name).stdout.encode()
        (entry,) = known.json("check", "-", stdin=gzip.compress(export))["entries"]
        assert (entry["status"], entry["match"]["id"]) == ("ok", "arenas")


def test_an_unreadable_entry_needs_attention(known):
    reply = known.json("check", "-", stdin=("@misc{bad, title}\n" + ENTRY % "year=2020").encode(), status=3)
    assert [entry["status"] for entry in reply["entries"]] == ["ok"]
    assert [(skip["key"], skip["line"]) for skip in reply["skipped"]] == [("bad", 1)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\n", "no references"), (b"%PDF-1.7\n", "cut off"), (bytes(range(256)), "not text")],
)
def test_what_is_no_bibliography(known, content, cause):
    assert cause in known.run("check", "-", stdin=content, status=1).stderr


def test_a_published_preprint_is_noted_and_kept(known):
    given = (
        "@article{p, title={Folding Ladders without Locks}, author={N. Sondervik}, journal={CoRR}, year=2022}"
    )
    (entry,) = known.json("check", "-", stdin=given.encode(), status=3)["entries"]
    assert (entry["status"], entry["match"]["id"], entry["published"]["id"]) == ("ok", "draft", "paper")
    assert fixed(known, given) == given.encode()


def test_the_view(known):
    given = (
        ENTRY % "journal={Toy Journal}, year=2019"
        + "@misc{bees, title={Quantum \x1b[31m Hives}, author={A. Nobody}, year=2001}"
    )
    shown = known.run("check", "-", stdin=given.encode(), status=3).stdout
    assert "2019 → 2020" in shown
    assert "2 references: 1 with differences, 1 not in the index." in shown
    assert "may well exist" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin1"])
def test_fix_changes_only_what_differs(known, encoding):
    given = (
        '% Für später\r\n@string{toy = "Toy Journal"}\r\n\r\n'
        "@Article{mine,\r\n\tTitle = {Tiny arenas for graph sieves},\r\n"
        "\tauthor={Tarn, W. and Plaum, O.},\r\n"
        '\tjournal = toy,  year = 2019, % sure?\r\n\tpages = "11--29", mood = {glad},\r\n}\r\n'
        "@misc{bad, title}\r\n@misc{bees, title={Quantum Hives}, year = 2019}"
    )
    wanted = given.replace("2019", "2020", 1)
    assert fixed(known, given.encode(encoding), "--encoding", encoding.removesuffix("-sig")) == wanted.encode(
        encoding
    )
    assert (known.folder / "given").read_bytes() == given.encode(encoding)


def test_fix_keeps_quotes(known):
    given = ENTRY % 'journal={Toy Journal}, year=2020, pages="11--92"'
    assert fixed(known, given).decode() == given.replace("92", "29")


def test_fix_leaves_an_unsure_entry(known):
    given = ENTRY % "journal={Toy Journal}, year=2019, pages={41--59}"
    assert fixed(known, given).decode() == given
    assert known.json("check", "out.bib", status=3)["entries"][0]["status"] == "unsure"


def test_fix_keeps_biblatex_dates(known):
    given = ENTRY % "journaltitle={Toy Journal}, date={2019-05}"
    assert fixed(known, given).decode() == given.replace("2019", "2020")


def test_fix_overrides_an_inherited_field_in_the_child(known):
    given = (
        "@inproceedings{mine,\n  title = {Lazy Ledgers: Counting Bees in Bounded Space},\n"
        "  author = {Ilka Brask},\n  crossref = {toy}\n}\n@proceedings{toy, title={TOY}, year=2020}\n"
    )
    assert fixed(known, given).decode() == given.replace("{toy}\n", "{toy},\n  year = {2021}\n")
    entries = known.json("check", "out.bib", status=3)["entries"]
    assert [(entry["key"], entry["status"]) for entry in entries] == [("mine", "ok"), ("toy", "not_found")]


def test_fix_turns_plain_text_into_bibtex(known):
    written = fixed(known, f"{ARENAS}\nA. Nobody. Recall@k{{x}} for quantum hives. 2001.\n").decode()
    assert "@misc{line2,\n  note      = {A. Nobody. Recall@k" in written
    entries = known.json("check", "out.bib", status=3)["entries"]
    assert [(entry["key"], entry["status"]) for entry in entries] == [
        ("arenas", "ok"),
        ("line2", "not_found"),
    ]


def test_fix_never_touches_the_input(known):
    given = known.folder / known.write("own.bib", ENTRY % "year=2019")
    (known.folder / "soft.bib").symlink_to(given)
    os.link(given, known.folder / "hard.bib")
    for name in "own.bib", "./own.bib", "soft.bib", "hard.bib":
        assert "is the input" in known.run("check", "own.bib", "--fix", name, status=2).stderr
    assert "is the input" in known.run("check", ".", "--fix", "own.bib", status=2).stderr
    with given.open() as stream, known.start("check", "-", "--fix", "own.bib", stdin=stream) as process:
        assert process.wait() == 2
    assert given.read_text() == ENTRY % "year=2019"
