"""An index that was updated step by step is the one that a fresh build of the same records gives."""

import json
import random

import pytest
from driver import SANITIZED, Citedex

WORDS = ["Sieve", "Sieves", "Lattice", "Multi-Core", "Graph", "Cache", "Müller", "Stone"]
NAMES = ["Odo Plaum", "Ilka Plaum", "Odo Quist", "Bo Müller", "Ada Stone", "Wei Tarn"]
ORCIDS = ["0000-0002-1825-0097", "0000-0001-5109-3700"]
VENUES = ["Toy Journal", "Sieve Letters", "CoRR"]
QUERIES = ["", "sieve", "stone plaum", '"sieve lattice"', "mul* -graph", 'author:"Wei Tarn"', "cites:w1"]


def work(chance, number, most):
    """Its last word keeps it from being taken for another, but for the preprint of the one before."""
    is_preprint = number % 10 == 9
    like = random.Random(number - 1 if is_preprint else number) if number % 10 >= 8 else chance
    authors = [{"name": name} for name in like.sample(NAMES, like.randint(1, 3))]
    if like.random() < 0.05:
        authors[0]["orcid"] = like.choice(ORCIDS)
    return {
        "id": f"w{number}",
        "type": "article",
        "title": " ".join([*like.choices(WORDS, k=3), f"n{number - is_preprint}"]),
        "authors": authors,
        "venue": "CoRR" if is_preprint else chance.choice(VENUES[:2]),
        "year": chance.randint(2000, 2003),
        "doi": f"10.1000/w{number}",
        "references": [{"identifiers": [f"doi:10.1000/w{chance.randrange(most)}"]} for _ in range(3)],
    }


def pipe(citedex, records, *options):
    """What a later run does not pipe again stays in its source."""
    citedex.run("index", *options, "-", stdin="\n".join(map(json.dumps, records)).encode())


def observed(citedex):
    options = ["--facet", "year,venue,author,type", "--facet-limit", 0, "--batch", "-"]
    queries = "".join(query + "\n" for query in QUERIES).encode()
    orders = [["--limit", 120], ["--sort", "citations", "--limit", 30]]
    summary = citedex.json("info")
    return (
        [citedex.run("search", *options, *order, stdin=queries).stdout.splitlines() for order in orders],
        citedex.run("search", "--batch", "-", stdin=queries).stdout.splitlines(),
        [sorted(citedex.json("author", name)["authors"], key=lambda one: one["id"]) for name in NAMES],
        {name: summary[name] for name in summary.keys() - {"sources", "generation", "bytes"}},
    )


# The largest is never rewritten, so its dead works stay in their segment.
@pytest.mark.parametrize(
    ("seed", "size"), [(4, 2400), (1, 20), (2, 40), (3, 200)][: 1 if SANITIZED else None]
)
def test_random_updates_end_where_a_fresh_build_does(citedex, seed, size):
    chance = random.Random(seed)
    fresh = Citedex(citedex.folder)
    fresh.env["CITEDEX_INDEX"] = str(citedex.folder / "fresh")
    works = {number: work(chance, number, size + 20) for number in range(size)}
    pipe(citedex, works.values())
    for step in range(12):
        # Mostly among the first few, so that one work is changed, removed and added again.
        numbers = [*chance.sample(range(12), 3), chance.randrange(size + 20), chance.randrange(size + 20)]
        if chance.random() < 0.35 and (gone := sorted(works.keys() & set(numbers))):
            citedex.run("remove", *(works.pop(number)["id"] for number in gone))
        else:
            changed = {number: work(chance, number, size + 20) for number in numbers}
            works |= changed
            pipe(citedex, changed.values())
        if step % 3 == 2:
            pipe(fresh, (works[number] for number in sorted(works)), "--replace")
            assert observed(citedex) == observed(fresh), f"after step {step}"


def dump(*articles):
    elements = (
        f'<article key="journals/toy/{key}"><author>{author}</author><title>{title}.</title>'
        f"<year>2020</year><journal>Toy</journal><ee>https://doi.org/10.1000/{key}</ee></article>"
        for key, author, title in articles
    )
    return "<dblp>" + "\n".join(elements) + "</dblp>"


def test_next_months_dump_updates_this_months_and_keeps_the_users_own(citedex):
    kept = ("Plaum20", "Odo Plaum", "Deep Sieves")
    citedex.run(
        "index", citedex.write("dblp-2026-05-01.xml", dump(kept, ("Tarn20", "Wei Tarn", "Shalow Sieves")))
    )
    mine = """@article{mine, title={Draft on Lattices}, author={Ada Stone}, year=2024}
              @article{tarn, title={Shallow Sieves}, author={Wei Tarn},
                       doi={10.1000/Tarn20}, abstract={Noted.}}"""
    citedex.run("index", citedex.write("mine.bib", mine))

    june = dump(kept, ("Tarn20", "Wei Tarn 0002", "Shallow Sieves"), ("Quist20", "Odo Quist", "New Sieves"))
    reply = citedex.json("index", citedex.write("dblp-2026-06-01.xml", june))
    assert [reply[count] for count in ["unchanged", "updated", "added", "records"]] == [1, 1, 1, 4]
    assert citedex.ids("shalow", "--exact") == []
    updated = citedex.json("show", "journals/toy/Tarn20")
    assert (updated["abstract"], updated["authors"][0]["homonym"]) == ("Noted.", "0002")
    assert citedex.ids("lattices") == ["mine"]


def test_of_two_excerpts_the_later_one_speaks_for_a_record(citedex):
    citedex.run("index", citedex.write("old.xml", dump(("Tarn20", "Wei Tarn", "Shalow Sieves"))))
    citedex.run("index", citedex.write("new.xml", dump(("Tarn20", "Wei Tarn 0002", "Shallow Sieves"))))
    record = citedex.json("show", "journals/toy/Tarn20")
    assert (record["title"], record["authors"][0]["homonym"]) == ("Shallow Sieves", "0002")
    assert len(record["sources"]) == 2


def test_an_excerpt_is_refused_in_place_of_a_whole_dump(citedex):
    whole = dump(*((f"w{n}", "Odo Plaum", f"Sieves {n}") for n in range(1100)))
    citedex.run("update", citedex.write("dblp-2026-05-01.xml", whole))
    excerpt = citedex.write("mine.xml", dump(("w1", "Odo Plaum", "Sieves 1")))
    assert "had 1100" in citedex.run("update", excerpt, status=1).stderr
    assert citedex.json("info")["records"] == 1100


def test_a_new_dump_overrules_an_excerpt_that_was_indexed_before(citedex):
    citedex.run(
        "index",
        citedex.write("mine.xml", dump(("Tarn20", "Wei Tarn", "Shalow Sieves"), ("Own", "Wei Tarn", "Mine"))),
    )
    citedex.run(
        "update", citedex.write("dblp-2026-05-01.xml", dump(("Tarn20", "Wei Tarn", "Shallow Sieves")))
    )
    assert citedex.json("show", "journals/toy/Tarn20")["title"] == "Shallow Sieves"
    assert citedex.json("info")["records"] == 2
