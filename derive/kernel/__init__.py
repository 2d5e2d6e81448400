"""The only code that can say "proved". docs/kernel.md says what is trusted."""
