"""One solver for each calculation. Each records its steps and returns what a page needs."""
