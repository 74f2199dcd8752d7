"""The views that people read, on a pseudo-terminal."""

import re
import unicodedata

import pytest
from driver import SAMPLE

COLOUR = re.compile(r"\x1b\[[0-9;]*m")
MATCH = re.compile(r"\x1b\[0;1;35m([^\x1b]*)")
PLAIN = {"NO_COLOR": "1"}
HOSTILE = "\x1b]0;owned\x07\x9b2J\u202e\u2066\x08"


def width(line):
    visible = (letter for letter in line if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in visible)


def controls(text):
    return {letter for letter in text if unicodedata.category(letter) in {"Cc", "Cf"}} - {"\n"}


def test_matches_are_marked_in_their_own_spelling(sample):
    assert MATCH.findall(sample.on_terminal("search", "gpu", "ozcelik")) == ["GPU", "GPU", "Özçelik"]


@pytest.mark.parametrize("env", [PLAIN, {"TERM": "dumb"}])
def test_colour_can_be_turned_off(sample, env):
    assert sample.on_terminal("search", "gpu", env=env) == COLOUR.sub("", sample.on_terminal("search", "gpu"))


@pytest.mark.parametrize("columns", [30, 47, 80])
@pytest.mark.parametrize(
    "arguments",
    ["search --facet year,venue,author", "search --limit 1", "author yelick", "venue cgo", "info"],
)
def test_lines_fit_the_width(sample, arguments, columns):
    lines = sample.on_terminal(*arguments.split(), columns=columns, env=PLAIN).splitlines()
    assert len(lines) > 5
    assert max(map(width, lines)) <= columns


def test_wide_and_combining_characters_are_measured(citedex):
    titles = ["漢" * 50, "q\u0301" * 100]
    citedex.index_records({"id": f"w{n}", "title": title} for n, title in enumerate(titles))
    shown = citedex.on_terminal("search", columns=41, env=PLAIN)
    for letter in "漢q":
        assert [width(line) for line in shown.splitlines() if letter in line] == [41, 41, 27]
    piped = citedex.run("search").stdout
    assert all(title in piped for title in titles)


def test_a_shortened_byline_keeps_the_matched_author(citedex):
    authors = [{"name": f"Odo Plaum{letter}"} for letter in "abcdefghijklmnopqrstuvwxyz"]
    authors.insert(20, {"name": "Ilka Quist"})
    citedex.index_records([{"id": "crowd", "title": "Sieves", "authors": authors}])
    shown = citedex.on_terminal("search", "quist", columns=50, env=PLAIN)
    assert "   Odo Plauma, Odo Plaumb, … Ilka Quist +24 more\n" in shown


def test_years_are_bars_in_order_of_time(sample):
    bars = re.findall(r"^  (\d{4})  (\d) (█+)$", sample.run("search", "--facet", "year").stdout, re.MULTILINE)
    assert [(year, int(count)) for year, count, _ in bars] == [
        ("2009", 1),
        ("2010", 1),
        ("2023", 2),
        ("2024", 1),
    ]
    assert len(bars[2][2]) == 2 * len(bars[0][2])


def test_a_terminal_gets_the_years_of_all_matches(sieves):
    shown = sieves.on_terminal("search", "sieves", env=PLAIN)
    assert "1–10 of 600 records" in shown
    assert re.search(r"█\n  2000 +2011\n$", shown)


def test_no_hits_come_with_advice(sample):
    shown = sample.run("search", "gpu", "hadoop", "--exact").stdout
    assert "No records match" in shown
    assert "--any" in shown


def test_namesakes_are_told_apart(citedex):
    citedex.write(
        "dblp.xml",
        """<dblp>
        <article key="journals/toy/A"><author>Odo Plaum 0001</author><title>A.</title>
          <journal>Toy J.</journal><year>2001</year></article>
        <article key="journals/toy/B"><author>Odo Plaum</author><title>B.</title></article>
        <www key="homepages/1/1"><author>Odo Plaum 0001</author>
          <note type="affiliation">Sieve Lab</note></www>
        <www key="homepages/1/0" publtype="disambiguation"><author>Odo Plaum</author></www>
        </dblp>""",
    )
    citedex.run("index", "dblp.xml")
    shown = citedex.run("author", "plaum").stdout
    for text in ["2 people", "Odo Plaum 0001", "Sieve Lab", "2001 · Toy J.", "disambiguation page"]:
        assert text in shown


def test_show_owns_up_to_repairs_and_doubts(sample, citedex):
    assert "√áataly√ľrek" in sample.run("show", "conf/ipps/NisaWZFCK23").stdout
    citedex.index_records(
        [{"id": "a", "title": "A", "authors": [{"name": "Odo Plaum"}], "order_uncertain": True}]
    )
    assert "order is uncertain" in citedex.run("show", "a").stdout


def test_progress_is_drawn_and_then_erased(citedex):
    progress, _, rest = citedex.on_terminal("index", SAMPLE, env=PLAIN).rpartition("\r\x1b[K")
    assert "\r\x1b[K" in progress
    assert "Read 5 records" in rest


@pytest.mark.parametrize("form", ["text", "json"])
def test_data_names_and_queries_cannot_steer_the_terminal(citedex, form):
    name = citedex.write(
        f"a{HOSTILE}.bib",
        f"@article{{a, title={{Sieve {HOSTILE}}}}}\n@misc{{b, title={{\n@misc{{c, title={{C}}}}\n",
    )
    assert controls(citedex.run("index", name).stderr) == set()
    for status, *arguments in [
        (0, "search", "sieve"),
        (0, "search", HOSTILE, "--explain"),
        (0, "show", "a"),
        (0, "info"),
        (0, "author", HOSTILE),
        (1, "show", HOSTILE),
        (2, "search", f"--{HOSTILE}"),
    ]:
        shown = citedex.on_terminal(*arguments, "--format", form, status=status, env=PLAIN)
        assert shown
        assert controls(shown) == set()
