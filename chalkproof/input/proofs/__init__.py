"""A teacher's own derivation: a file of notes as a statement and checked steps."""
