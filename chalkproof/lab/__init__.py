"""Labs: classifiers trained on many points, and compared by the errors that they make."""
