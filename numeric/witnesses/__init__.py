"""Each kind's results again, in floating point and by its own code. Nothing here is public.

A module has `confirm(given, witness)`. `given` has the kind's givens as attributes: numbers are
floats and arrays, and what each class or query has is a dict by its name.
"""
