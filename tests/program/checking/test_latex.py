"""Finding what a LaTeX document cites, and what the .bib files of one run lend each other."""

import os
import shutil
import subprocess

import pytest
from driver import skip_unless_installed, work

TITLES = {"kelp": "Kelp Heaps Revisited", "moss": "Moss Queues under Frost", "reed": "Reed Locks in Mud"}
BIB = "".join(
    f"@article{{{key}, title={{{title}}}, author={{Wen Tarn}}, year=2018}}\n" for key, title in TITLES.items()
)
HIDDEN = r"\makeatletter\@for\n:=one\do{\input{ch-\n}}\makeatother"


@pytest.fixture
def author(citedex):
    citedex.index_records([work(key, title, "Wen Tarn", 2018) for key, title in TITLES.items()])
    citedex.write("refs.bib", BIB)
    citedex.write("ch-one.tex", r"\cite{moss}")
    citedex.write("ch-1.tex", r"\cite{moss}")
    citedex.write("ch-2.tex", "No citation.")
    return citedex


def paper(author, body, preamble="", end=r"\bibliographystyle{plain}\bibliography{refs}"):
    text = f"\\documentclass{{article}}{preamble}\n\\begin{{document}}\\cite{{kelp}} {body}\n{end}"
    return author.write("p.tex", text + r"\end{document}")


def checked(author, name="p.tex", status=0):
    return [entry["key"] for entry in author.json("check", name, status=status)["entries"]]


@pytest.mark.parametrize(
    ("preamble", "body"),
    [
        (r"\newcommand{\chap}[2][ch]{\input{#1-#2}}", r"\chap{one}"),
        (r"\def\a#1{\b{#1}}\def\b#1{\include{ch-#1}}", r"\a{one}"),
        (r"\NewDocumentCommand\chap{s O{ch} m}{\input{#2-#3}}", r"\chap*{one}"),
        (r"\newenvironment{chap}[1]{\input{ch-#1}}{}", r"\begin{chap}{one}\end{chap}"),
        (r"\newcommand\dir{.}", r"\input{\dir/ch-one}"),
        (r"\newcommand\use[1]{\def\which{#1}}\use{ch-one}", r"\input\which"),
        (r"\usepackage{mine}", r"\chap{one}"),
        ("", r"\foreach \n in {0,...,2}{\IfFileExists{ch-\n.tex}{\input{ch-\n}}{}}"),
        (r"\newcommand{\see}[2]{\cite[#1]{#2}}", r"\see{p. 3}{moss}"),
        (r"\newcommand{\cp}{\citep}", r"\cp[see][]{moss}"),
        (r"\let\old\cite\renewcommand{\cite}[1]{\mbox{\old{#1}}}", r"\cite{moss}"),
        (r"\pdfstringdefDisableCommands{\def\cite#1{}}", r"\cite{moss}"),
        (r"\providecommand{\citep}[1]{\cite{#1}}", r"\citep[3]{moss}"),
        (r"\DeclareCiteCommand{\who}{}{\printnames{author}}{}{}", r"\who{moss}"),
        (
            r"\newcommand{\citeneeded}[1]{[#1?]}\newcommand\hide[1]{}",
            r"\citeneeded{x}\hide{\cite{y}}\cite{moss}",
        ),
        (r"\ifx\a\b\newcommand\note[1]{#1}\else\newcommand\note[1]{}\fi", r"\note{\cite{moss}}"),
        (r"\input{glyphtounicode}\newcommand\spare{\input{gone}}", r"\cite{moss}"),
        (r"\renewcommand{\thanksnote}{After \cite{moss}}", ""),
        (r"\def\partone{\input{ch-one}}\def\get#1{\csname part#1\endcsname}", r"\get{one}"),
        (r"\usepackage{mine}", r"\includegraphics{a}\citep{moss}"),
        (r"\defbibentryset{both}{kelp,moss}", r"\cite{both}"),
        ("", r"\verb|%| \lstinline{\cite{x} \cite{moss}"),
        ("", r"\foreignblockcquote{german}[3]{moss}{Text}"),
        ("", r"\begin{displaycquote}[3]{moss}Text\end{displaycquote}"),
        (r"\excludecomment{alt}", r"\begin{alt}\cite{x}\end{alt}\cite{moss}"),
        (r"\ifx\a\b\includecomment{alt}\else\excludecomment{alt}\fi", r"\begin{alt}\cite{moss}\end{alt}"),
        (r"\lstnewenvironment{code}{}{}", r"\begin{code}\cite{x}\end{code}\cite{moss}"),
        (r"\soulregister{\cite}{7}", r"\cite{moss}"),
        ("", r"{\iffalse\cite{x}\fi}\cite{MOSS}"),
    ],
)
def test_a_source_is_followed_through_its_macros(author, preamble, body):
    author.write(
        "mine.sty", r"\input{size\@ptsize}\newcommand\chap[1]{\input{ch-#1}}\newcommand\citep{\x_y:n}"
    )
    reply = author.json("check", paper(author, body, preamble))
    assert ([entry["key"] for entry in reply["entries"]], reply["unused"]) == (["kelp", "moss"], ["reed"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (HIDDEN, r"\input{ch-\n} cannot be followed"),
        (r"\include{gone}", "it includes gone, which was not found"),
        (r"\includechapter{one}", r"\includechapter is not defined here"),
        (r"\cite{\key}", r"\cite{\key} cannot be followed"),
        (r"\def\chap#1.{\input{ch-#1}}\chap one.", r"\input{ch-#1} cannot be followed"),
        (r"\def\each#1{\input{ch-#1}\each}\each{2}{1}", r"\each calls itself"),
        (r"\forcsvlist{\input}{ch-one}", "no name after it"),
        (r"\renewcommand{\do}[1]{\input{ch-#1}}\docsvlist{one}", r"\do is left for other commands"),
        (r"\def\do#1{\cite{#1}}\docsvlist{moss}", r"\do is left for other commands"),
        (r"\forcsvlist{\cite}{moss}", r"\cite is handed to another command"),
        (r"\def\chap#1{\input{ch-#1}}\forcsvlist{\chap}{one}", r"\chap is handed to another command"),
        (r"\def\chap#1{\input{ch-#1}}\UseName{chap}{one}", "cites other keys, and may be included"),
        (r"\clist_map_inline:nn{one}{\file_input:n{ch-#1}}", r"\file_input:n{ch-#1} cannot be followed"),
        (r"\thesispart[2]{Frost}{ch-one}", "ch-one.tex cites other keys"),
        (r"\CatchFileDef{\text}{ch-one.tex}{}\text", "ch-one.tex cites other keys"),
        (r"\bibliography{\more}", r"\more cannot be followed"),
        (r"\cite{moss", "never closed"),
    ],
)
def test_a_source_that_cannot_be_followed_never_passes(author, body, cause):
    reply = author.json("check", paper(author, body), status=3)
    (gap,) = reply["skipped"]
    assert cause in gap["message"]
    assert reply["unused"] == []


def test_a_draft_beside_the_document_is_no_gap(author):
    author.write("other.tex", r"\documentclass{article}\cite{reed}")
    paper(author, "\\label{ch-one}\\keywords{other}%\\input{ch-one}")
    assert checked(author) == ["kelp"]


@pytest.mark.parametrize("name", ["p.tex", "p.aux"])
@pytest.mark.parametrize("body", [HIDDEN, r"\mainchapters"])
def test_an_aux_is_outdated_by_a_chapter_that_was_not_followed(author, name, body):
    paper(author, body)
    author.write("p.aux", r"\citation{kelp}\citation{moss}\bibdata{refs}")
    later = (author.folder / "p.aux").stat().st_mtime + 10
    os.utime(author.folder / author.write("ch-one.tex", r"Reworded \cite{moss}"), (later, later))
    assert checked(author, name) == ["kelp", "moss"]
    os.utime(author.folder / author.write("ch-one.tex", r"\cite{moss,reed}"), (later, later))
    done = author.run("check", name, status=3)
    assert "it is older than ch-one.tex" in done.stderr
    assert "2 references: 2 right.\nCitations may have been missed" in done.stdout
    assert "Never cited" not in done.stdout
    assert author.json("check", name, "refs.bib", status=3)["files"][0]["references"] == 2


def test_a_class_that_includes_chapters_by_itself_is_found_out(author):
    author.write("p.aux", r"\citation{kelp}\citation{moss}\bibdata{refs}")
    os.utime(author.folder / "p.aux", (0, 0))
    paper(author, r"\mainchapters")
    assert "cites other keys" in author.run("check", "p.tex", status=3).stderr
    (author.folder / "p.aux").unlink()
    author.write("ch-2.tex", r"\cite{a,b,c,d,e,f,g,h,reed}")
    assert "cites other keys" in author.run("check", "p.tex", status=3).stderr
    paper(author, r"% \input{ch-2}")
    assert checked(author) == ["kelp"]


def test_the_files_of_a_check_share_strings_and_parents(author):
    author.write("a.bib", "@inbook{k, author=tarn, title={Kelp Heaps Revisited}, crossref={p}}")
    author.write("m.bib", "@book{p, title={Soup}, year=1999}")
    author.write("z.bib", '@string{tarn="Wen Tarn"}')
    reply = author.json("check", "a.bib", "m.bib", "z.bib", status=3)
    given = {one["field"]: one["given"] for one in reply["entries"][0]["differences"]}
    assert (given["year"], "authors" in given) == ("1999", False)
    assert [one["references"] for one in reply["files"]] == [1, 1, 0]


def test_a_document_with_nothing_to_check_says_why(author):
    author.write("p.tex", r"\documentclass{article}\begin{document}Kelp Heaps Revisited\end{document}")
    assert "cites nothing and names no bibliography" in author.run("check", "p.tex", status=1).stderr
    author.write("p.tex", r"\bibliography{refs}")
    assert "no citation was found" in author.run("check", "p.tex", status=3).stderr
    author.write("p.tex", r"\nocite{*}\bibliography{refs,gone}")
    assert "it names gone" in author.run("check", "p.tex", status=3).stderr


def test_the_case_of_a_key_matters_with_biblatex(author):
    paper(author, r"\cite{MOSS}", r"\usepackage{biblatex}\addbibresource{refs.bib}", "")
    assert author.json("check", "p.tex", status=3)["missing"] == ["MOSS"]


def test_a_bbl_stands_in_for_a_lost_bib(author):
    author.write("p.bbl", "\\bibitem{kelp} Wen Tarn.\n\\newblock Kelp heaps revisited. 2018.\n")
    paper(author, "", end=r"\bibliography{gone}")
    assert checked(author) == ["kelp"]


@pytest.mark.parametrize("folder", [".", "build"])
@pytest.mark.parametrize(
    ("preamble", "end", "written"),
    [
        ("", r"\bibliographystyle{plain}\bibliography{refs}", "p.aux"),
        (r"\usepackage{biblatex}\addbibresource{refs.bib}", r"\printbibliography", "p.bcf"),
    ],
)
def test_what_latex_wrote_is_preferred_while_it_is_current(author, folder, preamble, end, written):
    skip_unless_installed(shutil.which("pdflatex") and shutil.which("biber"), "pdflatex with biber")
    paper(author, HIDDEN + r"\ifnum1=2 \cite{reed}\fi", preamble, end)
    (author.folder / folder).mkdir(exist_ok=True)
    latex = ["pdflatex", "-interaction=nonstopmode", "-draftmode", f"-output-directory={folder}", "p"]
    subprocess.run(latex, cwd=author.folder, capture_output=True, check=True)
    for name in "p.tex", f"{folder}/p.aux", f"{folder}/{written}":
        assert checked(author, name) == ["kelp", "moss"]
    later = (author.folder / folder / "p.aux").stat().st_mtime + 10
    os.utime(author.folder / "ch-one.tex", (later, later))
    assert checked(author) == ["kelp", "moss"]
    os.utime(author.folder / "p.tex", (later, later))
    assert checked(author, status=3) == ["kelp", "reed"]
    assert "it is older than p.tex" in author.run("check", f"{folder}/{written}", status=3).stderr


@pytest.mark.parametrize(
    ("preamble", "aux"),
    [
        ("", r"\citation{kelp}"),
        ("", r"\citation{kelp}\@input{gone.aux}\bibdata{refs}"),
        (r"\includeonly{ch-2}", r"\citation{kelp}\bibdata{refs}"),
    ],
)
def test_an_aux_that_covers_a_part_is_not_trusted(author, preamble, aux):
    paper(author, r"\include{ch-one}", preamble)
    author.write("p.aux", aux)
    assert checked(author) == ["kelp", "moss"]


def test_a_folder_with_latexs_output_has_its_document_checked_once(author):
    (author.folder / "doc/build").mkdir(parents=True)
    author.write("doc/refs.bib", BIB)
    author.write("doc/p.tex", r"\cite{kelp}\bibliography{refs}")
    author.write("doc/build/p.aux", r"\citation{kelp}\bibdata{refs}")
    author.write("doc/p.bcf", "<bcf:controlfile>")
    assert [(one["input"], one["right"]) for one in author.json("check", "doc")["files"]] == [
        ("doc/p.tex", 1)
    ]


def test_macros_that_multiply_are_refused(author):
    names = "abcdefghijklmnopqrstuvwxyz"
    doubling = "".join(rf"\def\x{a}{{\x{b}\x{b}\x{b}}}" for a, b in zip(names, names[1:], strict=False))
    paper(author, r"\xa", doubling + r"\def\xz{\cite{moss}}")
    assert "bytes of expanded macros" in author.run("check", "p.tex", status=1).stderr


@pytest.mark.parametrize("paths", [["lib"], ["lib/z.bib", "lib/a.bib", "lib/m.bib"]])
def test_the_files_of_a_run_share_strings_and_parents(citedex, paths):
    (citedex.folder / "lib").mkdir()
    citedex.write("lib/a.bib", "@inproceedings{a, author=tarn, title={Reed Locks}, crossref={Soup20}}")
    citedex.write("lib/m.bib", "@proceedings{soup20, title=soup, year=2020}")
    citedex.write("lib/z.bib", '@string{tarn="Wen Tarn"} @string{w="Wet"} @string{soup=w # " Soup"}')
    assert citedex.json("index", *paths)["read"] == 2
    record = citedex.json("show", "a")
    assert (record["authors"][0]["name"], record["venue"], record["year"]) == ("Wen Tarn", "Wet Soup", 2020)
    assert "only @strings" in citedex.run("index", "lib/z.bib", status=1).stderr


@pytest.mark.parametrize("name", ["a.bib~", "a.bib.bak", "a.bib.~2~", "#a.bib#", "a.ris.orig"])
def test_a_backup_is_read_only_when_it_is_named(citedex, name):
    (citedex.folder / "lib").mkdir()
    citedex.write("lib/a.bib", BIB.splitlines()[0])
    citedex.write(f"lib/{name}", BIB)
    assert f"{name}: note: passed over: a backup" in citedex.run("index", "lib").stderr
    assert citedex.json("search")["total"] == 1
    assert citedex.json("index", f"lib/{name}")["read"] == 3
