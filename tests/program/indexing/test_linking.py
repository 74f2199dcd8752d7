"""Turning references and tables of links into the citation graph. All works are invented."""

import itertools

import pytest
from driver import work


def paper(name, *cited, author="Wen Tarn", title=None, year=2020, **more):
    return work(name, title or f"On {name}", author, year, *cited, **{"venue": "Toy J."} | more)


def listed(citedex, command, *arguments):
    return sorted(hit["id"] for hit in citedex.json(command, *arguments)["hits"])


@pytest.mark.parametrize("order", itertools.permutations(["p.jsonl", "q.jsonl", "links.csv"]))
def test_links_count_once_in_any_order_of_files(citedex, order):
    citedex.write_records("p.jsonl", [paper("p", "p")])
    citedex.write_records("q.jsonl", [paper("q", "P", "p", "gone")])
    citedex.write("links.csv", "citing,cited\n10.5555/Q,doi:10.5555/p\nq,10.5555/GONE\n10.5555/x,10.5555/p\n")
    for name in order:
        reply = citedex.json("index", name)
    assert (reply["citations"], citedex.json("show", "p")["cited_by"]) == (1, 1)
    assert (listed(citedex, "cited-by", "p"), listed(citedex, "refs", "q")) == (["q"], ["p"])
    assert citedex.json("refs", "q")["unresolved"] == ["doi:10.5555/gone"]
    assert citedex.json("index", *order)["generation"] == reply["generation"]


def test_references_resolve_by_text_title_or_page_when_the_work_arrives(citedex):
    references = {
        "text": {"text": "W. Tarn. Tiny arenas for graph sieves. Toy J. 3, 435-447, 2020."},
        "title": {"title": "Tiny Arenas for Graph Sieves", "author": "Tarn", "year": 2020},
        "page": {"author": "Tarn, W", "year": 2020, "venue": "TOY J", "volume": "3", "page": "435"},
        "other": {"text": "O. Plaum. Tiny arenas for graph sieves. Real J., 1999."},
    }
    citedex.index_records(paper(name, references=[reference]) for name, reference in references.items())
    target = paper("t", title="Tiny Arenas for Graph Sieves", volume="3", pages="435-447")
    citedex.run("index", citedex.write_records("later.jsonl", [target]))
    assert listed(citedex, "cited-by", "t") == ["page", "text", "title"]
    assert citedex.json("refs", "other")["unresolved"] == [references["other"]["text"]]


def test_enrich_keeps_only_links_with_an_end_in_the_index(citedex):
    citedex.index_records([paper("p")])
    citedex.write("links.csv", "citing,cited\n10.5555/q,10.5555/p\n10.5555/q,10.5555/r\n")
    citedex.run("index", "--enrich", "links.csv", citedex.write_records("dump.jsonl", [paper("s", "p", "r")]))
    citedex.run("index", citedex.write_records("later.jsonl", [paper("q"), paper("r"), paper("s")]))
    assert (listed(citedex, "cited-by", "p"), listed(citedex, "cited-by", "r")) == (["q", "s"], [])


def test_a_preprint_and_its_publication_are_one_node(citedex):
    title = "Tiny Arenas for Graph Sieves"
    citedex.index_records(
        [
            paper("pre", "base", title=title, venue="arXiv"),
            paper("pub", "base", "pre", title=title, year=2021),
            paper("namesake", title=title, author="Odo Plaum", venue="arXiv"),
            paper("base"),
            paper("both", "pre", "pub"),
        ]
    )
    assert citedex.json("show", "pre")["versions"] == ["pub"]
    assert "versions" not in citedex.json("show", "namesake")
    assert listed(citedex, "cited-by", "base") == ["pub"]
    assert listed(citedex, "cited-by", "pre") == listed(citedex, "cited-by", "pub") == ["both"]
    assert citedex.ids("tiny", "arenas", "tarn", "--exact") == ["pub", "pre"]


def test_impact_order_and_related_works(citedex):
    citedex.index_records(
        [
            paper("a"),
            paper("b", "a"),
            paper("x", "a", "b", author="Odo Plaum", year=2021),
            paper("y", "a", "b", author="Odo Plaum", year=2022),
        ]
    )
    [tarn] = citedex.json("author", "Wen Tarn")["authors"]
    assert (tarn["citations"], tarn["h_index"]) == (5, 2)
    assert citedex.json("author", "Wen Tarn", "--no-self-citations")["authors"][0]["citations"] == 4
    assert citedex.ids("--sort", "citations")[:2] == ["a", "b"]
    assert citedex.ids("cites:a", "-cites:b") == ["b"]
    assert sorted(citedex.ids("citedby:x")) == ["a", "b"]
    assert [hit["id"] for hit in citedex.json("related", "x")["hits"]] == ["y", "b"]
    years = citedex.json("cited-by", "a", "--facet", "year")["facets"]["year"]
    assert [count["value"] for count in years] == ["2020", "2021", "2022"]
