"""The figures as Markdown tables."""

from collections.abc import Sequence

from .comparison import CLOSE, Agreement, Target
from .engine import Result

METHOD = """\
A class is a stream of distinct queries, each asked once and fetching ten records. citedex's mean is of
one new `search --batch` process, with its start and its JSON; its p50 and p99 are of round trips through
a pipe to another. Lucene is timed inside a JVM that other queries have warmed, and counts all matches
only when it counts facets. Its merge to one segment is left out of its build time. FTS5 is given parsed
records, and fewer queries."""


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the heading."""
    first, *widths = (max(3, *map(len, column)) for column in zip(*rows, strict=True))
    rule = ["-" * first, *("-" * (width - 1) + ":" for width in widths)]
    cells = ([row[0].ljust(first), *map(str.rjust, row[1:], widths)] for row in [rows[0], rule, *rows[1:]])
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def target_table(targets: Sequence[Target]) -> str:
    rows = [["Against Lucene", "citedex", "Target", "Met"]]
    for target in targets:
        unit, side = ("as fast", "at least") if target.is_speedup else ("as much", "at most")
        verdict = "yes" if target.is_met else "no"
        rows.append([target.measure, f"{target.ratio:.2f}x {unit}", f"{side} {target.bound:g}x", verdict])
    return table(rows)


def cost_table(results: Sequence[Result]) -> str:
    figures = {
        "Build (s)": [result.build.cost.seconds for result in results],
        "Build and merge (s)": [result.build.cost.seconds + result.build.merge_seconds for result in results],
        "Build CPU (s)": [result.build.cost.cpu_seconds for result in results],
        "Build peak memory (MB)": [result.build.cost.peak_bytes / 1e6 for result in results],
        "Size (MB)": [result.size_bytes / 1e6 for result in results],
        "One search as a fresh process (ms)": [result.fresh_seconds * 1e3 for result in results],
    }
    heading = ["", *(result.engine for result in results)]
    return table([heading, *([name, *map(number, values)] for name, values in figures.items())])


def class_table(results: Sequence[Result]) -> str:
    """The first result is the one that the others are divided by."""
    ours, *peers = results
    rows = [["Class (ms)", f"{ours.engine} mean", "p50", "p99"]]
    for peer in peers:
        rows[0] += [f"{peer.engine} mean", "p50", "p99", f"mean / {ours.engine}"]
    for kind in ours.timings:
        own, *others = (
            [1e3 * each.mean, 1e3 * each.percentile(0.5), 1e3 * each.percentile(0.99)]
            for each in (result.timings[kind] for result in results)
        )
        rows.append([kind, *map(number, own)])
        for theirs in others:
            rows[-1] += map(number, [*theirs, theirs[0] / own[0]])
    return table(rows)


def agreement_table(agreements: Sequence[Agreement]) -> str:
    rows = [["Totals", "Peer", "Median ratio to citedex's", f"Within {CLOSE:.0%}"]]
    rows += (
        [each.kind, each.peer, f"{each.median_ratio:.3f}", f"{each.share_close:.0%}"] for each in agreements
    )
    return table(rows)


def report(results: Sequence[Result], targets: Sequence[Target], agreements: Sequence[Agreement]) -> str:
    parts = [target_table(targets)] if targets else []
    parts += [cost_table(results), class_table(results)]
    parts += [agreement_table(agreements)] if agreements else []
    return "\n\n".join([*parts, METHOD])
