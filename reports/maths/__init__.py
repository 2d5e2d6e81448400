"""LaTeX maths: what is allowed, where it breaks, and its form in each format."""
