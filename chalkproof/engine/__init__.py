"""A question into steps: evaluate, confirm, explain, draw. It knows no kind by name."""
