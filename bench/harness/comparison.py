"""How citedex stands against its peers: whether they did like work, and whether it meets its targets."""

import statistics
from dataclasses import dataclass

from .engine import Result
from .workload import HEADLINE, WITH_FACETS

CLOSE = 0.05
FAR_OFF = 2  # A factor that no difference between tokenizers or stemmers explains.


@dataclass(frozen=True)
class Agreement:
    """Of a peer's exact totals with citedex's, over one class of query."""

    peer: str
    kind: str
    median_ratio: float
    share_close: float

    @property
    def is_far_off(self) -> bool:
        return not 1 / FAR_OFF <= self.median_ratio <= FAR_OFF


@dataclass(frozen=True)
class Target:
    measure: str
    ratio: float
    bound: float
    is_speedup: bool  # Lucene's figure over citedex's, to be at least the bound; else the reverse, at most.
    is_met: bool


def agreements(ours: Result, peer: Result) -> list[Agreement]:
    found = []
    for kind, timings in peer.timings.items():
        if kind.endswith(WITH_FACETS):
            # A slow peer answers only the first queries.
            pairs = zip(timings.totals, ours.timings[kind].totals, strict=False)
            ratios = [theirs / own if own else theirs + 1 for theirs, own in pairs]
            close = statistics.mean(abs(ratio - 1) <= CLOSE for ratio in ratios)
            found.append(
                Agreement(peer.engine, kind.removesuffix(WITH_FACETS), statistics.median(ratios), close)
            )
    return found


def at_least(measure: str, speedup: float, bound: float) -> Target:
    return Target(measure, speedup, bound, is_speedup=True, is_met=speedup >= bound)


def at_most(measure: str, ratio: float, bound: float) -> Target:
    return Target(measure, ratio, bound, is_speedup=False, is_met=ratio <= bound)


def targets(ours: Result, lucene: Result) -> list[Target]:
    def speedup(kind: str) -> float:
        return lucene.timings[kind].mean / ours.timings[kind].mean

    def mean_speedup(suffix: str) -> float:
        return statistics.geometric_mean(speedup(kind + suffix) for kind in HEADLINE if kind in ours.timings)

    worst = min((kind for kind in ours.timings if kind.removesuffix(WITH_FACETS) in HEADLINE), key=speedup)
    return [
        at_least("Top ten, geometric mean", mean_speedup(""), 1.5),
        at_least("With three exact facets, geometric mean", mean_speedup(WITH_FACETS), 3),
        at_least(f"The slowest of those classes ({worst})", speedup(worst), 1),
        at_least("One search as a fresh process", lucene.fresh_seconds / ours.fresh_seconds, 20),
        at_least("Build, wall time", lucene.build.cost.seconds / ours.build.cost.seconds, 1.2),
        at_most("Size on disk", ours.size_bytes / lucene.size_bytes, 1.3),
    ]
