"""Cutting a pasted list into references. The rows show the text as it was read."""

import textwrap

import pytest
from driver import Citedex

BRASK = "Ilka Brask and Vera Quill. Moss queues under frost and snow. In Proceedings of SOUP, 2021."
FENWORKS = "Fenworks. Quantum ladders for newts. Technical report, 2023. URL https://fen.example/ladders"
MARSH = "Marsh Software Foundation. The reed server. https://reed.example/, 2024."
PLAUM = (
    "Odo Plaum, Mila Orr, and Jon Peel. Kelp heaps revisited. Journal of Wetland Computing, 4(2):1-9, 2018."
)
TARN = "Wen Tarn. Sharing a sieve on wet ground. Journal of Wetland Computing, 5(1):101-115, 2020."
LIST = [BRASK, FENWORKS, MARSH, PLAUM, TARN]


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("lists"))
    program.run("index", program.write("known.bib", "@misc{a, title={Lazy Ledgers}, year=2001}"))

    def read(text):
        return [
            entry["text"] for entry in program.json("check", "-", stdin=text.encode(), status=3)["entries"]
        ]

    return read


def wrap(references, width, indent=""):
    options = {"subsequent_indent": indent, "break_long_words": False, "break_on_hyphens": False}
    return [line for one in references for line in textwrap.wrap(one, width, **options)]


@pytest.mark.parametrize("width", [40, 48, 56, 64, 80])
@pytest.mark.parametrize("indent", ["", "   "])
def test_organisations_and_links_part_references(rows, width, indent):
    assert rows("\n".join(wrap(LIST, width, indent))) == LIST


@pytest.mark.parametrize("label", ["[{n}]", "{n}.", "({n})", "{n}", "[Brask and Quill, 202{n}]"])
def test_labels(rows, label):
    labelled = [f"{label.format(n=n)} {one}" for n, one in enumerate(LIST, 1)]
    assert rows("\n".join(wrap(labelled, 50))) == labelled


def test_a_bracket_within_a_reference_is_no_label(rows):
    assert rows(f"[1] {BRASK}\n[cs.DB] Preprint.\n[2] {TARN}") == [
        f"[1] {BRASK} [cs.DB] Preprint.",
        f"[2] {TARN}",
    ]


def test_a_byline_with_even_commas_is_no_table(rows):
    lines = [
        "Ada Fenn, Tova Quenby, Sten Harl,",
        "Mila Orr, Ilse Varn, Jon Peel,",
        "and Odo Prell. 2009. Tide tables.",
    ]
    assert rows("\n".join([*lines, TARN])) == [" ".join(lines), TARN]


@pytest.mark.parametrize("width", [36, 200])
@pytest.mark.parametrize(
    "references",
    [
        [
            "Плаум О. П. Учёт папоротников в северных болотах. СПб.: Питер, 2005.",
            "Тарнов В. И. Теория болотных сит и её приложения. М.: Наука, 1998.",
        ],
        [
            "Βράσκος, Ι. (2021). Ουρές από βρύα στον παγετό. Αθήνα: Έλος.",
            "Τάρνης, Β. (2020). Κόσκινα σε υγρό έδαφος. Πάτρα: Καλάμι.",
        ],
    ],
)
def test_other_scripts(rows, references, width):
    assert rows("\n".join(wrap(references, width))) == references


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("Wet-\nland sieves", "Wetland sieves"),
        ("Болот-\nные сита", "Болотные сита"),
        ("Moss-\nbased sieves", "Moss-based sieves"),
        ("State-of-\nthe-art sieves", "State-of-the-art sieves"),
        ("Tarn-\nPlaum sieves", "Tarn-Plaum sieves"),
        ("Sieves. https://fen.example/wet-\nland", "Sieves. https://fen.example/wet-land"),
        ("Sieves. ht\ntps://fen.example/a", "Sieves. https://fen.example/a"),
    ],
)
def test_broken_words(rows, broken, whole):
    assert rows(f"[1] W. Tarn. {broken}, 2020.\n[2] {BRASK}")[0] == f"[1] W. Tarn. {whole}, 2020."


@pytest.mark.parametrize("page_break", ["{n}\n\fNotes on Wet Ground\n", "\fNotes on Very Wet Ground {n}\n"])
def test_page_numbers_and_running_heads(rows, page_break):
    lines = [line + "\n" for line in wrap(LIST, 50)]
    lines.insert(7, page_break.format(n=18))
    lines.insert(1, page_break.format(n=17))
    assert rows("".join(lines)) == LIST


def test_two_columns_side_by_side(rows):
    lines = wrap(LIST, 44, "  ")
    half = (len(lines) + 1) // 2
    pairs = zip(lines[:half], [*lines[half:], ""], strict=False)
    assert rows("\n".join(f"{left:50}{right}" for left, right in pairs)) == LIST


def test_labels_apart_from_their_references(rows):
    assert rows("\n".join(["[1]", "[2]", "[3]", "[4]", "[5]", *wrap(LIST, 56)])) == LIST


def test_every_third_line_numbered_in_the_margin(rows):
    lines = wrap(LIST, 44, "  ")
    assert rows("\n".join(f"{'' if n % 3 else n:<6}{line}" for n, line in enumerate(lines, 300))) == LIST
