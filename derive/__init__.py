"""Exact mathematics on sympy. It computes and proves; it writes no sentences."""
