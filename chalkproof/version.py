"""The number of the format of stored files and of JSON."""

FORMAT = 1
