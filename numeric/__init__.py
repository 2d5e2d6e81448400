"""Floating-point estimators on numpy whose labels are exact, ties included."""

from numeric.density import KNNDensity
from numeric.knn import KNN
from numeric.med import MED
from numeric.micd import MICD
from numeric.perceptron import Perceptron
from numeric.whitening import Whitening

__all__ = ["KNN", "MED", "MICD", "KNNDensity", "Perceptron", "Whitening"]
