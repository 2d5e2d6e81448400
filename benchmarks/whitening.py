"""Milliseconds to whiten a general covariance exactly and cross-check it, once loaded."""

import statistics
import time

import numpy as np

import chalkproof

generator = np.random.default_rng(0)
for size in (3, 6, 20):
    times = []
    for _ in range(9):
        factor = generator.integers(-3, 4, (size, size))
        problem = {"covariance": factor @ factor.T + np.eye(size, dtype=int), "ask": "whitening"}
        start = time.process_time()
        chalkproof.solve(problem)
        times.append(time.process_time() - start)
    print(f"{size}×{size}: {1000 * statistics.median(times):.0f} ms")
