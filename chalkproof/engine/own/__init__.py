"""A teacher's own question: `given` and `steps` in place of `ask`."""
