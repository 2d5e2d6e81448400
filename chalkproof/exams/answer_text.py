"""A step's label and value in words."""

from chalkproof.engine.answer_text import as_latex, is_point, label, shown, vocabulary

__all__ = ["as_latex", "is_point", "label", "shown", "vocabulary"]
