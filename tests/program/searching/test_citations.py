"""Following the citation graph from the command line."""

from xml.etree import ElementTree

import pytest
from driver import Citedex, work

ODD_TITLE = "Sieves where a < b & c ]]> d"


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    program = Citedex(tmp_path_factory.mktemp("graph"))
    program.index_records(
        [
            work("a", "Tiny Arenas for Bees", "Wen Tarn", 2019),
            work("b", ODD_TITLE, "Wen Tarn", 2021, "a"),
            work("c", "Lazy Ledgers \uffff", "Odo Plaum", 2022, "a", "absent"),
            work("draft", "Tiny Arenas for Bees", "Wen Tarn", 2018, venue="CoRR", volume="abs/1801.00001"),
        ]
    )
    return program


def ids(reply):
    return sorted(hit["id"] for hit in reply["hits"])


def test_lists_take_queries_and_options(graph):
    assert ids(graph.json("cited-by", "a")) == ["b", "c"]
    assert ids(graph.json("cited-by", "10.5555/A", "-sieves")) == ["c"]
    assert ids(graph.json("cited-by", "a", "--year", "2021")) == ["b"]
    assert ids(graph.json("related", "b")) == ["c"]
    assert "None in the index" in graph.run("cited-by", "c").stdout
    assert "needs its ID" in graph.run("refs", status=2).stderr
    assert "nowhere" in graph.run("refs", "nowhere", status=1).stderr


def test_unresolved_references_are_text(graph):
    reply = graph.json("refs", "c")
    (text,) = reply["unresolved"]
    assert ids(reply) == ["a"]
    assert "10.5555/absent" in text
    assert text in graph.run("refs", "c").stdout


def test_hits(graph):
    assert "references" not in graph.json("search", "ledgers")["hits"][0]
    assert len(graph.json("show", "c")["references"]) == 2
    shown = graph.run("search", "arenas", "--exact").stdout
    assert "has a preprint · cited by 2" in shown
    assert "preprint, published since" in shown


def test_graphml(graph):
    root = ElementTree.fromstring(graph.run("search", "--format", "graphml").stdout)
    nodes = {
        node.get("id"): {data.get("key"): data.text for data in node} for node in root.findall(".//{*}node")
    }
    edges = [(nodes[edge.get("source")], nodes[edge.get("target")]) for edge in root.findall(".//{*}edge")]
    assert sorted((citing["record"], cited["record"]) for citing, cited in edges) == [("b", "a"), ("c", "a")]
    assert {cited["cited_by"] for _, cited in edges} == {"2"}
    assert ODD_TITLE in [node["title"] for node in nodes.values()]


def test_self_citations(graph):
    assert graph.json("author", "Wen Tarn")["authors"][0]["citations"] == 2
    assert graph.json("author", "Wen Tarn", "--no-self-citations")["authors"][0]["citations"] == 1
    assert graph.json("venue", "Toy Journal", "--no-self-citations")["venues"][0]["citations"] == 0


def test_info_says_where_links_came_from(graph):
    info = graph.json("info")
    assert (info["citing_records"], info["unresolved"], info["preprints_linked"]) == (2, 1, 1)
    assert [source["links"] for source in info["sources"]] == [3]
    assert "Sources of links" in graph.run("info").stdout
