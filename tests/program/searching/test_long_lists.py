"""Lists that span several blocks of 65,536 works, held to arithmetic."""

import pytest
from driver import SANITIZED

SIZE = 140_000
STEPS = {"reed": 2, "newt": 7, "kelp": 31, "fern": 101, "alga": 997}


@pytest.mark.skipif(SANITIZED, reason="a test of scale")
def test_words_are_matched_across_blocks(citedex):
    def title(number):
        words = [word + "s" * (number % 3 == 0) for word, step in STEPS.items() if number % step == 0]
        return " ".join([*words, f"n{number}"])

    citedex.index_records({"id": f"r{number}", "title": title(number)} for number in range(SIZE))
    holders = {word: set(range(0, SIZE, step)) for word, step in STEPS.items()}
    for first in STEPS:
        for second in STEPS:
            both = {f"r{number}" for number in holders[first] & holders[second]}
            assert citedex.json("search", "--exact", first, second)["total"] == len(both)
            assert citedex.json("search", "--any", first, second)["total"] == len(
                holders[first] | holders[second]
            )
            if len(both) < 1000:
                assert set(citedex.ids("--exact", "--limit", 0, first, second[:3] + "*")) == both
