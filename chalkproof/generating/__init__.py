"""The means of building hand-computable problems that several kinds share."""
