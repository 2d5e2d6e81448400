"""The stretches of a worked solution that several kinds share."""
