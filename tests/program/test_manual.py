"""The manual's examples on the sample print what it shows, and its links lead somewhere."""

import os
import re
import shutil
import subprocess

import pytest
from driver import PROGRAM, ROOT, SAMPLE, TIMEOUT
from test_pdf import FILLER, make_pdf, numbered

README, START, CONTENTS = ROOT / "README.md", ROOT / "docs/getting-started.md", ROOT / "docs/README.md"
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
# A block is a session at a shell, or a file whose name ends the paragraph before it.
# Sessions that open with "console dblp" need data from outside the clone, and are not run.
BLOCK = re.compile(r"(?:`(?P<name>\S+)`:\n\n```\w+|```console)\n(?P<text>.*?)```", re.DOTALL)
DRAFT = (
    r"\title{Notes on Benchmarking Accelerators}\author{Wen Tarn}\date{}\maketitle "
    + FILLER
    + r"\newpage We report an ablation study of three kernels. "
    + numbered(["Shuai Che et al. Rodinia: A benchmark suite for heterogeneous computing. In IISWC, 2009."])
)


def name_of(page):
    return str(page.relative_to(ROOT))


def masked(output):
    """Hides times and sizes on disk, which differ between machines, and the byte-order mark of CSV."""
    return re.sub(r"\b[\d.]+ (s|kB)\b", r"N \1", output).lstrip("\ufeff").rstrip("\n")


def follow(page, citedex):
    """Does what the page says, and yields each command with its output on the page and its real output."""
    shutil.copytree(SAMPLE, citedex.folder / ("corpus/sample" if page == README else "sample"))
    (citedex.folder / "build").mkdir()
    (citedex.folder / "build/citedex").symlink_to(PROGRAM)
    (setup,) = re.findall(r"^export .*", START.read_text(), re.MULTILINE)

    def run(command):
        return subprocess.run(
            ["bash", "-c", f"{setup}\n{command}"],
            cwd=citedex.folder,
            env=citedex.env | {"PATH": os.defpath},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=TIMEOUT,
        ).stdout

    if page not in (README, START):
        run("citedex index sample")
    if page.name == "search-pdfs.md":
        make_pdf(citedex.folder / "papers/draft.pdf", DRAFT)
    for block in BLOCK.finditer(page.read_text()):
        if block["name"]:
            citedex.write(block["name"], block["text"])
            continue
        for exchange in re.split(r"^\$ ", block["text"], flags=re.MULTILINE)[1:]:
            command, shown = exchange.split("\n", 1)
            yield command, shown, run(command)


@pytest.mark.parametrize("page", [page for page in PAGES if "```console\n" in page.read_text()], ids=name_of)
def test_each_command_prints_what_the_page_shows(page, citedex):
    exchanges = list(follow(page, citedex))
    assert exchanges
    for command, shown, printed in exchanges:
        assert masked(printed) == masked(shown), command


def links_of(page):
    """The file and the anchor of each relative link."""
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text())
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in links]


def anchors_of(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-").lower() for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    broken = [
        f"{target}#{anchor}"
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert not broken


def test_the_contents_list_every_page():
    assert {target for target, _ in links_of(CONTENTS)} == set(ROOT.glob("docs/**/*.md")) - {CONTENTS}
