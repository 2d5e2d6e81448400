"""Building hand-computable problems backwards from their answers."""
