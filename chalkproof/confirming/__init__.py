"""The cross-checks that several kinds share. Each starts again from the problem's data."""
