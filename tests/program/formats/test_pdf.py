"""Papers as PDF, which pdflatex makes here: their references, their first page and their text."""

import shutil
import subprocess

import pytest
from driver import Citedex, skip_unless_installed, work

TITLE = "Efficient Drainage of Wet Ground with Very Many Small Sieves"
BIRDS = ["Herons", "Bitterns", "Coots", "Grebes", "Snipe", "Teal", "Rails", "Egrets", "Cranes", "Storks"]
HABITS = [
    "difficult waterlogged flatlands",
    "international wetland reserves",
    "uncharacteristically shallow ditches",
]
CITED = [f"Counting {bird} efficiently in {habit}" for habit in HABITS for bird in BIRDS]
KNOWN = [
    work(f"c{n}", title, "Jörg Kühnast", 2001, venue="Journal of Wetland Computing")
    for n, title in enumerate(CITED)
]
REFERENCES = [rf"J\"org K\"uhnast. {title}. \emph{{Journal of Wetland Computing}}, 2001." for title in CITED]
FILLER = "The reeds stand in the shallow water and bend a little in the wind. " * 90
AUTHORS = r"\author{Wen Tarn\\Fen University \and Odo Plaum\\Fen University}"
FRONT = rf"\title{{{TITLE}\thanks{{Funded.}}}}{AUTHORS}\date{{}}\maketitle "


def numbered(references):
    return (
        r"\begin{thebibliography}{99}"
        + "".join(rf"\bibitem{{k{n}}} {one}" for n, one in enumerate(references))
        + r"\end{thebibliography}"
    )


def paragraphs(heading, style):
    return (
        rf"\section*{{{heading}}}{{\parindent0pt "
        + "".join(rf"{style} {one}\par " for one in REFERENCES)
        + "}"
    )


def in_columns(count, text):
    return rf"\begin{{multicols}}{{{count}}}{text}\end{{multicols}}"


MULTICOL = r"{article}\usepackage{multicol}\usepackage[margin=2cm,paperheight=18cm]{geometry}"
APPENDIX = r"\section*{A Proofs}" + FILLER
HEADS = r"\pagestyle{myheadings}\markright{Tarn and Plaum, Toy Conference 2020}"
LAYOUTS = {
    "numbered": ("{article}", numbered(REFERENCES) + APPENDIX),
    "two columns": ("[twocolumn]{article}" + HEADS, numbered(REFERENCES) + APPENDIX),
    "hanging": ("[twocolumn]{article}" + HEADS, paragraphs("Works Cited", r"\hangindent1em") + APPENDIX),
    "gaps": ("[twocolumn]{article}", paragraphs("7 Literature", r"\medskip")),
    "line numbers": (r"{article}\usepackage{lineno}\linenumbers", numbered(REFERENCES)),
    "every fifth line": (r"{article}\usepackage[modulo,right]{lineno}\linenumbers", numbered(REFERENCES)),
    "columns above an appendix": (
        MULTICOL,
        in_columns(2, paragraphs("References", r"\hangindent1em")) + APPENDIX,
    ),
    "three columns": (MULTICOL, in_columns(3, r"\footnotesize\raggedright" + numbered(REFERENCES))),
    "own heading": (r"{article}\renewcommand\refname{What We Read}", numbered(REFERENCES)),
    "chapters": (
        "{report}",
        rf"\chapter{{One}}{numbered(REFERENCES[:12])}\chapter{{Two}}{FILLER}{numbered(REFERENCES[12:])}",
    ),
}


def make_pdf(path, body, preamble="{article}"):
    skip_unless_installed(shutil.which("pdflatex"), "pdflatex")
    scratch = path.parent / ".latex"
    scratch.mkdir(parents=True, exist_ok=True)
    (scratch / "p.tex").write_text(rf"\documentclass{preamble}\begin{{document}}{body}\end{{document}}")
    subprocess.run(
        ["pdflatex", "-halt-on-error", "-interaction=batchmode", "p"],
        cwd=scratch,
        check=True,
        capture_output=True,
    )
    (scratch / "p.pdf").rename(path)
    shutil.rmtree(scratch)
    return path


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("known"))
    program.index_records(KNOWN)
    return program


@pytest.fixture(scope="module")
def paper(tmp_path_factory):
    body = FRONT + FILLER + r"\newpage We offer an ablation study of sluices. " + numbered(REFERENCES[:3])
    return make_pdf(tmp_path_factory.mktemp("paper") / "paper.pdf", body)


@pytest.fixture
def library(citedex, paper):
    (citedex.folder / "papers").mkdir()
    shutil.copy(paper, citedex.folder / "papers")
    return citedex


def sieves(key, **more):
    return work(key, TITLE, "", 2020, authors=[{"name": "Wen Tarn"}, {"name": "Odo K. Plaum"}]) | more


@pytest.mark.parametrize(("preamble", "back"), LAYOUTS.values(), ids=LAYOUTS)
def test_each_reference_is_found_whole(known, tmp_path, preamble, back):
    entries = known.json("check", make_pdf(tmp_path / "p.pdf", FRONT + FILLER + back, preamble))["entries"]
    assert [entry["match"]["id"] for entry in entries] == [record["id"] for record in KNOWN]
    assert all(
        entry["text"].endswith(f"{title}. Journal of Wetland Computing, 2001.")
        for entry, title in zip(entries, CITED, strict=True)
    )
    assert entries[0]["page"] < entries[-1]["page"]


def test_a_gap_in_the_numbering_is_told(known, tmp_path):
    skipping = numbered([REFERENCES[0] + r"\stepcounter{enumiv}", REFERENCES[1]])
    reply = known.json("check", make_pdf(tmp_path / "p.pdf", FILLER + skipping), status=3)
    assert [entry["key"] for entry in reply["entries"]] == ["1", "3"]
    assert "entry 2 was missed" in reply["skipped"][0]["message"]


def test_a_gap_in_the_numbering_is_shown_in_the_indexed_list(citedex):
    skipping = numbered([REFERENCES[0] + r"\stepcounter{enumiv}", REFERENCES[1]])
    citedex.index_records(KNOWN)
    citedex.run("index", make_pdf(citedex.folder / "p.pdf", FRONT + FILLER + skipping))
    reply = citedex.json("refs", *citedex.ids("text:reeds"))
    assert (reply["total"], reply["unresolved"]) == (2, ["[2] (missed when the PDF was read)"])


@pytest.mark.parametrize("width", ["1.045", "1.3"])
def test_a_line_that_sticks_out_of_its_column_hides_no_reference(known, tmp_path, width):
    overfull = rf"\par\noindent\hbox to {width}\linewidth{{{'so it is ' * round(6 * float(width))}wide}}\par "
    body = FILLER[:670] + overfull + FILLER[:335] + numbered(REFERENCES)
    entries = known.json("check", make_pdf(tmp_path / "p.pdf", body, "[twocolumn]{article}"))["entries"]
    assert [entry["key"] for entry in entries] == [str(n + 1) for n in range(len(REFERENCES))]


@pytest.mark.parametrize("order", [["p.pdf", "r.jsonl"], ["r.jsonl", "p.pdf"]])
@pytest.mark.parametrize("own", [[], [sieves("journals/toy/S20", doi="10.5555/own")]])
def test_a_doi_of_another_work_is_dropped(citedex, order, own):
    make_pdf(citedex.folder / "p.pdf", FRONT + "DOI: 10.5555/other\n\n" + FILLER)
    citedex.write_records(
        "r.jsonl", [work("other", "Moss Queues", "Una Vex", 1999, doi="10.5555/other"), *own]
    )
    for file in order:
        citedex.run("index", file)
    assert citedex.json("show", "10.5555/other")["id"] == "other"
    assert citedex.ids("doi:10.5555/other") == ["other"]
    assert citedex.ids("text:reeds") == ["journals/toy/S20" if own else "tarnefficient"]


def test_a_thesis_and_its_paper_each_join_their_own_record(library):
    front = FRONT + r"\begin{center}Dissertation zur Erlangung des Doktorgrades\end{center}\newpage "
    make_pdf(library.folder / "papers/thesis.pdf", front + FILLER + "Otters.")
    assert library.json("index", "papers")["records"] == 2
    library.index_records([sieves("journals/toy/S20"), sieves("phd/Tarn20", type="phdthesis", venue="")])
    assert (library.ids("text:ablation"), library.ids("text:otters")) == (
        ["journals/toy/S20"],
        ["phd/Tarn20"],
    )


def test_a_reference_is_linked_only_to_the_same_work(citedex):
    others = [
        rf"J\"org K\"uhnast. {CITED[1]}. PhD thesis, Fen University, 1998.",
        rf"J\"org K\"uhnast. {CITED[2]}. In Proceedings of the Soup Workshop, pages 5--9, 1997.",
        rf"Una Vex. {CITED[3]}. Fen Letters, 2015.",
    ]
    citedex.index_records(KNOWN)
    citedex.run(
        "index", make_pdf(citedex.folder / "p.pdf", FRONT + FILLER + numbered([REFERENCES[0], *others]))
    )
    assert [hit["id"] for hit in citedex.json("refs", *citedex.ids("text:reeds"))["hits"]] == ["c0"]


def test_every_pdf_of_a_record_is_searched(library):
    make_pdf(library.folder / "papers/short.pdf", FRONT + FILLER[:900] + r"\newpage Otters swim here.")
    assert library.json("index", "papers")["records"] == 1
    for query, page in [("otters", 2), ('"otters swim"', 2), ("ablation", 3)]:
        (hit,) = library.json("search", f"text:{query}")["hits"]
        assert [one["page"] for one in hit["snippets"]] == [page]


@pytest.mark.parametrize("query", ['"otters of rivers"', '"otters of rivers" uncharacteristic weirs'])
def test_the_snippet_of_a_phrase_holds_it(citedex, query):
    decoys = r"Rivers of otters, weirs uncharacteristic. An otter of river.\newpage " * 4
    citedex.run(
        "index", make_pdf(citedex.folder / "p.pdf", FRONT + decoys + "Last come the OTTERS of rivers.")
    )
    (hit,) = citedex.json("search", query)["hits"]
    assert hit["snippets"] == [{"page": 5, "text": "Last come the OTTERS of rivers."}]


def test_an_unknown_paper_is_a_record_until_its_own_arrives(library):
    library.run("index", "papers")
    (hit,) = library.json("search")["hits"]
    assert (hit["title"], hit["extracted"]) == (TITLE, True)
    assert [author["name"] for author in hit["authors"]] == ["Wen Tarn", "Odo Plaum"]
    assert library.index_records([*KNOWN, sieves("journals/toy/S20")])["citations"] == 3
    record = library.json("show", "journals/toy/S20")
    assert (record.get("extracted"), record["authors"][1]["name"]) == (None, "Odo K. Plaum")
    assert str(library.folder / "papers/paper.pdf") in record["sources"]
    assert [hit["id"] for hit in library.json("cited-by", "c1")["hits"]] == ["journals/toy/S20"]


@pytest.mark.parametrize(
    ("records", "joined"),
    [
        ([sieves("conf/toy/A"), sieves("journals/corr/B", venue="CoRR", doi="")], "conf/toy/A"),
        ([sieves("conf/toy/A"), sieves("journals/toy/B", venue="Fen Letters", year=2022)], None),
        ([sieves("conf/toy/A", authors=[{"name": "Una Vex"}])], None),
    ],
)
def test_a_doubt_never_joins(library, records, joined):
    library.index_records(records)
    library.run("index", "papers")
    (hit,) = library.json("search", "text:ablation")["hits"]
    assert (None if hit.get("extracted") else hit["id"]) == joined


@pytest.mark.parametrize(
    ("note", "identifier"),
    [
        ("DOI: 10.5555/own", "10.5555/own"),
        (r"An earlier version appeared as\\https://doi.org/10.5555/own", None),
        (FILLER[:700] + r"It is at\begin{center}https://doi.org/10.5555/own\end{center}", None),
        ("We follow the method of doi:10.5555/own in all that we do.", None),
    ],
)
def test_only_its_own_doi_counts(citedex, note, identifier):
    citedex.run("index", make_pdf(citedex.folder / "p.pdf", FRONT + note + "\n\n" + FILLER))
    assert citedex.json("search")["hits"][0].get("doi") == identifier


@pytest.mark.parametrize(
    ("preamble", "printed", "title"),
    [
        ("{article}", rf"{{\large Erratum to}}\\{TITLE}", f"Erratum to {TITLE}"),
        (
            "{article}",
            r"Small Sieves\\\large A Look Back at Twenty Years",
            "Small Sieves: A Look Back at Twenty Years",
        ),
        (r"[12pt]{article}\linespread{1.9}", TITLE, TITLE),
    ],
)
def test_a_title_is_all_of_its_lines(citedex, preamble, printed, title):
    front = FRONT.replace(TITLE, printed)
    citedex.run("index", make_pdf(citedex.folder / "p.pdf", front + FILLER, preamble))
    assert citedex.json("search")["hits"][0]["title"] == title


def test_a_compound_keeps_the_hyphen_at_which_it_is_broken(citedex):
    citedex.run("index", make_pdf(citedex.folder / "p.pdf", FRONT + FILLER + r"state-of-\\the-art sie-\\ves"))
    assert len(citedex.ids('text:"state of the art sieves"', "--exact")) == 1


@pytest.mark.parametrize("shards", [0, 2])
def test_the_text_is_searched_with_snippets_and_ranks_below_titles(library, shards):
    library.index_records(
        [work("titled", "A Long Note on How the Tall Reeds Stand, and Why They Do", "Una Vex", 1999)]
    )
    library.run("index", "papers", "--shards", shards)
    (hit,) = library.json("search", '"ablation study"')["hits"]
    assert [(one["page"], "an ablation study of sluices" in one["text"]) for one in hit["snippets"]] == [
        (3, True)
    ]
    assert "p. 3  We offer an ablation study" in library.run("search", "text:ablation").stdout
    assert library.ids('"study ablation"', "--exact") == []
    assert library.ids("reeds") == ["titled", hit["id"]]
    assert library.ids("text:reeds") == [hit["id"]]
    assert "ablation" not in library.run("search", "--format", "jsonl").stdout


def test_an_unchanged_file_is_not_read_again_and_any_can_be_undone(library):
    library.run("index", "papers")
    broken = {"CITEDEX_PDF_WORKER": "/bin/false"}
    assert library.json("index", "--sync", "papers", env=broken)["unchanged"] == 1
    (id_,) = library.ids("ablation")
    library.run("remove", id_)
    assert library.json("index", "papers")["added"] == 1
    (library.folder / "papers/paper.pdf").rename(library.folder / "papers/moved.pdf")
    assert library.json("index", "papers")["records"] == 1
    make_pdf(library.folder / "papers/moved.pdf", FRONT + FILLER + "Otters.")
    assert library.json("index", "papers")["updated"] == 1
    assert (library.ids("otters"), library.ids("ablation", "--exact")) == ([id_], [])
    assert library.json("remove", "--source", "papers")["records"] == 0


def test_a_pdf_that_cannot_be_read_is_skipped_with_its_cause(library, paper):
    folder = library.folder / "papers"
    make_pdf(folder / "scan.pdf", r"\thispagestyle{empty}\rule{5cm}{5cm}")
    make_pdf(folder / "huge.pdf", r"\count0=0 \loop x\newpage\ifnum\count0<2002\repeat")
    (folder / "cut.pdf").write_bytes(paper.read_bytes()[:9000])
    (folder / "junk.pdf").write_bytes(b"%PDF-1.7\nnothing\n%%EOF\n")
    lock = b"/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O (%s) /U (%s)>> /ID [(a) (a)]" % (
        b"o" * 32,
        b"u" * 32,
    )
    plain = make_pdf(folder / "locked.pdf", FILLER, r"{article}\pdfobjcompresslevel0")
    plain.write_bytes(plain.read_bytes().replace(b"/Root", lock + b" /Root"))
    done = library.run("index", "papers")
    for name, cause in [
        ("scan", "no text"),
        ("huge", "over 2000 pages"),
        ("cut", "cut off"),
        ("junk", "damaged"),
        ("locked", "encrypted"),
    ]:
        assert any(f"{name}.pdf: skipped" in line and cause in line for line in done.stderr.splitlines()), (
            name
        )
    assert len(library.ids("ablation")) == 1
    assert "no text" in library.run("check", "papers/scan.pdf", status=1).stderr


@pytest.mark.parametrize(
    ("signal", "cause"), [("SEGV", "crashed its parser"), ("ALRM", "took over 60 seconds")]
)
def test_a_parser_that_dies_does_not_end_the_run(library, signal, cause):
    worker = library.folder / library.write("worker", f"#!/bin/sh\nkill -{signal} $$\n")
    worker.chmod(0o755)
    assert cause in library.run("index", "papers", env={"CITEDEX_PDF_WORKER": str(worker)}).stderr


def test_the_server_hands_out_papers_only_on_request(library, paper, serve):
    library.run("index", "papers")
    library.write_records("other.jsonl", [work("other", "Other", "Una Vex", 1999, sources=[str(paper)])])
    library.run("index", "other.jsonl")
    (id_,) = library.ids("ablation")
    closed, opened = serve(library), serve(library, "--full-text")
    assert "snippets" in closed.get("/api/search?q=ablation").text
    assert "ablation" not in closed.get(f"/api/show?id={id_}").text
    assert [closed.get(f"/api/{route}?id={id_}").status for route in ["text", "pdf"]] == [403, 403]
    assert "\fWe offer an ablation study" in opened.get(f"/api/text?id={id_}").text
    assert opened.request("HEAD", f"/api/pdf?id={id_}").headers["Content-Length"] == str(paper.stat().st_size)
    assert opened.get("/api/pdf?id=other").status == 404
