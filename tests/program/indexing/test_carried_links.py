"""After a small change most rows of the links are carried over. They equal those worked out afresh."""

import json
import random
import shutil

import pytest
from driver import SANITIZED, Citedex

SIZE = 2500  # Too many for their segment to be rewritten.
FEW = 40  # Changes fall among so many works and people, so that they meet each other.
ORCIDS = ["0000-0002-1825-0097", "0000-0001-5109-3700", "0000-0002-1694-233X"]


def name(chance, most):
    return f"Odo Plaum{'abcdefghij'[chance.randrange(10)]}{chr(97 + chance.randrange(most))}"


def work(chance, number):
    """One in three is a preprint of the one before."""
    is_preprint = number % 3 == 2
    like = random.Random(number - is_preprint)
    authors = [{"name": name(like, 20)} for _ in range(2)] + [{"name": name(chance, 2)}]
    if number < FEW and chance.random() < 0.3:
        authors[-1]["orcid"] = chance.choice(ORCIDS)
    return {
        "id": f"w{number}",
        "type": "article",
        "title": f"Sieves of Order n{number - is_preprint}",
        "authors": authors,
        "venue": "CoRR" if is_preprint else "Toy Journal",
        "year": chance.choice([2000, 2001, 2020]),
        # A small index is refused if it has any damage.
        "note": chance.randbytes(2000).hex() if FEW <= number < SIZE else "",
        "doi": f"10.1000/w{number}",
        "references": [{"identifiers": [f"doi:10.1000/w{chance.randrange(FEW)}"]}],
    }


def pages(chance, count):
    def page(number):
        names = "".join(f"<author>{name(chance, 4)}</author>" for _ in range(chance.randrange(3)))
        orcid = f"<url>https://orcid.org/{chance.choice(ORCIDS)}</url>" * (chance.random() < 0.1)
        redirect = f"<crossref>homepages/1/{chance.randrange(FEW)}</crossref>" * (chance.random() < 0.3)
        return f'<www key="homepages/1/{number}"><title>Home Page</title>{names}{orcid}{redirect}</www>'

    return f"<dblp>{''.join(map(page, chance.sample(range(FEW), count)))}</dblp>"


def links(chance):
    def end():
        return f"doi:10.1000/w{chance.randrange(chance.choice([FEW, SIZE + 500]))}"

    return "citing,cited\n" + "".join(f"{end()},{end()}\n" for _ in range(3000))


def links_folder(index):
    return index / json.loads((index / "citedex.json").read_text())["links"]


def damage_links(index):
    """Nothing may be carried over from these."""
    table = links_folder(index) / "person_sizes"
    table.write_bytes(bytes(table.stat().st_size))


def change(citedex, chance, step):
    numbers = chance.sample(range(FEW), 3) + [SIZE + step]
    held = set(citedex.ids("--limit", 0))
    if step % 4 == 1:
        return ["remove", *sorted(held & {f"w{number}" for number in range(numbers[0], numbers[0] + 12, 2)})]
    if step % 4 == 3:
        return ["index", "--force", citedex.write(f"pages-{step % 8}.xml", pages(chance, 3))]
    return ["index", citedex.write_records(f"{step}.jsonl", (work(chance, number) for number in numbers))]


@pytest.mark.parametrize("seed", range(1 if SANITIZED else 2))
def test_links_after_small_changes_equal_fresh_ones_byte_for_byte(citedex, seed):
    chance = random.Random(seed)
    index, twin = citedex.folder / "index", citedex.folder / "twin"
    afresh = Citedex(citedex.folder)
    afresh.env["CITEDEX_INDEX"] = str(twin)
    works = (work(chance, number) for number in range(SIZE) if number >= FEW or chance.random() < 0.7)
    citedex.run(
        "index", citedex.write_records("all.jsonl", works), citedex.write("all.xml", pages(chance, 25))
    )
    citedex.run("index", citedex.write("links.csv", links(chance)))
    for step in range(16):
        command = change(citedex, chance, step)
        shutil.copytree(index, twin)
        damage_links(twin)
        for program in citedex, afresh:
            program.run(*command)
        ours, theirs = (
            {file.name: file.read_bytes() for file in links_folder(one).iterdir()} for one in (index, twin)
        )
        assert [table for table in theirs if ours[table] != theirs[table]] == [], f"after step {step}"
        counts = ["people", "citations", "unresolved", "preprints_linked", "linked_records"]
        assert len({tuple(one.json("info")[count] for count in counts) for one in (citedex, afresh)}) == 1
        shutil.rmtree(twin)
    assert all(ours[table] for table in ["redirects", "base_tallies", "publications", "other_names"])


def test_a_small_segment_moves_behind_a_large_one_so_that_the_next_change_renumbers_little(citedex):
    def segments():
        return json.loads((citedex.folder / "index/citedex.json").read_text())["segments"]

    def add(numbers):
        records = ({"id": f"w{n}", "type": "article", "title": f"Sieves of Order n{n}"} for n in numbers)
        citedex.run("index", citedex.write_records(f"{numbers[0]}.jsonl", records))

    add(range(3))
    add(range(3, SIZE))
    first = segments()[0]
    add([SIZE])
    assert segments()[0] == first
