"""Judging the links of formulas in the order in which notes state them."""
