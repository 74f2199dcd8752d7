"""Settling duplicates by hand."""

import csv
import io
import zipfile

import pytest

DUMP = """<dblp>
<article key="journals/toy/A"><author>Odo Plaum</author><title>Reed locks.</title><year>2000</year></article>
<article key="journals/toy/B"><author>Odo Plaum</author><title>Fen gates.</title><year>2001</year></article>
</dblp>"""


def article(key, title, more=""):
    return f"@article{{{key}, title={{{title}}}, author={{Tarn, Ida}}, year=2020, journal={{Bog}}, {more}}}\n"


ONE = article("a", "Sieving bog water", "doi={10.1000/a}") + article("b", "Moss queues under late frost")
OTHER = (
    article("c", "Sieving bog water", "doi={10.1000/a}")
    + article("d", "Moss queus under late frost")
    + article("e", "Kelp")
)


@pytest.fixture
def review(citedex):
    citedex.run("index", citedex.write("a.bib", ONE), citedex.write("b.bib", OTHER))
    assert state(citedex) == (4, ["ac"], 1)
    return citedex


def state(citedex):
    """The number of records, the keys that are merged, and the number of likely pairs."""
    found = citedex.json("duplicates")
    rows = list(sheet(citedex))
    groups = {row["group"] for row in rows if row["status"] == "kept"}
    merged = ["".join(sorted(row["key"] for row in rows if row["group"] == group)) for group in groups]
    return found["records"], sorted(merged), len(found["likely"])


def sheet(citedex):
    text = citedex.run("duplicates", "--format", "csv").stdout
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def save(citedex, rows, marks, delimiter=",", encoding="utf-8-sig"):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(row | {"decision": marks.get(row["key"], "")} for row in rows)
    return citedex.write("marked.csv", text.getvalue().encode(encoding))


def test_decisions_outlive_edits_rebuilding_and_updates(review):
    assert review.json("duplicates", "--same", "b", "e") == {"same": 1, "different": 0, "records": 3}
    review.run("duplicates", "--different", "a", "c")
    review.run("duplicates", "--different", "b", "d")
    for step in [
        ["index", "a.bib", "b.bib"],
        ["rebuild"],
        ["update", review.write("dblp.xml", DUMP)],
        ["remove", "--source", "dblp.xml"],
        ["remove", "--source", "b.bib"],
        ["index", "b.bib"],
    ]:
        review.run(*step)
        if step[0] != "remove":
            assert state(review)[1:] == (["be"], 0), step
    review.run("index", review.write("b.bib", OTHER.replace("Bog}", "Bog}, volume=3")))
    assert state(review) == (4, ["be"], 0)
    assert review.json("duplicates")["merged"][0]["entries"][1]["reason"].startswith("by your decision")


def test_a_later_decision_overrides_an_earlier_one(review):
    for option, one, other, expected in [
        ("--same", "b", "d", (3, ["ac", "bd"], 0)),
        ("--different", "d", "b", (4, ["ac"], 0)),
        ("--same", "a", "e", (3, ["ace"], 0)),
        ("--different", "c", "e", (4, ["ac"], 0)),
        ("--different", "a", "c", (4, ["ae"], 0)),
        ("--same", "c", "a", (3, ["ace"], 0)),
    ]:
        review.run("duplicates", option, one, other)
        assert state(review) == expected, (option, one, other)


def test_two_dblp_keys_never_merge(review):
    dump = review.write("dblp.xml", DUMP)
    review.run("update", dump)
    review.run("duplicates", "--same", "e", "journals/toy/A")
    assert "never merge" in review.run("duplicates", "--same", "e", "journals/toy/B", status=1).stderr
    review.run("update", review.write(dump, DUMP.replace("Reed locks", "Reed weirs")))
    assert state(review) == (5, ["ac", "ejournals/toy/A"], 1)


@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")])
def test_a_sheet_settles_its_marked_pairs(review, delimiter, encoding):
    rows = sheet(review)[::-1]
    for _ in range(2):
        marked = save(review, rows, {"c": "Different", "d": " same"}, delimiter, encoding)
        assert "2 pairs: 1 the same, 1 different" in review.run("duplicates", "--decisions", marked).stdout
        assert state(review) == (4, ["bd"], 0)
    review.run("duplicates", "--decisions", save(review, rows, {"c": "same", "b": "different"}))
    assert state(review) == (4, ["ac"], 0)
    saved = save(review, rows, {}, delimiter, encoding)
    assert "not a bibliography" in review.run("index", saved, status=1).stderr


def test_a_bad_row_is_refused_by_line_and_nothing_changes(review):
    rows = sheet(review)
    chain = [
        rows[2] | {"group": group, "id": key, "key": key + group}
        for group, key in ["5b", "5d", "6d", "6e", "7b", "7e"]
    ]
    for content, marks, message in [
        (rows, {"c": "different", "d": "maybe"}, "marked.csv:5: the decision 'maybe'"),
        (rows, {"b": "same", "d": "different"}, "marked.csv:5: this row contradicts marked.csv:4"),
        (rows[:3], {"b": "same"}, "marked.csv:4: the other row"),
        (
            [*rows[:3], rows[3] | {"id": "x"}],
            {"c": "different", "b": "same"},
            "marked.csv:5: the index has no",
        ),
        (chain, {"b5": "same", "d6": "same", "b7": "different"}, "marked.csv:6: b and e are marked as diff"),
        (rows, {}, "no marked pair"),
    ]:
        assert (
            message in review.run("duplicates", "--decisions", save(review, content, marks), status=1).stderr
        )
        assert state(review) == (4, ["ac"], 1)
    assert "two ids or more" in review.run("duplicates", "--same", "b", status=2).stderr
    assert "give one of" in review.run("duplicates", "--same", "b", "e", "--year", "2020", status=2).stderr


def test_more_than_two_records_are_settled_at_once(review):
    assert review.json("duplicates", "--same", "b", "d", "e") == {"same": 3, "different": 0, "records": 2}
    assert state(review) == (2, ["ac", "bde"], 0)
    review.run("duplicates", "--different", "b", "d", "e")
    assert state(review) == (4, ["ac"], 0)


def test_the_sheet_may_be_saved_as_a_workbook(review):
    def xml(rows):
        cell = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
        body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        return f"<worksheet><sheetData>{body}</sheetData></worksheet>"

    rows = [row | {"decision": "same" if row["key"] == "d" else ""} for row in sheet(review)]
    with zipfile.ZipFile(review.folder / "marked.xlsx", "w") as book:
        book.writestr("[Content_Types].xml", "<Types/>")
        tabs = '<sheet name="Notes" r:id="a"/><sheet name="Pairs" r:id="b"/>'
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="r"><sheets>{tabs}</sheets></workbook>')
        targets = "".join(f'<Relationship Id="{name}" Target="worksheets/{name}.xml"/>' for name in "ab")
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{targets}</Relationships>")
        book.writestr("xl/worksheets/a.xml", xml([["Screened in May"]]))
        book.writestr("xl/worksheets/b.xml", xml([rows[0].keys(), *(row.values() for row in rows)]))
    review.run("duplicates", "--decisions", "marked.xlsx")
    assert state(review) == (3, ["ac", "bd"], 0)


@pytest.mark.parametrize(("key", "given"), [("f", "f"), ("a", "a-2")])
def test_an_id_answers_again_when_its_entry_returns_into_another_record(review, key, given):
    review.run("index", review.write("c.bib", article(key, "Fern heaps")))
    review.run("duplicates", "--same", "e", given)
    review.run("remove", "--source", "c.bib")
    assert "any more" in review.run("show", given, status=1).stderr
    review.run("index", "c.bib")
    assert review.json("show", given)["id"] == "e"
    review.run("duplicates", "--different", given, "e")
    assert review.json("show", given)["title"] == "Fern heaps"


def test_the_volumes_of_one_proceedings_are_no_likely_pair(citedex):
    volume = "@article{{v{0}, title={{Ninth Wet Moss Congress}}, year=2020, journal={{Notes}}, volume={0}}}"
    citedex.run("index", citedex.write("a.bib", volume.format(11) + volume.format(12)))
    assert state(citedex) == (2, [], 0)
