"""The estimators beside scikit-learn's, on one thread: speed, wrong labels, memory, exact ties.

All four sections run, unless --only names some.
"""

import argparse
import time
import tracemalloc
import warnings
from collections.abc import Callable

import numpy as np
from sklearn.base import clone
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from threadpoolctl import threadpool_limits

from numeric import KNN, MED, MICD, KNNDensity, Perceptron, Whitening

TRAINING = 100_000
PAIRS = [
    (MED(), NearestCentroid()),
    (MICD(), QuadraticDiscriminantAnalysis()),
    (KNN(), KNeighborsClassifier()),
]


def sample(count: int, size: int, seed: int, whole: bool = False) -> tuple[np.ndarray, np.ndarray]:
    """Three overlapping unit Gaussians, rounded to integers if `whole`."""
    rng = np.random.default_rng(seed)
    labels = rng.integers(0, 3, count)
    points = rng.standard_normal((count, size))
    points += labels[:, None] * (2 / size**0.5)
    return np.rint(points) + 0.0 if whole else points, labels


def seconds(call: Callable[..., object], *arguments: np.ndarray) -> float:
    start = time.process_time()
    call(*arguments)
    return time.process_time() - start


def speed() -> None:
    print("data, d, estimator, queries: fit ms, predict ms (ours / theirs), speed-up of the sum")
    for whole, size in [(False, 2), (False, 16), (False, 128), (True, 2), (True, 16), (True, 128)]:
        X, y = sample(TRAINING, size, 0, whole)
        queries, _ = sample(TRAINING, size, 1, whole)
        for pair in PAIRS:
            count = {2: 20_000, 16: 2000, 128: 1000}[size] if pair is PAIRS[2] else TRAINING
            runs = [
                [(seconds(m.fit, X, y), seconds(m.predict, queries[:count])) for m in clone(pair)]
                for _ in range(2 if size == 128 else 3)
            ]
            ours, theirs = 1000 * np.min(runs, axis=0)
            print(
                f"{'integer' if whole else 'real'}, {size}, {type(pair[0]).__name__}, {count}: "
                f"{ours[0]:.0f} / {theirs[0]:.0f}, {ours[1]:.1f} / {theirs[1]:.1f}, "
                f"{theirs.sum() / ours.sum():.2f}×"
            )


def labels() -> None:
    print("d, change, estimator: labels unlike the same estimator's on the unchanged data")
    for size in (2, 16):
        # On this grid the offset is exact, so a label that it changes is wrong.
        (X, y), (queries, _) = sample(TRAINING, size, 0), sample(1000, size, 1)
        X, queries = X + 1e8 - 1e8, queries + 1e8 - 1e8
        for model in (model for pair in PAIRS for model in clone(pair)):
            expected = model.fit(X, y).predict(queries)
            for name, scale, offset in [("+1e8", 1, 1e8), ("×1e-6", 1e-6, 0)]:
                try:
                    found = model.fit(X * scale + offset, y).predict(queries * scale + offset)
                    result = f"{np.mean(found != expected):.1%}"
                except np.linalg.LinAlgError:
                    result = "refuses to fit"
                print(f"{size}, {name}, {type(model).__name__}: {result}")


def memory() -> None:
    print("data, d, queries, estimator: peak MB allocated besides the result")
    for whole, size, count in [(False, 2, 10**6), (True, 2, 10**6), (True, 128, 8000)]:
        (X, y), (queries, _) = sample(TRAINING, size, 0, whole), sample(count, size, 1, whole)
        calls = [model.fit(X, y).predict for model in (MED(), MICD(), KNN())]
        apart = np.abs(X[:, 0]) > 0.5  # a margin, so that training ends soon
        calls.append(Perceptron().fit(X[apart], X[apart, 0] > 0).predict)
        calls += [KNNDensity().fit(X).score_samples, Whitening().fit(X).transform]
        for call in calls:
            tracemalloc.start()
            result = call(queries)
            peak = (tracemalloc.get_traced_memory()[1] - result.nbytes) / 1e6
            tracemalloc.stop()
            name = type(call.__self__).__name__
            print(f"{'integer' if whole else 'real'}, {size}, {count}, {name}: {peak:.0f}")


def ties() -> None:
    print("d: seconds for MICD's first exact tie between two mirrored classes, and for the next")
    for size in (2, 16, 128):
        half, _ = sample(TRAINING // 2, size, 0)
        model = MICD().fit(np.vstack([half, -half]), np.repeat([0, 1], len(half)))
        first, second = (seconds(model.winners, np.zeros((1, size))) for _ in range(2))
        print(f"{size}: {first:.2f}, {second:.2f}")


SECTIONS = {section.__name__: section for section in (speed, labels, memory, ties)}
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
warnings.filterwarnings("ignore", module="sklearn")
with threadpool_limits(1):
    for name in parser.parse_args().only:
        SECTIONS[name]()
