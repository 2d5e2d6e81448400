"""Milliseconds to judge one step of the catalogue, search for instances included."""

import statistics
import time

from derive.judge import judge
from derive.kernel.verdicts import Proved
from derive.theorems import NAMES, derivation

times = []
for name in NAMES:
    for line in derivation(name).lines:
        if isinstance(line.verdict, Proved):
            start = time.process_time()
            judge(line.verdict.claim, line.verdict.hypotheses)
            times.append((1000 * (time.process_time() - start), f"{name}, {line.reason}"))
worst, where = max(times)
print(f"{len(times)} steps, each judged a second time, so with warm caches")
print(f"median: {statistics.median(ms for ms, _ in times):.1f} ms")
print(f"worst: {worst:.0f} ms ({where})")
