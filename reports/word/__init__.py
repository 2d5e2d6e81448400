"""A document as Word, by way of pandoc."""
