"""What a name stands for is tabled when linking. A small update reworks only the names that it reaches."""

import json
import random

import pytest
from driver import Citedex

NAMES = ["lorn", "quill", "tarn", "weir", "sluice", "marl"]
REASONS = {"early use of the name", "cited for the name"}


def pipe(citedex, records, *options):
    citedex.run("index", *options, "-", stdin="\n".join(map(json.dumps, records)).encode())


def record(key, title, year, cites=(), **more):
    references = [{"identifiers": [f"doi:10.1000/{cited}"]} for cited in cites]
    return {"id": key, "title": title, "year": year, "doi": f"10.1000/{key}", "references": references} | more


def fillers(count):
    """Only in an index of thousands is an update of a few works small."""
    return [record(f"f{n}", f"Filler f{n}", 1980) for n in range(count)]


def bonuses(citedex, names):
    """By name: each work's bonuses for being its landmark."""
    options = ["--explain", "--format", "json", "--limit", 100, "--batch", "-"]
    replies = citedex.run("search", *options, stdin="\n".join(names).encode()).stdout.splitlines()
    return [
        {
            (hit["id"], part["reason"]): part["score"]
            for hit in json.loads(reply)["hits"]
            for part in hit["explanation"]
            if part["reason"] in REASONS
        }
        for reply in replies
    ]


def user(chance, number):
    """The users of one name cite one of two works. Every tenth is the preprint of the one before."""
    is_preprint = number % 10 == 9
    like = random.Random(number - is_preprint) if number % 10 >= 8 else chance
    name = like.randrange(len(NAMES))
    word = NAMES[name] + like.choice(["", "", "s"])
    title = like.choice(["{}: Draining Fens", "Draining {} Fens", "Fens Drained by {}"]).format(word)
    return record(
        f"u{number}",
        f"{title} n{number - is_preprint}",
        like.randint(2000, 2012) - is_preprint,
        [f"u{2 * name + chance.randrange(2)}"] * chance.randrange(2),
        type="article",
        authors=[{"name": "Odo Plaum"}],
        venue="CoRR" if is_preprint else "Toy Journal",
    )


@pytest.mark.parametrize("has_graph", [False, True])
def test_small_updates_give_the_landmarks_of_a_fresh_build(citedex, has_graph):
    chance = random.Random(7)
    fresh = Citedex(citedex.folder)
    fresh.env["CITEDEX_INDEX"] = str(citedex.folder / "fresh")
    links = "".join(f"10.1000/u{n},10.1000/u{chance.randrange(12, 15)}\n" for n in range(15, 80))
    graph = citedex.write("links.csv", "citing,cited\n" + links)

    def build(index):
        pipe(index, [*fillers(12000), *(works[number] for number in sorted(works))], "--replace")
        if has_graph:
            index.run("index", graph)

    works = {number: user(chance, number) for number in range(70)}
    build(citedex)
    seen = []
    for step in range(16):
        number = chance.randrange(15 if step % 2 else 80)
        if number in works and chance.random() < 0.5:
            citedex.run("remove", works.pop(number)["id"])
        else:
            works[number] = user(chance, number)
            pipe(citedex, [works[number]])
        if step % 2:
            build(fresh)
            seen.append(bonuses(fresh, NAMES))
            assert bonuses(citedex, NAMES) == seen[-1], f"after step {step}"
    assert {reason for found in seen[-1] for _, reason in found} == REASONS
    assert seen[0] != seen[-1]


@pytest.mark.parametrize("has_graph", [False, True])
def test_a_work_that_comes_after_its_citers_is_their_landmark(citedex, has_graph):
    users = [record(f"u{n}", f"Lorn at Fen {n}", 2010, [] if has_graph else ["origin"]) for n in range(5)]
    pipe(citedex, [*fillers(3000), *users])
    if has_graph:
        links = "".join(f"10.1000/u{n},10.1000/origin\n" for n in range(5))
        citedex.run("index", citedex.write("links.csv", "citing,cited\n" + links))
    # None of its title's words is the name, so only its citers lead to that.
    pipe(citedex, [record("origin", "A Drain", 2005, abstract="We call it Lorn.")])
    assert bonuses(citedex, ["lorn"])[0].keys() == {("origin", "cited for the name")}


def test_a_word_outside_any_title_can_make_a_name_too_common(citedex):
    users = [record(f"u{n}", f"Lorn at Fen {n}", 2005 if n else 2000) for n in range(1000)]
    pipe(citedex, [*fillers(3000), *users])
    early = {("u0", "early use of the name")}
    assert bonuses(citedex, ["lorn"])[0].keys() == early
    pipe(citedex, [record("more", "A Drain", 2005, abstract="Unlike Lorn.")])
    assert bonuses(citedex, ["lorn"]) == [{}]
    citedex.run("remove", "more")
    assert bonuses(citedex, ["lorn"])[0].keys() == early


@pytest.mark.parametrize("name", ["Fenweir", "Fen Weir"])
def test_of_two_titles_that_give_a_name_the_one_before_its_users_leads(citedex, name):
    users = [record(f"u{n}", f"Notes on Fenweir at {n}", 2005) for n in range(9)]
    pipe(
        citedex,
        [record("first", f"{name}: A Long Drain", 2000), record("last", f"{name}: Why", 2020), *users],
    )
    assert citedex.ids(name)[0] == "first"
    assert ("first", "early use of the name") in bonuses(citedex, [name])[0]


def test_landmarks_follow_their_works_when_a_small_segment_is_rewritten(citedex):
    pipe(citedex, fillers(3000))
    users = [record(f"u{n}", f"Lorn at Fen {n}", 2005, ["origin"]) for n in range(5)]
    pipe(citedex, [record("spare", "Spare", 2000), record("origin", "A Lorn Drain", 2000), *users])
    before = bonuses(citedex, ["lorn"])
    assert before[0].keys() == {("origin", reason) for reason in REASONS}
    citedex.run("remove", "spare")
    pipe(citedex, [record("other", "Other", 2000)])
    assert bonuses(citedex, ["lorn"]) == before
