"""Finds the formulas and assumptions in a file of notes. It judges nothing."""
