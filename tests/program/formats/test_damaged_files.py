"""A damaged file is never read as a shorter one, and an ordinary file is never taken for a damaged one."""

import pytest
from driver import SAMPLE


def read(citedex, text):
    """The titles in the index, and what the run said."""
    done = citedex.run("index", citedex.write("input", text))
    hits = citedex.json("search", "--limit", 100)["hits"]
    return sorted(hit["title"] for hit in hits), done.stdout + done.stderr


def assert_whole(citedex, text, titles):
    found, said = read(citedex, text)
    assert found == sorted(titles)
    assert "input:" not in said


def refusal(citedex, text):
    return citedex.run("index", citedex.write("input", text), status=1).stderr


def sieves(*numbers):
    return sorted(f"Sieve {n}" for n in numbers)


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("gap", [1, 37])
@pytest.mark.parametrize(
    ("later", "title"),
    [("Plain", "Plain"), ('"Wet, dry"', "Wet, dry"), ('Disks of 5"', 'Disks of 5"')],
    ids=["never closed", "closed by a quoted cell", "closed by an inch mark"],
)
def test_an_unclosed_quote_costs_only_its_row(citedex, delimiter, gap, later, title):
    titles = [f"Sieve {n}" for n in range(50)]
    cells = [*titles]
    cells[3], cells[3 + gap] = '"Open', later
    titles[3 + gap] = title
    del titles[3]
    rows = [("title", "authors", "year"), *((cell, "Wen Tarn", "2020") for cell in cells)]
    found, said = read(citedex, "".join(delimiter.join(row) + "\n" for row in rows))
    assert found == sorted(titles)
    assert "input:5: skipped: a quote in this row is never closed" in said


def test_an_unclosed_cell_of_several_lines_is_skipped_with_its_lines(citedex):
    text = 'title,year,abstract\n"Sieve 1","2020","One.\nTwo.\n"Sieve 2","2021","Three."\n'
    found, said = read(citedex, text)
    assert found == sieves(2)
    assert "input:2: skipped: a quote in this row is never closed, so all up to line 3 is skipped" in said


@pytest.mark.parametrize(
    "abstract",
    [
        "One, two, three.\nFour, five, six.\n\nSeven, eight, nine.",
        "We sieved\n1,000 or 2,000 reeds",
        'They say\n""wet"", ""dry"", and so on.\n',
        'An undoubled "word" here\nand "there" and, too, at last.',
    ],
)
def test_a_cell_of_several_lines_is_one_cell(citedex, abstract):
    text = f'title,year,abstract\nSieve 1,2020,"{abstract}"\nSieve 2,2021,Disks of 5" and 8"'
    assert_whole(citedex, text, sieves(1, 2))


def test_an_unclosed_quote_spares_a_next_row_of_several_lines(citedex):
    found, said = read(citedex, 'title,year\n"Sieve 1,2020\n"Sieve\n2",2021\n')
    assert found == sieves(2)
    assert "input:2: skipped: a quote in this row is never closed" in said


def test_a_list_of_several_lines_is_one_cell(citedex):
    text = 'title;keywords;abstract\nSieve 1;"reeds;moss\nfens\nbogs;dry;meres\nlocks;queues";Wet.\n'
    assert_whole(citedex, text, sieves(1))


def test_a_row_that_is_cut_after_its_doi_is_skipped(citedex):
    found, said = read(
        citedex, "Title,Year,DOI,Source,EID\nSieve 1,2020,10.5555/a,Scopus,2-s2.0-1\nSieve 2,2021,10.5555/b"
    )
    assert found == sieves(1)
    assert "input:3: skipped: the row has 3 cells" in said


def wos(*numbers):
    records = "".join(f"PT J\nAU Tarn, W\nTI Sieve {n}\nPY 2020\nER\n\n" for n in numbers)
    return f"\ufeffFN Clarivate Analytics Web of Science\nVR 1.0\n{records}EF"


def ris(*numbers):
    return "\n".join(f"TY  - JOUR\nTI  - Sieve {n}\nAU  - Tarn, Wen\nPY  - 2020\nER  - \n" for n in numbers)


def medline(*numbers):
    return "\n".join(
        f"PMID- 100{n}\nOWN - NLM\nLR  - 20210101\nDP  - 2020\nTI  - Sieve {n}.\n"
        f"AB  - Reeds are\n      wet.\nFAU - Tarn, Wen\nJT  - Toy journal\nSO  - Toy J 2020;{n}:1-9.\n"
        for n in numbers
    )


def enw(*numbers):
    return "\n".join(
        f"%0 Journal Article\n%T Sieve {n}\n%A Tarn, Wen\n%J Toy J\n%D 2020\n%I Toy Press\n" for n in numbers
    )


def aminer(*numbers):
    return "\n".join(f"#*Sieve {n}\n#@Wen Tarn\n#t2020\n#cToy J\n#index{n}\n" for n in numbers)


def cut_after(text, end):
    return text[: text.rindex(end) + len(end)]


@pytest.mark.parametrize("export", [wos, ris, medline, enw, aminer])
def test_a_file_needs_no_final_line_break(citedex, export):
    assert_whole(citedex, export(1, 2, 3).rstrip("\n"), sieves(1, 2, 3))


@pytest.mark.parametrize("export", [wos, ris, medline, enw])
@pytest.mark.parametrize("joint", ["", "\n"])
def test_joined_exports_are_whole(citedex, export, joint):
    assert_whole(citedex, export(1, 2).rstrip("\n") + joint + export(3), sieves(1, 2, 3))


def test_a_last_record_may_have_fewer_fields(citedex):
    assert_whole(citedex, enw(1, 2, 3).removesuffix("%I Toy Press\n"), sieves(1, 2, 3))


def test_an_empty_line_shows_that_the_last_record_is_whole(citedex):
    assert_whole(citedex, cut_after(enw(1, 2, 3), "Wen\n") + "\n", sieves(1, 2, 3))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (wos(1, 2).removesuffix("EF"), 14),
        (wos(1) + "\n" + wos(2).removesuffix("EF"), 17),
        (cut_after(wos(1, 2), "TI Sie") + wos(3), 9),
        (cut_after(ris(1, 2), "TI  - Sie") + ris(3), 7),
        (ris(1) + "\nTY", 7),
        (medline(1) + "\nPMI", 12),
        (enw(1) + "\n%", 8),
    ],
    ids=["no EF", "no second EF", "wos joined", "ris joined", "ris tag", "medline tag", "enw tag"],
)
def test_a_file_that_is_plainly_cut_is_refused(citedex, text, line):
    assert f"input:{line}: the file is cut off" in refusal(citedex, text)


@pytest.mark.parametrize(
    ("export", "end", "line"),
    [
        *((medline, end, 23) for end in ["PMID- 10", "TI  - Sie", "Reeds are\n", "journal\n", "SO  - Toy"]),
        *((enw, end, 15) for end in ["%0 Jour", "%T Sie", "Wen\n", "%D 20"]),
        (aminer, "#@Wen", 13),
    ],
)
def test_a_record_that_is_cut_is_skipped(citedex, export, end, line):
    found, said = read(citedex, cut_after(export(1, 2, 3), end))
    assert found == sieves(1, 2)
    assert f"input:{line}: skipped: the file seems cut off" in said


@pytest.mark.parametrize("export", [medline, enw])
def test_a_cut_shows_in_the_only_record(citedex, export):
    assert "input:1: skipped: the file seems cut off" in refusal(citedex, cut_after(export(1), "Tarn, W"))


def test_a_cut_shows_where_another_export_was_joined(citedex):
    found, said = read(citedex, cut_after(enw(1, 2), "%T Sie") + enw(3))
    assert found == sieves(1, 3)
    assert "input:8: skipped: the file seems cut off" in said


def test_a_page_that_stops_before_its_type_is_refused(citedex):
    page = (SAMPLE / "CheBMTSLS09.txt").read_text()
    assert "input:4: the file is cut off" in refusal(citedex, cut_after(page, "dc:title Rodinia"))
