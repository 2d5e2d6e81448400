"""Exact numbers, matrices, spectra and quadrics: the arithmetic under the solvers."""
