"""How a formula fails."""


class FormulaError(ArithmeticError):
    """It cannot be read, or has no value."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.cause, self.remedy = cause, remedy


class Undefined(FormulaError):
    """The formula is sound, but not for these values: other draws may do."""


class TooSlow(FormulaError):
    """Its time ran out."""
