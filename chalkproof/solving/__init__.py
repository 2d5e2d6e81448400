"""From a problem to its steps: what a kind is, and solving each entry of `ask` with one."""
