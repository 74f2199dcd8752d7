"""dblp's citation graph, from stand-ins in several layouts, and what follows from links at large."""

import gzip
import io
import json
import random
import tarfile

import pytest
from snapshot_server import BOT_CHECK, SnapshotServer, answering, serving

GRAPH = "/download/dblp_KG_with_associated_data.tar"
CITO = "http://purl.org/spar/cito/"
OC = "https://w3id.org/oc"
# Works 1 to 4 are dblp's, but 4 is not in its dump yet. 8 and 9 lie outside.
LINKS = [(2, 1), (3, 1), (3, 2), (4, 1), (9, 1), (8, 1), (3, 9), (8, 9), (1, 1)]


def dump(numbers):
    article = '<article key="journals/toy/W{0}"><title>Sieve n{0}.</title><journal>Toy</journal></article>'
    return "<dblp>" + "".join(map(article.format, numbers)) + "</dblp>"


def bibliography(numbers=range(1, 5)):
    records = "".join(
        f'''<https://dblp.org/rec/journals/toy/W{n}> d:title """A "long"; d:omid <x> .\n""", "#\\"<"@en ;
           d:hasSignature [ d:omid <{OC}/meta/br/069> ; d:signatureOrdinal 1 ], [] ; # d:omid <x>
           d:omid <{OC}/meta/br/06{n}> ; a d:Publication.\n'''
        for n in numbers
    )
    stream = '</streams/journals/toy> <#primaryStreamTitle> "Journal of T\\u00F6ys" ; a d:Stream .\n'
    return (
        "@base <https://dblp.org/rdf/schema> .\n@prefix d: <https://dblp.org/rdf/schema#> .\n"
        + records
        + stream
    )


def grouped(links):
    text = """<{0}/index/ci/06{1}-06{2}> a cito:Citation ; cito:hasCitingEntity <{0}/meta/br/06{1}> ;
              cito:hasCitedEntity <{0}/meta/br/06{2}> ; cito:hasCitationTimeSpan "P1Y"^^<x:duration> .\n"""
    return f"@prefix cito: <{CITO}> .\n" + "".join(text.format(OC, *link) for link in links)


def by_predicate(end, subject):
    name = ["hasCitingEntity", "hasCitedEntity"][end]
    return "".join(
        f"{subject.format(*link)} <{CITO}{name}> <{OC}/meta/br/06{link[end]}> .\n" for link in LINKS
    )


def prefixed(template):
    head = f"PREFIX c: <{CITO}>\nPREFIX br: <{OC}/meta/br/>\nPREFIX ci: <{OC}/index/ci/>\n"
    return head + "".join(template.format(*link) for link in LINKS)


OCI = f"<{OC}/index/ci/06{{}}-06{{}}>"
OPAQUE = "<https://example.org/c/{}/{}>"
DBLP = {"dblp.ttl.gz": bibliography()}
LAYOUTS = {
    "dblp last": {"a.ttl.gz": grouped(LINKS[:4]), "b.ttl.gz": grouped(LINKS[3:]), **DBLP},
    "dblp first": {"README": "# Notes\nNothing.", **DBLP, "x/1": grouped(LINKS), "z.txt": "Done."},
    "a file a predicate": {"1.nt.gz": by_predicate(1, OCI), **DBLP, "2.nt.gz": by_predicate(0, OCI)},
    "opaque subjects": {"1.nt.gz": by_predicate(1, OPAQUE), **DBLP, "2.nt": by_predicate(0, OPAQUE)},
    "types alone": {**DBLP, "c.gz": prefixed("ci:06{}-06{} a c:Citation.\n")},
    "blank nodes": {
        "c.gz": prefixed("[ c:hasCitedEntity br:06{1}; c:hasCitingEntity br:06{0} ] .\n"),
        **DBLP,
    },
    "direct": {"c.gz": prefixed("br:06{} c:cites br:06{}.\n"), "other-name.ttl": bibliography()},
}


def tar_of(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, text in members.items():
            content = text if isinstance(text, bytes) else text.encode()
            content = (
                gzip.compress(content, mtime=0) if name.endswith("gz") and isinstance(text, str) else content
            )
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def counts(citedex, number):
    record = citedex.json("show", f"journals/toy/W{number}")
    return record.get("cited_by"), record.get("cited_from_outside")


@pytest.fixture
def dblp(citedex):
    citedex.run("update", citedex.write("dblp-2026-10-01.xml", dump([1, 2, 3])))
    return citedex


@pytest.mark.parametrize("members", LAYOUTS.values(), ids=LAYOUTS)
def test_any_layout_gives_the_same_graph(dblp, members):
    reply = dblp.json("index", "--enrich", dblp.write("kg.tar", tar_of(members)))
    assert (reply["records"], reply["citations"], reply["unresolved"], reply["skipped"]) == (3, 3, 5, 0)
    assert [counts(dblp, number) for number in [1, 2, 3]] == [(2, 3), (1, None), (0, None)]
    assert dblp.json("refs", "omid:br/063")["unresolved"] == ["omid:br/069"]
    assert dblp.json("venue", "journals/toy")["venues"][0]["full_names"] == ["Journal of Töys"]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({**DBLP, "c.csv": "nothing"}, "no citation was found"),
        ({**DBLP, "c.gz": grouped(LINKS)[:-30]}, "cut off"),
        ({"c.gz": grouped(LINKS) + "x:y a <z> ."}, "'x:' is not declared"),
        ({**DBLP, "b.gz": grouped(LINKS), "c.gz": gzip.compress(grouped(LINKS).encode())[:-9]}, "cut off"),
    ],
)
def test_a_graph_with_no_links_or_with_damage_changes_nothing(dblp, members, cause):
    before = dblp.json("info")
    assert cause in dblp.run("index", "--enrich", dblp.write("kg.tar", tar_of(members)), status=1).stderr
    assert dblp.json("info") == before


def test_the_next_dump_keeps_the_links_and_a_newer_graph_replaces_them(dblp):
    dblp.run("index", "--enrich", dblp.write("kg.tar", tar_of(LAYOUTS["dblp last"])))
    dblp.run("update", dblp.write("dblp-2026-11-01.xml", dump([1, 2, 3, 4])))
    assert counts(dblp, 1) == (3, 2)
    dblp.run("index", dblp.write("mine.jsonl", json.dumps({"title": "Mine", "identifiers": ["omid:br/069"]})))
    assert counts(dblp, 1) == (4, 1)
    dblp.run("index", "--enrich", dblp.write("newer.tar", tar_of({**DBLP, "c": grouped([(4, 1)])})))
    assert counts(dblp, 1) == (1, None)
    dblp.run("remove", "--source", "newer.tar")
    assert counts(dblp, 1) == (None, None)


def test_a_part_of_the_graph_does_not_replace_the_whole(dblp):
    whole = {**DBLP, "a": grouped(LINKS), "b": grouped((n, 1) for n in range(100, 8000))}
    dblp.run("index", "--enrich", dblp.write("kg.tar", tar_of(whole)))
    before = dblp.json("info")
    dblp.write("part.tar", tar_of(LAYOUTS["dblp last"]))
    assert "would replace had 7908" in dblp.run("index", "--enrich", "part.tar", status=1).stderr
    dblp.write("zeros.tar", tar_of(whole) + bytes(3 << 20))
    assert "ends long before" in dblp.run("index", "--enrich", "zeros.tar", status=1).stderr
    assert dblp.json("info") == before


def test_records_that_share_an_omid_each_get_its_links(dblp):
    dblp.run("index", dblp.write("more.xml", dump([5])))
    twin = f"<https://dblp.org/rec/journals/toy/W5> d:omid <{OC}/meta/br/062> .\n"
    dblp.run(
        "index",
        "--enrich",
        dblp.write("kg.tar", tar_of({"dblp.ttl": bibliography() + twin, "c": grouped(LINKS)})),
    )
    assert [counts(dblp, number)[0] for number in [1, 2, 5]] == [3, 1, 1]
    assert dblp.json("cited-by", "journals/toy/W1")["total"] == 3


def test_a_link_that_two_sources_give_waits_once(dblp):
    dblp.run("index", "--enrich", dblp.write("kg.tar", tar_of(LAYOUTS["dblp last"])))
    assert dblp.json("index", "--enrich", dblp.write("again.ttl", grouped(LINKS[:6])))["unresolved"] == 5


def test_enriching_says_when_it_leaves_links_out(dblp):
    done = dblp.run("index", "--enrich", dblp.write("links.csv", "citing,cited\nomid:br/062,omid:br/061\n"))
    assert "1 of 1 links were left out" in done.stderr


def test_update_fetches_the_graph_once_for_each_version(citedex):
    with SnapshotServer() as server:
        server.publish("2026-11-01", dump([1, 2, 3]))
        server.files[GRAPH] = tar_of(LAYOUTS["dblp first"])
        command = ["update", "--citations", "--server", server.url, "--retry-wait", "0.001"]
        server.faults[GRAPH] = [answering(200, BOT_CHECK, {"Content-Type": "text/html"})]
        assert "records are up to date" in citedex.run(*command, status=1).stderr

        server.faults[GRAPH] = [serving(), serving(most=700)]
        assert citedex.json(*command)["citations"] == 3
        assert server.asked(GRAPH)[-1] == "bytes=699-"
        assert not list(citedex.folder.glob(".cache/citedex/dblp*"))
        assert not citedex.json(*command)["changed"]

        server.files[GRAPH] = tar_of({**DBLP, "c": grouped([(2, 1)])})
        assert citedex.json(*command)["citations"] == 1


@pytest.mark.parametrize("seed", range(3))
def test_counts_equal_the_lists_across_graphs_and_versions(citedex, seed):
    chance = random.Random(seed)
    # Works 8 to 11 are the preprints of 0 to 3, and 12 to 15 lie outside.
    records = [
        {
            "id": f"w{n}",
            "title": f"Sieve n{n % 8}",
            "authors": [{"name": "Odo Plaum"}],
            "venue": "Toy" if n < 8 else "CoRR",
            "doi": f"10.1000/{n}",
        }
        for n in range(12)
    ]
    citedex.index_records(records)
    links = set()
    for name, size in [("small.csv", 25), ("large.csv", 90), ("other.csv", 25)]:
        more = [(chance.randrange(16), chance.randrange(16)) for _ in range(size)]
        citedex.run(
            "index",
            citedex.write(name, "citing,cited\n" + "".join(f"10.1000/{a},10.1000/{b}\n" for a, b in more)),
        )
        links |= {tuple(n % 8 if n < 12 else n for n in link) for link in more}
    inside = {(a, b) for a, b in links if a != b and max(a, b) < 12}
    info = citedex.json("info")
    assert (info["citations"], info["citing_records"]) == (len(inside), len({a for a, _ in inside}))
    for n in range(8):
        citers = sorted(f"w{a}" for a, b in inside if b == n)
        record = citedex.json("show", f"w{n}")
        assert sorted(citedex.ids(f"cites:w{n}")) == citers
        assert record["cited_by"] == len(citers)
        assert record.get("cited_from_outside", 0) == sum(b == n and a >= 12 for a, b in links)


def test_a_large_enriching_file_gives_what_its_parts_do(citedex):
    """Past its first thousand items, readers turn strangers away early."""

    def work(n):
        return {
            "id": f"https://openalex.org/W{n}",
            "title": f"Sieve n{n}",
            "referenced_works": ["https://openalex.org/W1"],
        }

    known = [
        {"id": "a", "title": "Sieve n1", "identifiers": ["openalex:W1"]},
        {"id": "b", "title": "X", "doi": "10.1000/b"},
    ]
    citedex.index_records(known)
    works = [*map(work, range(2, 1300)), work(7000) | {"title": "X", "doi": "https://doi.org/10.1000/B"}]
    assert (
        citedex.json("index", "--enrich", citedex.write_records("openalex.jsonl", works))["left_out"] == 1298
    )
    rows = [f"omid:br/06{n},omid:br/07{n}" for n in range(1300)] + ["omid:br/061 doi:10.1000/c,10.1000/B"]
    assert (
        citedex.json("index", "--enrich", citedex.write("oc.csv", "\n".join(["citing,cited", *rows])))[
            "links"
        ]
        == 1301
    )
    a, b = (citedex.json("show", key) for key in "ab")
    assert (a["cited_by"], a["cited_from_outside"], b["cited_from_outside"]) == (1, 1298, 1)


def test_several_ids_rank_by_the_seeds_that_a_work_is_tied_to(citedex):
    titles = {"s1": "Seed", "s2": "Seed", "one": "Moss moss", "both": "Moss and fern", "fern": "Fern"}
    citedex.index_records({"id": key, "title": title} for key, title in titles.items())
    citedex.run("index", citedex.write("links.csv", "citing,cited\none,s1\nboth,s1\nboth,s2\nfern,s2\n"))

    def tied(*arguments):
        return [(hit["id"], hit.get("seeds")) for hit in citedex.json(*arguments)["hits"]]

    assert tied("cited-by", "s1", "s2", "moss") == [("both", 2), ("one", 1)]
    assert tied("refs", "one", "both") == [("s1", 2), ("s2", 1)]
    assert tied("related", "one", "id:fern") == [("both", 2)]
    assert "write id:fern" in citedex.run("refs", "one", "fern").stderr
    assert "no record 10.1000/none" in citedex.run("cited-by", "s1", "10.1000/none", status=1).stderr
