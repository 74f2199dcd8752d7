"""How a fix is written: only the wrong part changes, and the copy checks clean."""

import random

import pytest
from driver import Citedex

KNOWN = r"""
@article{locks, title={Reed Locks for Tiny Arenas: A Gödel View of Fenby Sieves}, journal={Toy Journal},
  author={Ines Penalba Vega and Nils Sondervik and Jörg Müller}, volume=7, number=2, pages={11--29},
  year=2020, doi={10.5555/locks}}
@inproceedings{ledgers, title={Lazy Ledgers: Counting Bees in Bounded Space}, author={Ilka Brask},
  booktitle={Symposium on Soup}, year=2021, pages={5--9}}
@article{draft, title={Folding Ladders without Locks}, author={Nils Sondervik}, journal={CoRR},
  volume={abs/2201.00001}, year=2022}
@inproceedings{paper, title={Folding Ladders without Locks}, author={Nils Sondervik},
  booktitle={Symposium on Soup}, year=2023}
"""
TITLE = r"Reed locks for \emph{tiny} arenas: a {G\"odel} view of {Fenby} sieves"
AUTHORS = 'Penalba Vega, Ines and\n    N. Sondervik AND M{\\"u}ller, J.'
PLACE = "journal={Toy Journal}, year=2020, pages={11--29}}"
RIGHT = f"@article{{k, title={{{TITLE}}}, author={{{AUTHORS}}}, " + PLACE
LEDGERS = "title={Lazy Ledgers: Counting Bees in Bounded Space}, author={Brask, I.}, year=2021"
SLIPS = [
    ("locks for", "lokcs for"),
    ("{tiny}", "{tinny}"),
    ("{Fenby}", "{Fenbi}"),
    ('G\\"odel', 'G\\"odell'),
    (" of {", " {"),
    ("view of", "view of the"),
    ("Sondervik", "Sondervick"),
    ("Vega,", "Vegga,"),
    ("ller, J", "llerr, J"),
    ("2020", "2019"),
    ("--29", "--92"),
]


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    return Citedex.with_index(tmp_path_factory.mktemp("known"), "known.bib", KNOWN)


def fixed(known, given, *options, status=3):
    return known.run("check", "-", "--fix", "-", *options, stdin=given.encode(), status=status).stdout


def statuses(known, text, status=0):
    return [
        entry["status"] for entry in known.json("check", "-", stdin=text.encode(), status=status)["entries"]
    ]


@pytest.mark.parametrize(("right", "wrong"), SLIPS)
def test_only_the_slip_changes(known, right, wrong):
    assert right in RIGHT
    assert fixed(known, RIGHT.replace(right, wrong)) == RIGHT


def test_a_fix_leaves_all_other_bytes_alone(known):
    chance = random.Random(1)
    given = wanted = '@string{toy = "Toy Journal"}\n'
    for n in range(200):
        fields = [
            ("title", f"{{{TITLE}}}"),
            ("author", f"{{{AUTHORS}}}"),
            ("journal", chance.choice(["toy", '"Toy Journal"', '"Toy " # {Journal}'])),
            ("year", chance.choice(["2020", "{2020}", '"2020"'])),
            ("pages", chance.choice(['"11--29"', "{11--29}"])),
            ("doi", "{10.5555/locks}"),
            ("mood", chance.choice(["{50\\% {glad}}", "elsewhere", '"ü"'])),
        ]
        chance.shuffle(fields)
        gaps = [",", ", ", " ,\n\t", ",\r\n  ", ", % sure?\n"]
        body = "".join(
            chance.choice(gaps) + chance.choice([name, name.upper()]) + chance.choice(["=", " = "]) + value
            for name, value in fields
        )
        start = chance.choice(["\n", "\n% a remark\n", "\n\nloose words\n"]) + chance.choice(
            ["@article", "@ARTICLE"]
        )
        end = chance.choice(["}", ",\n}"])
        wanted += f"{start}{{k{n}{body}{end}"
        given += f"{start}{{k{n}{body.replace(*chance.choice(SLIPS))}{end}"
    assert fixed(known, given) == wanted


def test_a_missing_author_is_put_in_place(known):
    written = fixed(known, RIGHT.replace("N. Sondervik AND ", ""))
    assert 'Penalba Vega, Ines and\n    Sondervik, Nils and M{\\"u}ller, J.}' in written


def test_macros_stay(known):
    given = '@string{ines = "Penalba Vega, Ines"}\n' + RIGHT.replace(
        "{Penalba Vega, Ines and", "ines # { and"
    )
    assert fixed(known, given.replace("Sondervik", "Sondervick")) == given
    given = RIGHT.replace("{Toy Journal}", "FEN_J_WETC")
    assert fixed(known, given.replace("2020", "2019")).count("journal=FEN_J_WETC") == 1


def test_a_venue_takes_its_type_and_volume_along(known):
    written = fixed(known, f"@article{{k, {LEDGERS}, journal={{Toy Journal}}, volume=7, pages={{5--9}}}}")
    assert written == f"@inproceedings{{k, {LEDGERS}, booktitle={{Symposium on Soup}}, pages={{5--9}}}}"
    assert statuses(known, written) == ["ok"]


@pytest.mark.parametrize("field", ["doi={10.5555/locks}", "url={https://doi.org/10.5555/locks}"])
def test_the_doi_of_another_work_is_removed(known, field):
    assert (
        fixed(known, f"@inproceedings{{k, {LEDGERS},\n  {field}\n}}") == f"@inproceedings{{k, {LEDGERS}\n}}"
    )


def test_published_leaves_nothing_of_the_preprint(known):
    same = "{k, author={Sondervik, N.}, title={Folding {Ladders} without locks}"
    given = (
        f"@online{same}, date={{2022-01-03}}, eprint={{2201.00001}}, eprinttype={{arXiv}}, version=2,"
        " pubstate={prepublished}, url={https://arxiv.org/abs/2201.00001}, file={arxiv.pdf}}"
    )
    assert fixed(known, given, "--published") == (
        f"@inproceedings{same}, date={{2023}}, file={{arxiv.pdf}}, booktitle = {{Symposium on Soup}}}}"
    )


def test_only_changes_and_completes_just_those_fields(known):
    given = RIGHT.replace("Sondervik", "Sondervick")
    written = fixed(known, given.replace("--29", "--92"), "--only", "doi,pages")
    assert written == given[:-1] + ", doi = {10.5555/locks}}"
    refusal = known.run("check", "known.bib", "--fix", "-", "--only", "dio", status=2).stderr
    assert "'dio' is no field" in refusal


def test_ris_keeps_its_key_and_its_own_fields(known):
    given = (
        "TY  - CONF\nID  - mine\nAU  - Brask, I.\nTI  - Lazy Ledgers: Counting Bees in Bounded Space\n"
        "T2  - Symposium on Soup\nPY  - 2020\nN1  - Lent to Ada\nKW  - hives\nER  - \n"
    )
    written = fixed(known, given)
    for part in "{mine,", "{Brask, I.}", "{2021}", "Lent to Ada", "hives":
        assert part in written
    assert statuses(known, written) == ["ok"]


def test_a_bbl_keeps_each_key_and_what_was_not_to_change(known):
    given = (
        "\\begin{thebibliography}{9}\n\\bibitem{a} I. Brask. Lazy ledgers: counting bees in bounded space."
        " In Symposium on Soup, pages 5--7, 2020.\n\\bibitem{b} A. Nobody. Quantum hives. 2001.\n"
        "\\end{thebibliography}\n"
    )
    written = fixed(known, given, "--only", "year")
    for part in "@inproceedings{a,", "= {2021}", "= {5--7}", "@misc{b,", "{A. Nobody. Quantum hives. 2001.}":
        assert part in written
    assert "= {5--9}" in fixed(known, given)
