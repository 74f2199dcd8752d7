"""The limits of docs/reference/limits.md.

The program runs under caps on memory and processor time, so that a missing limit fails its test and spares
the machine. bench/scaling measures how time grows below the limits.
"""

import bz2
import gzip
import io
import itertools
import json
import resource
import string
import subprocess
import tarfile
import zipfile

import pytest
from driver import SANITIZED, TIMEOUT, Citedex

MIB = 1 << 20
MEMORY = 1024 * MIB

GOOD_BIB = "@article{good, title = {Sound Sieves}}\n"
GOOD_JSON = '{"id": "good", "type": "article", "title": "Sound Sieves"}\n'
GOOD_XML = '<article key="good"><title>Sound Sieves</title></article>'
TURTLE = "@prefix dblp: <https://dblp.org/rdf/schema#> .\n"


def set_caps():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (TIMEOUT, TIMEOUT))
    # Unlike RLIMIT_AS, this leaves out the mapped files and address space that is only reserved.
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))


class Capped(Citedex):
    def start(self, *arguments, **options):
        # Each thread's stack counts as memory, so their number must not depend on the machine.
        threads = ("--threads", 2) if "index" in arguments else ()
        return super().start(*arguments, *threads, preexec_fn=set_caps, **options)

    def index(self, *contents):
        return self.json("index", *(self.write(f"input{n}", content) for n, content in enumerate(contents)))

    def refusal(self, content):
        return self.run("index", self.write("input", content), status=1).stderr

    def total(self, *query):
        return self.json("search", *query)["total"]


@pytest.fixture
def capped(tmp_path):
    return Capped(tmp_path)


def words(count):
    letters = itertools.product(string.ascii_lowercase, repeat=4)
    return ["".join(word).title() for word in itertools.islice(letters, count)]


def people(count):
    return [f"Odo {word}" for word in words(count)]


def json_line(**fields):
    return json.dumps({"id": "big", "type": "article", "title": "Big Sieves"} | fields) + "\n"


def in_xml(fields, doctype=""):
    return f'{doctype}<dblp><article key="big">{fields}</article>{GOOD_XML}</dblp>'


def cases(table):
    """Inputs are made only when their test runs."""
    return pytest.mark.parametrize(("make", "message"), table.values(), ids=table.keys())


def doubling_strings():
    doublings = "".join(f"@string{{s{n + 1} = s{n} # s{n}}}\n" for n in range(60))
    return "@string{s0 = {ha}}\n" + doublings + "@article{big, title = s20 # s20 # s20}\n"


@cases(
    {
        "json field": (lambda: json_line(note="a" * (MIB + 1)) + GOOD_JSON, "'note' is longer than 1048576"),
        "json list": (lambda: json_line(keywords=["a"] * 100_001) + GOOD_JSON, "more than 100000 items"),
        "json item": (lambda: json_line(note="a" * 32 * MIB) + GOOD_JSON, "longer than 33554432"),
        "json values": (lambda: json_line(authors=[1] * 10 * MIB) + GOOD_JSON, "more than 1500000 values"),
        "json nesting": (lambda: GOOD_JSON + '{"a":' + "[" * MIB + "\n" + GOOD_JSON, "more than 64 deep"),
        "bibtex field": (
            lambda: "@misc{big, title = {" + "a" * 2 * MIB + "}}\n" + GOOD_BIB,
            "longer than 1048576",
        ),
        "bibtex entry": (lambda: "@misc{big, title = {" + "a" * 4 * MIB + "}}\n" + GOOD_BIB, "within 4 MiB"),
        "bibtex braces": (lambda: "@misc{big, title = " + "{" * MIB + "\n" + GOOD_BIB, "more than 255 deep"),
        "bibtex strings": (lambda: doubling_strings() + GOOD_BIB, "@strings expand"),
        "csv names": (
            lambda: "title,authors\nBig," + "Odo Plaum; " * 100_001 + "\nSound Sieves,\n",
            "100000 items",
        ),
        "csv references": (
            lambda: "title,references\nBig," + "1;" * (4 * MIB - 9) + "\nSound Sieves,\n",
            "100000 items",
        ),
        "csv cited references": (
            lambda: "title,cited references\nBig," + "1; " * (5 * MIB // 2) + "\nSound Sieves,\n",
            "100000 items",
        ),
        "aminer references": (
            lambda: "#*Big\n#index1\n#%" + "1," * (4 * MIB - 99) + "\n#*Sound Sieves\n#index2\n",
            "100000 items",
        ),
        "xml field": (lambda: in_xml("<title>" + "a" * 2 * MIB + "</title>"), "longer than 1048576"),
        "xml record": (lambda: in_xml("<ee>a</ee>" * MIB), "longer than 8388608"),
    }
)
def test_a_record_past_a_limit_is_skipped(capped, make, message):
    assert message in capped.run("index", capped.write("input", make())).stderr
    assert [hit["title"] for hit in capped.json("search")["hits"]] == ["Sound Sieves"]


def endless(start, line):
    return start + line * (9 * MIB // len(line))


def laughing_entities():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    return in_xml("<title>&e12;</title>", f'<!DOCTYPE dblp [<!ENTITY e0 "{"ha" * 50}">{entities}]>')


def long_prefix():
    return f"{TURTLE}@prefix p: <http://{'a' * 100_000}/> .\n" + "p:a dblp:title p:b .\n" * 50_000


def shared_parent():
    children = "".join(f"@inproceedings{{c{n}, title = {{A}}, crossref = {{p}}}}\n" for n in range(20_000))
    return "@proceedings{p, title = {" + "a" * 100_000 + "}}\n" + children


def blank_gigabytes():
    return gzip.compress(GOOD_BIB.encode()) + gzip.compress(b"\n" * MIB) * 10_000


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return packed.getvalue()


def zip_of_zips():
    packed = GOOD_BIB + "\n" * MIB
    for _ in range(5):
        packed = zipped((f"part{n}", packed) for n in range(10))
    return packed


def hidden_gigabytes():
    member = tarfile.TarInfo(".hidden")
    member.size = 8000 * MIB
    return bz2.compress(member.tobuf()) + bz2.compress(bytes(MIB)) * 8000


def many_layers():
    packed = GOOD_BIB.encode()
    for _ in range(9):
        packed = gzip.compress(packed)
    return packed


LONG_RECORD = "the record that starts here is longer than 8388608"


@cases(
    {
        "line": (lambda: endless("TY  - JOUR\nTI  - ", "a"), "input:2: the line is longer than 8388608"),
        "ris": (lambda: endless("TY  - JOUR\n", "AU  - Plaum, Odo\n"), f"input:1: {LONG_RECORD}"),
        "wos": (lambda: endless("PT J\nAU Plaum, O\n", "   Quist, O\n"), f"input:1: {LONG_RECORD}"),
        "aminer": (lambda: endless("#*Big\n#index1\n", "#%1234567\n"), f"input:1: {LONG_RECORD}"),
        "d2r": (lambda: endless("[RDF data]\n", "dc:title Big (xsd:string)\n"), LONG_RECORD),
        "csv": (lambda: endless('title,authors,year\n"Big', "and bigger\n"), f"input:2: {LONG_RECORD}"),
        "bibtex comments": (lambda: GOOD_BIB + "x@comment(" * 200_000, "too many entries in a row"),
        "bibtex crossref": (shared_parent, "records come to more than 250 times"),
        "links": (lambda: "citing,cited\n" + "10.1234/a " * 20_000 + "," + "a;" * 90_000, "250 times"),
        "xml nesting": (lambda: in_xml("<i>" * MIB), "more than 100 deep"),
        "xml comment": (lambda: in_xml("<!--" + "a" * 17 * MIB), "never closed"),
        "xml entities": (laughing_entities, "amplification"),
        "rdf nesting": (lambda: TURTLE + "<http://a> " + "dblp:a [ " * 100_000, "more than 64 deep"),
        "rdf triple": (lambda: endless(TURTLE + '<http://a> dblp:title "', "a"), "longer than 8388608"),
        "rdf prefix": (long_prefix, "expand to more than 64 times"),
        "layers": (many_layers, "packed too many times"),
        "gzip of gzip": (lambda: gzip.compress(blank_gigabytes()), "unpacks to more than 250 times"),
        "zip of zips": (zip_of_zips, "unpacks to more than 250 times"),
        "hidden member": (lambda: gzip.compress(hidden_gigabytes()), "unpacks to more than 250 times"),
    }
)
def test_a_file_past_a_limit_is_refused(capped, make, message):
    assert message in capped.refusal(make())


def test_check_has_the_limits_of_index(capped):
    capped.index(GOOD_BIB)
    bomb = capped.write("bomb", gzip.compress(b"\n" * MIB) * 5000)
    assert "unpacks to more than 250 times" in capped.run("check", bomb, status=1).stderr
    assert (
        "records come to more than"
        in capped.run("check", capped.write("a", shared_parent()), status=1).stderr
    )
    for too_long in [json_line(title="a " * MIB) + GOOD_JSON, "a " * MIB + "\nSound Sieves\n"]:
        reply = capped.json("check", capped.write("b", too_long), status=3)
        assert [entry["match"]["id"] for entry in reply["entries"]] == ["good"]
        assert "longer than 1048576" in reply["skipped"][0]["message"]


@pytest.mark.parametrize("line", ["O. Plaum. Sound Sieves. 2020.", GOOD_BIB])
def test_check_stops_reading_an_endless_stream(capped, line):
    capped.index(GOOD_BIB)
    with (
        subprocess.Popen(["yes", line], stdout=subprocess.PIPE) as endless_lines,
        capped.start("check", "-", stdin=endless_lines.stdout) as check,
    ):
        assert b"standard input: it has more than 268435456 bytes" in check.stderr.read()
    assert check.returncode == 1


@cases(
    {
        "lines": (lambda: "a\n" * 2 * MIB, "more than 250000 lines"),
        "list": (lambda: "\\bibitem{a} b " * 3 * MIB, "more than 33554432 bytes"),
        "entries": (lambda: "title,year\n" + "Sieves,2020\n" * MIB, "more than 250000 references"),
        "faults": (lambda: "@misc{a, title}\n" * MIB, "more than 250000 faults"),
    }
)
def test_check_refuses_too_many_references_before_it_judges_any(capped, make, message):
    capped.index(GOOD_BIB)
    assert message in capped.run("check", capped.write("input", make()), status=1).stderr


def keys_checked(capped, document):
    reply = capped.json("check", document, status=3)
    return [entry["key"] for entry in reply["entries"]] + reply["missing"]


def test_files_may_include_each_other_100_deep(capped):
    capped.index(GOOD_BIB)
    capped.write("refs.bib", GOOD_BIB)
    for n in range(20_000):
        capped.write(f"part{n}.tex", f"\\input{{part{n + 1}}}")
    capped.write("part20000.tex", r"\cite{good} \bibliography{refs}")
    for first in "part0.tex", "part19900.tex":
        assert "more than 100 deep" in capped.run("check", first, status=1).stderr
    assert keys_checked(capped, "part19901.tex") == ["good"]


def test_a_huge_document_is_read_or_refused(capped):
    capped.index(GOOD_BIB)
    capped.write("refs.bib", GOOD_BIB)
    start = "\\cite{good} \\bibliography{refs}"
    for filler in "\\iffalse \\cite{no} \\fi\n", "\\url{a link that is never closed ":
        assert keys_checked(capped, capped.write("a.tex", filler * 100_000 + start)) == ["good"]
    unclosed = capped.write("a.tex", start + "\\cite{" * MIB)
    assert "never closed" in capped.run("check", unclosed, status=1).stderr
    with (capped.folder / "refs.bib").open("a") as huge:
        huge.truncate(2048 * MIB)
    assert "bytes in all its files" in capped.run("check", capped.write("a.tex", start), status=1).stderr


@pytest.mark.skipif(SANITIZED, reason="needs the cap on memory")
def test_running_out_of_memory_is_an_error(citedex):
    def cap_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (128 * MIB, 128 * MIB))

    citedex.run("index", citedex.write("good.bib", GOOD_BIB))
    failure = citedex.run("check", citedex.write("lines", "a\n" * 250_000), status=1, preexec_fn=cap_memory)
    assert failure.stderr == "citedex: out of memory\n"


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("a" * 10_001, "longer than 10000 bytes"),
        ("(" * 5000 + "a", "more than 32 deep"),
        ("NOT " * 2000 + "a", "more than 32 deep"),
        ("s*|" * 101, "more than 100 prefixes"),
        ("author:p* " * 101, "more than 100 prefixes"),
    ],
    ids=["length", "brackets", "negations", "prefixes", "name prefixes"],
)
def test_a_query_past_a_limit_is_refused(capped, query, message):
    capped.index(GOOD_BIB)
    assert message in capped.run("search", query, status=2).stderr


def test_queries_at_the_limits_are_answered_in_full(capped):
    capped.index("title,year\n" + "".join(f"Sieve {word},2020\n" for word in words(5000)))
    assert capped.total("a*|" * 100) == 5000
    assert capped.total("|".join(words(2000))) == 2000
    assert capped.total("(sieve|" * 32 + "a" + ")" * 32) == 5000


def test_deep_latex_keeps_its_text(capped):
    capped.index("@article{deep, title = {" + "\\emph " * 100_000 + "Sieves}}")
    assert capped.ids("sieves") == ["deep"]


@pytest.mark.parametrize("form", ["bibtex", "ris", "csv", "csl", "jsonl"])
def test_a_paper_with_5000_authors(capped, form):
    names = people(5000)
    capped.index(json_line(year=2020, authors=[{"name": name} for name in names]))
    assert capped.ids(f'author:"{names[-1]}"') == ["big"]
    export = capped.run("search", "--format", form).stdout
    capped.run("check", capped.write("export", export))
    assert capped.json("index", "export")["merged"] == 1
    assert [author["name"] for author in capped.json("show", "big")["authors"]] == names


CROWD = 300


@pytest.mark.parametrize(
    ("row", "records"),
    [
        ("same,Sieve {word},Odo {word},2020,", CROWD),
        (",{word} Sieve,Odo Plaum,2020,", CROWD),
        (",Sieve {word},Odo Plaum,2020,", CROWD),
        (",Sieve,Odo Plaum,2020,", 1),
        (",Sieve {word},Odo Plaum,2020,10.1234/same", CROWD),
    ],
    ids=["one key", "one author", "one made key", "copies", "one doi"],
)
def test_a_crowd_of_like_entries_is_read_and_read_again(capped, row, records):
    table = "key,title,authors,year,doi\n" + "".join(row.format(word=word) + "\n" for word in words(CROWD))
    capped.index(table)
    assert capped.index(table)["unchanged"] == CROWD
    ids = [json.loads(line)["id"] for line in capped.run("search", "--format", "jsonl").stdout.splitlines()]
    assert len(ids) == len(set(ids)) == records


def test_a_full_record_keeps_its_dblp_key_to_itself(capped):
    capped.index("".join(json_line(id="conf/toy/Plaum20", note=word) for word in words(1100)))
    assert sorted(capped.ids()) == ["conf/toy/Plaum20", "conf/toy/Plaum20-2"]
