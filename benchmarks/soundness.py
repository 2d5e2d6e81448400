"""Counts of the kernel's verdicts on 100,000 random pairs, checked by an independent evaluator.

An argument gives another number of pairs. The exit status is 1 if any verdict is wrong.
"""

import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "soundness"))

from trials import faults, trial

JUDGED_EVERY = 100

pairs = int(sys.argv[1]) if sys.argv[1:] else 100_000
counts = Counter({"FALSE BUT PROVED": 0, "BAD WITNESS": 0, "CRASHED": 0})
for seed in range(pairs):
    try:
        events = trial(seed, judged=seed % JUDGED_EVERY == 0)
    except Exception as error:
        print(f"seed {seed}: {error!r}", flush=True)
        events = Counter({"pairs": 1, "CRASHED": 1})
    if faults(events):
        print(f"seed {seed}: {', '.join(faults(events))}", flush=True)
    counts.update(events)
    if (seed + 1) % 10_000 == 0:
        print(f"{seed + 1:,} pairs in {time.process_time():.0f} s", flush=True)
for name, count in sorted(counts.items()):
    print(f"{count:>9,} {name}")
sys.exit(bool(faults(+counts)))
