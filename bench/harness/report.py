"""The figures as a Markdown table."""

import os
import platform
from collections.abc import Sequence

from .engine import Result


def figures_of(result: Result) -> dict[str, float]:
    figures = {
        "Build (s)": result.build.seconds,
        "Build CPU (s)": result.build.cpu_seconds,
        "Build peak memory (MB)": result.build.peak_bytes / 1e6,
        "Size (MB)": result.size_bytes / 1e6,
    }
    latencies = result.latencies.items()
    figures |= {f"Fresh process: {kind} (ms)": latency.fresh_seconds * 1e3 for kind, latency in latencies}
    figures |= {f"Batch: {kind} (ms)": latency.batch_seconds * 1e3 for kind, latency in latencies}
    figures |= {f"Matches: {kind}": latency.matches for kind, latency in latencies}
    return figures


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def report(subject: str, results: Sequence[Result]) -> str:
    """The first result is the one that the others are divided by."""
    ours, *peers = map(figures_of, results)
    rows = [["", results[0].engine]]
    for result in results[1:]:
        rows[0] += [result.engine, f"{result.engine} / {results[0].engine}"]
    for name, own in ours.items():
        rows.append([name, number(own)])
        for peer in peers:
            rows[-1] += [number(peer[name]), f"{peer[name] / own:.2f}" if own else "-"]

    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    rows.insert(1, ["-" * first, *("-" * (width - 1) + ":" for width in widths)])
    lines = (" | ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows)
    heading = f"{subject}; {os.cpu_count()} cores, {platform.machine()}"
    return heading + "\n\n" + "\n".join(f"| {line} |" for line in lines)
