"""A printed reference is right only with the work's own page, and an erratum or a sequel is another work."""

import pytest
from driver import Citedex

MOSS = """@article{mq, title={Moss Queues in Wet Ground}, author={Ada Quill and Wen Tarn},
journal={Fen Letters}, year=2020, volume=4, number=2, pages={101--119}, doi={10.5555/moss}}"""
TITLE = "Moss queues in wet ground"
PLACES = [
    "Fen Letters 4, {}, 2020.",
    "Fen Letters 4, {} (2020).",
    "Fen Letters, 4:{}, 2020.",
    "Fen Letters, 4(2), {}.",
    "Fen Letters. 2020;4:{}.",
    "Fen Letters. 2020 May 3;4(2):{}.",
    "Fen Letters 4 (2020) {}.",
    "Fen Letters 4, 2 (May 2020), {}.",
    "Fen Letters, vol. 4, no. 2, {}, 2020.",
]
OTHER_TITLES = [
    f"Correction to: {TITLE}",
    f"Author Correction: {TITLE}",
    f"Erratum: {TITLE}",
    f"Corrigendum to “{TITLE}”",
    f"Retraction note: {TITLE}",
    f"Expression of concern: {TITLE}",
    f'Comment on "{TITLE}"',
    f"Berichtigung zu: {TITLE}",
    f"{TITLE} (Erratum)",
    f"{TITLE}—Reply",
    f"{TITLE} II",
    f"{TITLE}. II",
    f"{TITLE}, Part 2",
]


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    return Citedex.with_index(tmp_path_factory.mktemp("known"), "moss.bib", MOSS)


def cite(title=TITLE, place="Fen Letters 4, 433, 2020."):
    return f"A. Quill and W. Tarn. {title}. {place}"


def verdict(known, text, status):
    (entry,) = known.json("check", "-", stdin=text.encode(), status=status)["entries"]
    return entry


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("page", ["433", "119", "e433"])
def test_a_wrong_bare_page_differs(known, place, page):
    entry = verdict(known, cite(place=place.format(page)), 3)
    assert [(one["field"], one["given"]) for one in entry["differences"]] == [("pages", page)]


@pytest.mark.parametrize("place", [*PLACES, "Fen Letters 4, 2 (2020), 19 pages."])
def test_the_first_page_alone_is_right(known, place):
    entry = verdict(known, cite(place=place.format(101)), 0)
    assert (entry["status"], entry.get("unconfirmed", [])) == ("ok", [])


@pytest.mark.parametrize("place", ["Fen Letters 4, 33 (2020).", "Fen Letters 4, Article 433 (2020)."])
def test_a_number_that_may_not_be_a_page_is_unconfirmed(known, place):
    assert verdict(known, cite(place=place), 0)["unconfirmed"] == ["text"]


@pytest.mark.parametrize("title", OTHER_TITLES)
def test_a_notice_or_a_sequel_is_not_the_paper(known, title):
    assert verdict(known, cite(title), 3)["status"] == "unsure"
    fixed = known.run("check", "-", "--fix", "-", stdin=cite(title).encode(), status=3).stdout
    assert "10.5555/moss" not in fixed


def test_only_the_paper_itself_is_linked(citedex):
    texts = {f"other{i}": cite(title) for i, title in enumerate(OTHER_TITLES)} | {
        "quoting": cite(f"Erratum: {TITLE}", "Fen Letters 4, 101-119, 2020. Fen Letters 5, 433, 2021."),
        "corrected": cite(place="Fen Letters 4, 101-119, 2020. Erratum in: Fen Letters 5, 433."),
        "marked": cite(f"RETRACTED: {TITLE}", "Fen Letters 4, 101-119, 2020."),
    }
    records = [
        {"id": name, "title": f"On {name}", "references": [{"text": text}]} for name, text in texts.items()
    ]
    citedex.run("index", citedex.write("moss.bib", MOSS), citedex.write_records("citing.jsonl", records))
    assert sorted(hit["id"] for hit in citedex.json("cited-by", "mq")["hits"]) == ["corrected", "marked"]
